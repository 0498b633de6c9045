// Chooses a ride's next puzzle, so that it arrives on time without cutting one short.

export const LEG_KINDS = ['daily', 'stop', 'moment', 'puzzle'] as const;

/** Something that a ride could deal. A `moment` is a mistake that is due, and a `puzzle` only fills a gap. */
export interface Choice {
  readonly game: string;
  readonly kind: (typeof LEG_KINDS)[number];
  /** A stop's. */
  readonly number?: number;
  /** For a stop beyond one that was skipped or lost, which is dealt only when little else is left. */
  readonly isSpare?: boolean;
  /** The seconds that a usual player would take, from one board's showing to the next's. */
  readonly usual: number;
}

/** How long something took this player. */
export interface Timing extends Choice {
  readonly seconds: number;
}

/** For looking at a new board, and at its result. No play's clock counts these. */
export const SECONDS_BETWEEN = 10;
export const PUZZLE_SECONDS = 15;
/** A ride may arrive early or late by this part of its length. */
const LEEWAY = 0.2;
/** A puzzle is dealt only if it would still fit when it took this many times as long as expected. */
const CAUTION = 3;
/** Being quick at first stops says little about a first daily. */
const UNTRIED_AT_BEST = 0.8;
/** What the player did on this ride says more than their records, which leave out thinking and what was undone. */
const WEIGHT = { sameGame: 4, sameKind: 2, thisRide: 4 };

/** A ride so far. */
export interface Trip {
  readonly seconds: number;
  readonly spent: number;
  /** All that it has dealt, skipped or not. */
  readonly dealt: readonly Choice[];
  /** Of those that were played to an end. */
  readonly timings: readonly Timing[];
}

/** The usual time, scaled by how the player's own times compare with the usual, most of all in like puzzles. */
function expectedSeconds(choice: Choice, trip: Trip, records: readonly Timing[]): number {
  const timings = [...records, ...trip.timings];
  let weights = 1;
  let sum = 0;
  for (const timing of timings) {
    let weight = trip.timings.includes(timing) ? WEIGHT.thisRide : 1;
    if (timing.game === choice.game) weight *= WEIGHT.sameGame;
    if (timing.kind === choice.kind) weight *= WEIGHT.sameKind;
    weights += weight;
    sum += weight * Math.log(Math.max(1, timing.seconds) / timing.usual);
  }
  const isTried = timings.some(({ game, kind }) => game === choice.game && kind === choice.kind);
  return choice.usual * Math.max(isTried ? 0 : UNTRIED_AT_BEST, Math.exp(sum / weights));
}

/** Lower for what should come sooner: another game than the last, the least played, and the kinds in turn. */
function turnOf({ game, kind, isSpare }: Choice, dealt: readonly Choice[]): number {
  const last = dealt.at(-1);
  const repeats = 8 * Number(game === last?.game) + 2 * Number(kind === last?.kind);
  const wait = { daily: 0, moment: 0.2, stop: 0.4, puzzle: 100 }[kind];
  return repeats + wait + 50 * Number(isSpare ?? false) + dealt.filter((other) => other.game === game).length;
}

/** Undefined once it is time to arrive, which it never is before a puzzle has been played. */
export function chooseLeg(choices: readonly Choice[], trip: Trip, records: readonly Timing[]): Choice | undefined {
  const left = trip.seconds - trip.spent;
  const leeway = LEEWAY * trip.seconds;
  const timed = choices.map((choice) => ({ choice, seconds: expectedSeconds(choice, trip, records) }));
  // It must be likely to end nearer the time than stopping now would.
  const fitting = timed.filter(({ seconds }) => seconds * CAUTION <= left + leeway && seconds < 1.5 * left);
  const next = fitting.sort((a, b) => turnOf(a.choice, trip.dealt) - turnOf(b.choice, trip.dealt)).at(0);
  if (next) return next.choice;
  const isEarly = left > 0.9 * leeway || trip.timings.length === 0;
  return isEarly ? timed.sort((a, b) => a.seconds - b.seconds).at(0)?.choice : undefined;
}

/** For the player's pace. Where they were away, only the time on the play's clock says how long a puzzle took. */
export function secondsTaken(onTheWall: number, onTheClock: number): number {
  const wasAway = onTheWall < 0 || onTheWall > 2 * onTheClock + 180;
  return Math.round(wasAway ? onTheClock + SECONDS_BETWEEN : onTheWall);
}
