import type { Random } from '../random';
import type { Answers, Mistake, Search, SolverContext } from './coach';
import type { Move, Setup } from './rules';

/** About twenty seconds' work. It is solved by that many turns that keep the win, or by winning sooner. */
export interface Puzzle {
  readonly setup: Setup;
  readonly turns: number;
  /** From `core/puzzle-rating.ts`. */
  readonly rating: number;
}

/** Exported as `trainer` by the `coach/training.ts` of a game whose answers can be proven. */
export interface Trainer<State = unknown, Data extends Answers = Answers> {
  /** Near that rating, from 400 to 2400, within a few tenths of a second and with no lookup table. */
  puzzle(rating: number, random: Random): Search<Puzzle>;
  /** The moment at which a finished game's win was thrown away, if one can be proven within a second or two of having any table. */
  puzzleFrom(states: readonly State[], moves: readonly Move[], context: SolverContext): Search<Puzzle | undefined>;
  /** Undefined for every turn that works. */
  check(state: State, move: Move, context: SolverContext): Search<Mistake<Data> | undefined>;
}
