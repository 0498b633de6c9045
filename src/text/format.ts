import { DAY, type DayNumber } from '../core/calendar';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const LONGEST_IN_FULL = 9;

/** The language of the catalogues, as written in Britain. */
const LOCALE = 'en-GB';

const counts = new Intl.NumberFormat(LOCALE);

/** 2,140 or −36. */
export const formatCount = (count: number | bigint): string => counts.format(count).replace('-', '−');

/** "a1, a2 and a3", or with "or". */
export const formatList = (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat(LOCALE, { type }).format(items);

/** In full up to nine digits, then as 9.314 × 10⁸⁹. */
export function formatScore(score: bigint): string {
  const digits = String(score < 0n ? -score : score);
  if (digits.length <= LONGEST_IN_FULL) return formatCount(score);
  const rounded = String(Math.round(Number(digits.slice(0, 5)) / 10));
  const power = digits.length - 1 + (rounded.length - 4);
  const exponent = String(power).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return `${score < 0n ? '−' : ''}${rounded.charAt(0)}.${rounded.slice(1, 4)} × 10${exponent}`;
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** 0:48 or 1:02:03. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** To one decimal place, or two below ten. */
export const formatDecimal = (value: number): string =>
  formatCount(Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1)) || 0);

const DATE_STYLES = {
  date: { day: 'numeric', month: 'short', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
  initial: { weekday: 'narrow' },
} as const;

const dateFormats: Partial<Record<keyof typeof DATE_STYLES, Intl.DateTimeFormat>> = {};

/** "25 Dec 2026", "December 2026", "Friday" or "F". */
export function formatDate(day: DayNumber, style: keyof typeof DATE_STYLES = 'date'): string {
  dateFormats[style] ??= new Intl.DateTimeFormat(LOCALE, { ...DATE_STYLES[style], timeZone: 'UTC' });
  // Calendar buttons were released under names with "Sep", which newer locale data spells "Sept".
  return dateFormats[style].format(day * DAY).replace('Sept ', 'Sep ');
}

/** Short notes on one line. */
export const formatNotes = (...notes: readonly (string | false | undefined)[]): string =>
  notes.filter(Boolean).join(' · ');
