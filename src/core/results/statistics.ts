import { dayOf, today } from '../calendar';
import type { Clock } from '../clock';
import type { Stat, Variant } from '../contract/game';
import type { Finished } from './counting';
import { isRanked } from './ranking';
import { leaderboard } from './leaderboard';
import { type Streak, streaksOf } from './streaks';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);
const most = (values: readonly number[]): number => values.reduce((top, value) => Math.max(top, value), 0);

interface MovesRow {
  readonly player: string;
  readonly games: number;
  readonly moves: number;
  readonly average: number;
  /** The average as a fraction of the largest. */
  readonly share: number;
}

export function movesTable(players: readonly string[], plays: readonly Finished[]): MovesRow[] {
  const rows = players.map((player) => {
    const moves = plays.filter((play) => play.player === player).map(({ finish }) => finish.moves);
    return { player, games: moves.length, moves: sum(moves), average: mean(moves) };
  });
  const largest = most(rows.map(({ average }) => average));
  return rows.map((row) => ({ ...row, share: largest > 0 ? row.average / largest : 0 }));
}

function winStreak(plays: readonly Finished[]): Streak {
  let run = 0;
  const runs = plays.map(({ finish }) => (run = finish.outcome === 'won' ? run + 1 : 0));
  return { current: run, longest: most(runs) };
}

function dayStreak(plays: readonly Finished[], clock: Clock): Streak {
  const days = plays.map(({ finish, occasion }) => {
    // An older finish has no zone of its own, but a daily has always had one.
    const zone = finish.zone ?? occasion.zone ?? clock.zone(finish.at);
    return { day: dayOf(clock, { at: finish.at, zone }), zone };
  });
  return streaksOf(days, today(clock), clock.zone(clock.date()));
}

interface PersonalRecord {
  readonly played: number;
  readonly won: number;
  readonly time: number;
  readonly wins: Streak;
  readonly days: Streak;
  readonly best: Finished | undefined;
  /** The plays with a score worth ranking, oldest first. */
  readonly scored: readonly Finished[];
}

/** `plays` are one player's in one mode, oldest first. */
export const recordOf = (variant: Variant, plays: readonly Finished[], clock: Clock): PersonalRecord => ({
  played: plays.length,
  won: plays.filter(({ finish }) => finish.outcome === 'won').length,
  time: sum(plays.map(({ finish }) => finish.time)),
  wins: winStreak(plays),
  days: dayStreak(plays, clock),
  best: leaderboard(variant, plays)[0],
  scored: plays.filter(({ finish }) => isRanked(variant, finish)),
});

export function sumUpStat({ key, over }: Stat<unknown>, plays: readonly Finished[]): number {
  const values = plays.map(({ finish }) => finish.facts[key]).filter((value) => value !== undefined);
  return { most, mean, total: sum }[over](values);
}

/** Scores as heights on a chart: themselves, or their number of digits where they would overflow it. */
export function chartValues(scores: readonly string[]): number[] {
  if (scores.every((score) => score.length <= 9)) return scores.map(Number);
  return scores.map((score) =>
    score.startsWith('-') ? 0 : Math.log10(Number(score.slice(0, 15)) + 1) + Math.max(0, score.length - 15),
  );
}

/** Consecutive runs, as equal as they can be, and no more of them than `limit`. */
export function batches<Item>(items: readonly Item[], limit: number): Item[][] {
  const count = Math.min(limit, items.length);
  const edge = (index: number): number => Math.floor((index * items.length) / count);
  return Array.from({ length: count }, (_, index) => items.slice(edge(index), edge(index + 1)));
}

export const meansOf = (groups: readonly (readonly number[])[]): number[] => groups.map(mean);

/** Compares the later half of the results with the earlier, by their exact means. Undefined with too few to say. */
export function trendOf(variant: Variant, scores: readonly string[]): 'improving' | 'steady' | 'slipping' | undefined {
  if (scores.length < 4) return undefined;
  const [early, late] = batches(scores.map(BigInt), 2);
  const total = (values: readonly bigint[]): bigint => values.reduce((a, b) => a + b, 0n);
  const before = total(early) * BigInt(late.length);
  const after = total(late) * BigInt(early.length);
  if ((50n * (after - before)) ** 2n <= before ** 2n) return 'steady';
  return after > before === (variant.better === 'higher') ? 'improving' : 'slipping';
}
