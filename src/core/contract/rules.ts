import type { Result } from '../result';

/** Whole milliseconds on a play's own clock, which starts at 0 and stands still while paused. */
export type Time = number;

/** What was dealt and under which rules, as one short line of printable ASCII. Saves and links hold it. */
export type Setup = string;

/** One move, as printable ASCII with no spaces. Saves and links hold it. */
export type Move = string;

export type Outcome = 'playing' | 'won' | 'over';

export interface Status {
  readonly outcome: Outcome;
  /** The figure that plays are ranked by: points, pegs left, moves or milliseconds. See `Variant`. */
  readonly score: bigint;
  /** Moves as a player counts them: jumps, tiles slid, pieces placed. */
  readonly moves: number;
}

export interface Step<State, GameEvent> {
  readonly state: State;
  readonly events: readonly GameEvent[];
  /** The play is saved here, and undo comes back to here. */
  readonly endsTurn: boolean;
}

/**
 * Pure and deterministic in every engine. A state is plain data that is never mutated: it goes to the worker and the
 * database by structured clone. Setups and moves may come from a link, so neither may throw or hang on any text.
 */
export interface Rules<State = unknown, GameEvent = unknown> {
  /** After a release, whatever changes a replay's result is a new edition. */
  readonly edition: number;
  start(setup: Setup): Result<State>;
  /** Undefined for an illegal move. Only called while playing, after every scheduled tick up to `at`. */
  play(state: State, move: Move, at: Time): Step<State, GameEvent> | undefined;
  /** For a game in which one move may stand for many, as a shuffle does: how many. It bounds the work in a link. */
  movesIn?(move: Move): number;
  /** When the rules next act unprompted; Infinity while they wait for the player. */
  wakeAt(state: State): Time;
  wake(state: State): Step<State, GameEvent>;
  status(state: State): Status;
}

/** The timing half of `Rules`, for games in which nothing happens between moves. */
export const waitsForPlayer = {
  wakeAt: (): Time => Infinity,
  wake: <State>(state: State): Step<State, never> => ({ state, events: [], endsTurn: false }),
};
