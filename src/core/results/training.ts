// A player's rating, and what is due, are derived from their puzzles, so two phones with the same plays agree.
import type { DayNumber } from '../calendar';
import { type Finished, firstOfEach } from './counting';

/** Glicko's rating deviation starts wide, so that a rating finds its level soon, and never closes, so that it can move. */
const FIRST_RATING = 1000;
const FIRST_DEVIATION = 500;
const LEAST_DEVIATION = 70;
/** A rating is shown once its deviation is this narrow. */
const SETTLED_DEVIATION = 115;
/** A success in a run narrows the deviation less, or a run's easy first puzzles would pin a strong player too low. */
const SUCCESS_IN_RUN = 0.4;
/** While the deviation is wide, one surprise would otherwise throw a rating by a thousand. */
const LARGEST_STEP = 250;
const LOWEST_RATING = 400;
const HARDEST_PUZZLE = 2400;
/** Every run climbs the same steps, so that one can be set against another. */
const RUN = { first: 500, step: 80 };
export const LIVES = 3;
const Q = Math.LN10 / 400;
/** A puzzle this far below a player's rating is solved three times in four. */
const EASIER_BY = Math.round(400 * Math.log10(3));
/** The days until a missed moment comes back, after each success in a row. After the last it is learned. */
const INTERVALS = [2, 7, 21, 60];

export const chanceOfSolving = (player: number, puzzle: number): number => 1 / (1 + 10 ** ((puzzle - player) / 400));

/** The judged puzzles among one game's finishes, oldest first. */
export const puzzlesIn = (finishes: readonly Finished[]): Finished[] =>
  finishes
    .filter(({ finish }) => finish.solved !== undefined)
    .sort((a, b) => a.finish.at - b.finish.at || (a.id < b.id ? -1 : 1));

export interface Rating {
  /** At first, and after each first try at a position. */
  readonly history: readonly number[];
  readonly now: number;
  readonly isSettled: boolean;
}

/** A puzzle's mode holds its position's hash. */
export function ratingOf(puzzles: readonly Finished[]): Rating {
  let rating = FIRST_RATING;
  let variance = FIRST_DEVIATION ** 2;
  const later = firstOfEach(puzzles, ({ mode }) => mode).map(({ occasion, finish }) => {
    const chance = chanceOfSolving(rating, occasion.rating ?? rating);
    const weight = occasion.run !== undefined && finish.solved ? SUCCESS_IN_RUN : 1;
    variance = Math.max(LEAST_DEVIATION ** 2, 1 / (1 / variance + weight * Q ** 2 * chance * (1 - chance)));
    const step = Q * variance * (Number(finish.solved) - chance);
    rating = Math.max(LOWEST_RATING, rating + Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, step)));
    return Math.round(rating);
  });
  return { history: [FIRST_RATING, ...later], now: Math.round(rating), isSettled: variance <= SETTLED_DEVIATION ** 2 };
}

/** For a puzzle outside a run. */
export const comfortableRating = (puzzles: readonly Finished[]): number =>
  Math.max(LOWEST_RATING, Math.min(HARDEST_PUZZLE, ratingOf(puzzles).now - EASIER_BY));

/** Puzzles that get harder until the third miss. */
export interface Run {
  readonly id: string;
  readonly solved: number;
  readonly misses: number;
}

/** In the order in which they were last played. */
export function runsIn(puzzles: readonly Finished[]): Run[] {
  const runs = new Map<string, Run>();
  for (const { occasion, finish } of firstOfEach(puzzles, ({ root }) => root)) {
    const id = occasion.run;
    if (id === undefined) continue;
    const { solved = 0, misses = 0 } = runs.get(id) ?? {};
    // Two phones can each have gone on with one run.
    if (misses === LIVES) continue;
    runs.delete(id);
    runs.set(id, { id, solved: solved + Number(finish.solved), misses: misses + Number(!finish.solved) });
  }
  return [...runs.values()];
}

export const bestRun = (runs: readonly Run[]): number => runs.reduce((best, { solved }) => Math.max(best, solved), 0);

export const ratingInRun = ({ solved }: Run): number => Math.min(HARDEST_PUZZLE, RUN.first + RUN.step * solved);

/** The last try at each of the player's own moments that will come back, with its day, the soonest first. */
export function comingBack(
  puzzles: readonly Finished[],
  dayOf: (at: number) => DayNumber,
): { last: Finished; due: DayNumber }[] {
  const moments = new Map<string, { last: Finished; successes: number }>();
  for (const last of puzzles) {
    const { source } = last.occasion;
    // A moment that was solved at the first try never comes back.
    const before = moments.get(source ?? '')?.successes ?? Infinity;
    if (source) moments.set(source, { last, successes: last.finish.solved ? before + 1 : 0 });
  }
  return [...moments.values()]
    .map(({ last, successes }) => ({ last, due: dayOf(last.finish.at) + (INTERVALS[successes] ?? Infinity) }))
    .filter(({ due }) => due < Infinity)
    .sort((a, b) => a.due - b.due);
}

export const duePuzzles = (
  puzzles: readonly Finished[],
  dayOf: (at: number) => DayNumber,
  today: DayNumber,
): Finished[] => comingBack(puzzles, dayOf).flatMap(({ last, due }) => (due <= today ? last : []));
