import { twoDigits } from '../text/format';

const MINUTE = 60_000;
const DAY = 86_400_000;
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
export const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

/** Days since 1 January 1970: a date with no time and no zone. */
export type DayNumber = number;

export const dayAt = (instant: number, zone: number): DayNumber => Math.floor((instant + zone * MINUTE) / DAY);

const leapDaysBefore = (year: number): number =>
  Math.floor((year - 1) / 4) - Math.floor((year - 1) / 100) + Math.floor((year - 1) / 400);

const newYear = (year: number): DayNumber => (year - 1970) * 365 + leapDaysBefore(year) - leapDaysBefore(1970);

function monthLengths(year: number): number[] {
  const february = newYear(year + 1) - newYear(year) - 337;
  return [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
}

export function partsOf(day: DayNumber): { year: number; month: number; date: number; monthLength: number } {
  let year = 1970 + Math.floor(day / 365.2425) + 1;
  while (newYear(year) > day) year--;
  const lengths = monthLengths(year);
  let [month, rest] = [0, day - newYear(year)];
  while (rest >= lengths[month]) rest -= lengths[month++];
  return { year, month: month + 1, date: rest + 1, monthLength: lengths[month] };
}

/** YYYY-MM-DD. */
export function formatDay(day: DayNumber): string {
  const { year, month, date } = partsOf(day);
  return `${String(year).padStart(4, '0')}-${twoDigits(month)}-${twoDigits(date)}`;
}

export function parseDay(text: string): DayNumber | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return undefined;
  const [year, month, date] = text.split('-').map(Number);
  const before = monthLengths(year).slice(0, month - 1);
  const day = newYear(year) + before.reduce((sum, length) => sum + length, 0) + date - 1;
  return formatDay(day) === text ? day : undefined;
}

/** 0 for Monday. */
export const weekdayOf = (day: DayNumber): number => (((day + 3) % 7) + 7) % 7;

/** "December 2026". */
export const formatMonth = (day: DayNumber): string => `${MONTHS[partsOf(day).month - 1]} ${partsOf(day).year}`;

/** "25 Dec 2026". */
export function formatDate(day: DayNumber): string {
  const { year, month, date } = partsOf(day);
  return `${date} ${MONTHS[month - 1].slice(0, 3)} ${year}`;
}
