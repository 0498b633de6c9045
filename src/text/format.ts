import { DAY, type DayNumber } from '../core/calendar';
import { formatter } from './locale';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const LONGEST_IN_FULL = 9;

/** 2,140 or −36. */
export const formatCount = (count: number | bigint): string =>
  formatter(Intl.NumberFormat).format(count).replace('-', '−');

/** 1.50, with that many decimal places. */
export const formatFixed = (value: number, places = 2): string =>
  formatter(Intl.NumberFormat, { minimumFractionDigits: places, maximumFractionDigits: places }).format(value);

/** 130%, from 130. */
export const formatPercent = (percent: number): string =>
  formatter(Intl.NumberFormat, { style: 'percent' } as const).format(percent / 100);

/** "a1, a2 and a3", unless the options say otherwise. */
export const formatList = (items: readonly string[], options?: Intl.ListFormatOptions): string =>
  formatter(Intl.ListFormat, options).format(items);

/** In full up to nine digits, then as 9.314 × 10⁸⁹. */
export function formatScore(score: bigint): string {
  const digits = String(score < 0n ? -score : score);
  if (digits.length <= LONGEST_IN_FULL) return formatCount(score);
  const rounded = String(Math.round(Number(digits.slice(0, 5)) / 10));
  const power = digits.length - 1 + (rounded.length - 4);
  const exponent = String(power).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return `${score < 0n ? '−' : ''}${formatFixed(Number(rounded.slice(0, 4)) / 1000, 3)} × 10${exponent}`;
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** 0:48 or 1:02:03. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** 1:23.45, with the hundredths cut off and not rounded. */
export const formatTime = (milliseconds: number): string =>
  formatClock(milliseconds) + formatFixed(Math.floor((milliseconds % 1000) / 10) / 100).slice(1);

/** To one decimal place, or two below ten. */
export const formatDecimal = (value: number): string =>
  formatCount(Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1)) || 0);

const DATE_STYLES = {
  date: { day: 'numeric', month: 'short', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
  initial: { weekday: 'narrow' },
} as const;

/** "25 Dec 2026", "December 2026", "Friday" or "F". */
export const formatDate = (day: DayNumber, style: keyof typeof DATE_STYLES = 'date'): string =>
  formatter(Intl.DateTimeFormat, { ...DATE_STYLES[style], timeZone: 'UTC' }).format(day * DAY);

/** Short notes on one line. */
export const formatNotes = (...notes: readonly (string | false | undefined)[]): string =>
  notes.filter(Boolean).join(' · ');

/** A match's six digits, in two groups that are easy to say. */
export const formatDigits = (code: string): string => `${code.slice(0, 3)}\u00a0${code.slice(3)}`;
