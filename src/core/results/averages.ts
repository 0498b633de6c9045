// Averages as speed-solvers count them.

import { byFinish, type Summary } from '../records/summary';
import { counts } from './counting';

export interface Solve {
  /** Infinity for one that was given up or coached, which counts as the worst. */
  readonly time: number;
  /** A later try at a deal, which is left out of every average. */
  readonly isRehearsed: boolean;
}

const endOf = ({ finish, updated }: Summary): number => finish?.at ?? updated;

/** One player's begun plays in one mode, oldest first. The one in progress has not been given up. */
export function solvesIn(plays: readonly Summary[], inProgress: string | undefined): Solve[] {
  const begun = plays.filter((play) => counts(play) && (play.finish || (play.length > 0 && play.id !== inProgress)));
  // Of two copies, the one that finished first is kept.
  const byRoot = new Map(begun.sort((a, b) => byFinish(b, a)).map((play) => [play.root, play]));
  return [...byRoot.values()]
    .sort((a, b) => endOf(a) - endOf(b))
    .map(({ finish, retry }) => ({
      time: finish?.outcome === 'won' && !finish.hinted ? Number(finish.score) : Infinity,
      isRehearsed: retry === true,
    }));
}

/** The mean of the latest `count`, without the best and the worst. Two that were given up make it Infinity. */
export function trimmedAverage(solves: readonly Solve[], count: number): number | undefined {
  const times = solves.filter(({ isRehearsed }) => !isRehearsed).map(({ time }) => time);
  if (times.length < count) return undefined;
  const middle = times
    .slice(-count)
    .sort((a, b) => a - b)
    .slice(1, -1);
  return Math.round(middle.reduce((total, time) => total + time, 0) / middle.length);
}
