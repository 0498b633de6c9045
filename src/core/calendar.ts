import type { Clock } from './clock';

const MINUTE = 60_000;
export const DAY = 86_400_000;

/** Days since 1 January 1970: a date with no time and no zone. */
export type DayNumber = number;

/** An instant as a wall clock showed it, to be read with UTC methods. The offset is the one in force at the time. */
export const localTime = (clock: Pick<Clock, 'zone'>, at: number): Date => new Date(at + clock.zone(at) * MINUTE);

export const dayAt = (clock: Pick<Clock, 'zone'>, at: number): DayNumber => Math.floor(+localTime(clock, at) / DAY);

/** The date on which something happened, in the zone where it did if that is known. */
export const dayOf = (clock: Pick<Clock, 'zone'>, { at, zone }: { at: number; zone?: number }): DayNumber =>
  dayAt(zone === undefined ? clock : { zone: () => zone }, at);

export const today = (clock: Clock): DayNumber => dayAt(clock, clock.date());

/** YYYY-MM-DD. */
export const formatDay = (day: DayNumber): string => new Date(day * DAY).toISOString().slice(0, 10);

export function parseDay(text: string): DayNumber | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / DAY : Number.NaN;
  return !Number.isNaN(day) && formatDay(day) === text ? day : undefined;
}

/** The first day of a day's month, or of a month that many later. */
export function firstOfMonth(day: DayNumber, later = 0): DayNumber {
  const date = new Date(day * DAY);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later) / DAY;
}

/** 0 for Monday. */
export const weekdayOf = (day: DayNumber): number => (new Date(day * DAY).getUTCDay() + 6) % 7;
