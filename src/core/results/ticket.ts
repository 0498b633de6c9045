import { type DayNumber, parseDay } from '../calendar';
import type { Variant } from '../contract/game';
import type { Finished } from './counting';
import { compareResults, isRanked } from './ranking';
import { type DailyPlay, isDaily } from '../records/kinds';
import { byFinish, type PlayResult, type Summary } from '../records/summary';

/** Crossing the date line westward puts the clock forward by about a day, and skips a date. */
const DATE_LINE_MINUTES = 12 * 60;

/** For each day, the first try at each game. */
export type Tickets = ReadonlyMap<DayNumber, ReadonlyMap<string, DailyPlay>>;

export const meetsTarget = (variant: Variant, result: PlayResult, target: string): boolean =>
  isRanked(variant, result) && compareResults(variant, result, { ...result, score: target }) <= 0;

/** A star is for meeting the target without hints. Undo does not cost it. */
export const hasStar = (variant: Variant, { finish, occasion }: DailyPlay): boolean =>
  finish !== undefined && !finish.hinted && meetsTarget(variant, finish, occasion.target);

/** Copies from two phones may both be first tries: the one that finished first counts. */
export function ticketsOf(plays: readonly Summary[]): Tickets {
  const tickets = new Map<DayNumber, Map<string, DailyPlay>>();
  const inOrder = plays.filter(isDaily).sort((a, b) => byFinish(a, b) || a.started - b.started);
  for (const play of inOrder) {
    const day = parseDay(play.occasion.date);
    if (day === undefined) continue;
    const ticket = tickets.get(day) ?? new Map<string, DailyPlay>();
    if (!ticket.has(play.game)) tickets.set(day, ticket.set(play.game, play));
  }
  return tickets;
}

export const stampsOn = (tickets: Tickets, day: DayNumber): DailyPlay[] =>
  [...(tickets.get(day)?.values() ?? [])].filter((play) => play.finish);

/** A finished daily: its day, and the time zone that it was dealt in. */
export type Stamp = readonly [day: DayNumber, zone: number];

export const stampsIn = (plays: readonly Pick<Finished, 'occasion'>[]): Stamp[] =>
  plays.flatMap(({ occasion: { date = '', zone = 0 } }) => {
    const day = parseDay(date);
    return day === undefined ? [] : [[day, zone] as const];
  });

/** Runs of days with at least one stamp. `zone` is today's, for a flight that has only just landed. */
export function streaksOf(
  stamps: readonly Stamp[],
  today: DayNumber,
  zone: number,
): { current: number; longest: number } {
  const zonesOn = new Map<DayNumber, number[]>();
  for (const [day, its] of stamps) zonesOn.set(day, [...(zonesOn.get(day) ?? []), its]);
  let [current, longest, run] = [0, 0, 0];
  let previous: { day: DayNumber; zone: number } | undefined;
  const continues = (day: DayNumber, inZone: number): boolean =>
    previous !== undefined && day - previous.day <= (inZone - previous.zone >= DATE_LINE_MINUTES ? 2 : 1);
  for (const [day, zones] of [...zonesOn].sort(([a], [b]) => a - b)) {
    run = continues(day, Math.max(...zones)) ? run + 1 : 1;
    previous = { day, zone: Math.min(...zones) };
    longest = Math.max(longest, run);
    // Tomorrow may have been stamped in another time zone; any later day, only with a wrong clock.
    if (day <= today + 1 && continues(today, zone)) current = Math.max(current, run);
  }
  return { current, longest };
}
