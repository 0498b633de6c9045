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

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** 0:48 or 1:02:03. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** "1 peg", "2,140 pegs". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${formatCount(place)}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][place % 10]) ?? 'th'}`;
}

/** Someone's text inside a message, cut short so that it cannot swamp the cause. */
export const quoted = (text: string): string => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
