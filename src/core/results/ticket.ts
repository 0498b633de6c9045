import { type DayNumber, parseDay } from '../calendar';
import type { Variant } from '../contract/game';
import type { PlayOf } from '../records/kind-rules';
import { isOfKind } from '../records/kind-rules';
import { byFinish, type Finish, type PlayResult, type Summary } from '../records/summary';
import type { Finished } from './counting';
import { compareResults, isRanked } from './ranking';
import type { DayPlayed } from './streaks';

/** For each day, the first try at each game. */
export type Tickets = ReadonlyMap<DayNumber, ReadonlyMap<string, PlayOf<'daily'>>>;

export const meetsTarget = (variant: Variant, result: PlayResult, target: string): boolean =>
  isRanked(variant, result) && compareResults(variant, result, { ...result, score: target }) <= 0;

/** `tried` was played to its end and lost. `done` was won, or met its target with hints. Undo costs no star. */
export type Grade = 'tried' | 'done' | 'starred';

export function gradeOf(variant: Variant, finish: Finish, target: string): Grade {
  if (meetsTarget(variant, finish, target)) return finish.hinted ? 'done' : 'starred';
  return finish.outcome === 'won' ? 'done' : 'tried';
}

/** Copies from two phones may both be first tries: the one that finished first counts. */
export function ticketsOf(plays: readonly Summary[]): Tickets {
  const tickets = new Map<DayNumber, Map<string, PlayOf<'daily'>>>();
  const inOrder = plays.filter(isOfKind('daily')).sort((a, b) => byFinish(a, b) || a.started - b.started);
  for (const play of inOrder) {
    const day = parseDay(play.occasion.date);
    if (day === undefined) continue;
    const ticket = tickets.get(day) ?? new Map<string, PlayOf<'daily'>>();
    if (!ticket.has(play.game)) tickets.set(day, ticket.set(play.game, play));
  }
  return tickets;
}

export const stampsOn = (tickets: Tickets, day: DayNumber): PlayOf<'daily'>[] =>
  [...(tickets.get(day)?.values() ?? [])].filter((play) => play.finish);

/** The day of each finished daily, with the time zone that it was dealt in. */
export const stampsIn = (plays: readonly Pick<Finished, 'occasion'>[]): DayPlayed[] =>
  plays.flatMap(({ occasion: { date = '', zone = 0 } }) => {
    const day = parseDay(date);
    return day === undefined ? [] : [{ day, zone }];
  });
