import type { Point } from '../cell';
import type { Prefs } from './options';
import type { Random } from '../random';
import type { Result } from '../result';
import type { Move, Setup } from './rules';

/** Long work. It yields its progress, from 0 to 1, every few milliseconds, so that it can be cancelled or set aside. */
export type Search<Answer> = Generator<number, Answer, void>;

/** Yielded in place of progress by a search that has nothing to do yet, so that another gets the time. */
export const WAITING = -1;

export function finish<Answer>(search: Search<Answer>): Answer {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** Runs one search as the part of a longer one between two fractions of its progress. */
export function* within<Answer>(from: number, to: number, search: Search<Answer>): Search<Answer> {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    yield step.value === WAITING ? WAITING : from + (to - from) * step.value;
  }
}

/** Where the device caches its lookup tables. It may be deleted at any time. */
export const TABLES_DATABASE = 'window-seat-tables';

/** A lookup table, built on the device and cached under its name: rename it whenever its content changes. */
export interface LookupTable {
  readonly name: string;
  /** The bytes must begin their own buffer, so that they can be viewed as any typed array. */
  build(): Search<Uint8Array>;
}

/** What a solver may use of the world. */
export interface SolverContext {
  /** For budgets: real milliseconds, or steps in a `steadyContext`. */
  now(): number;
  /** The table if it is at hand. If not, it is fetched or built in the background, and a quicker method must answer. */
  ready(table: LookupTable): Uint8Array | undefined;
  /** Waits for the table, and yields the progress of its build. A budget starts after this. */
  need(table: LookupTable): Search<Uint8Array>;
}

/** Exported as `prepare` by a game's `coach/prepare.ts`. It starts on the tables that a review of this deal will wait for. */
export type Prepare<State = unknown> = (start: State, context: SolverContext) => void;

export interface Deal {
  readonly setup: Setup;
  /** Handed once to the view, and never stored: how to show the deal being made. */
  readonly opening?: string;
}

export interface Daily {
  readonly setup: Setup;
  /** The par or target, as a score. */
  readonly target: bigint;
  /** The rules edition that it is played under. It is the game's first unless stated, so new rules move no daily. */
  readonly edition?: number;
}

/**
 * Exported as `dealer` by a game's `deal.ts`. Budgeted in steps, so a seed deals the same on every device.
 * Where the daily or a mode needs much more code, a `daily.ts` exports the whole dealer, so that a first deal does not wait for it.
 */
export interface Dealer {
  deal(prefs: Prefs, random: Random, screen: 'upright' | 'sideways'): Search<Deal>;
  /** Frozen once released, with all that it calls: a new one may apply only from a future date (YYYY-MM-DD). */
  daily(random: Random, date: string): Search<Daily>;
}

/** The plain data that one game's coach gives as its reasons. Its `CoachText` puts each into words. */
export interface Answers {
  readonly hint: unknown;
  readonly assess?: unknown;
  readonly par?: unknown;
  readonly rewind?: unknown;
  readonly summary?: unknown;
  readonly mistake?: unknown;
  readonly judge?: unknown;
}

/** Drawn over the board, the same way in every game. */
export interface Annotation {
  /** A hinted move, the move that was made, the one that was better, or the pieces that a reason concerns. */
  readonly role: 'hint' | 'yours' | 'better' | 'concerned';
  /** An arrow runs through its cells in order; an outline goes round them all; rings go round each. */
  readonly shape: 'arrow' | 'swap' | 'outline' | 'rings';
  readonly cells: readonly Point[];
}

export interface Hint<Reason = unknown> {
  /** Played in order, these make the hinted turn. Empty when there is nothing to suggest. */
  readonly moves: readonly Move[];
  /** The cells that the view points out. Each game gives them its own meaning. */
  readonly cells: readonly Point[];
  /** The pieces that its reason concerns. */
  readonly annotations?: readonly Annotation[];
  readonly reason: Reason;
}

export interface Rewind<Reason = unknown> {
  /** The index of the last state that is known to be winnable, if any. */
  readonly turn: number | undefined;
  readonly reason: Reason;
}

export interface Judgement<Reason = unknown> {
  readonly good: boolean;
  readonly reason: Reason;
}

export interface Mistake<Data extends Answers = Answers> {
  /** The index of the turn, and of the state before it. */
  readonly turn: number;
  /** A checked fact about the position, never a guess. Where none applies, it says only what the turn cost. */
  readonly reason: Data['mistake'];
  /** Both moves, and the pieces that the reason concerns, on the board as it stood before the turn. */
  readonly annotations: readonly Annotation[];
  /** The number of the stop that teaches it. */
  readonly lesson?: number;
  readonly better: Hint<Data['hint']>;
  /** The turns that follow `better`, as far as what the reason promises. Without them, hints are played out. */
  readonly later?: readonly Hint<Data['hint']>[];
}

export interface Review<Data extends Answers = Answers> {
  /** Whether every figure is proven. */
  readonly exact: boolean;
  readonly summary: Data['summary'];
  /** One for each state. */
  readonly values: readonly number[];
  /** The costliest few, in order of play. */
  readonly mistakes: readonly Mistake<Data>[];
}

/** Whether a position can be won. `unknown` means that neither answer was proven in the time. */
export type Outlook = 'winnable' | 'unwinnable' | 'unknown';

/** Where a position has a goal that a win need not reach, `winnable` promises the goal too, and these two do not. */
export type GoalOutlook = Outlook | 'goalUnreachable' | 'goalUnknown';

/** One line of `npm run solve`. */
interface Solution {
  readonly verdict: 'solved' | 'best' | 'unwinnable' | 'unknown';
  readonly moves: readonly Move[];
  readonly optimal?: boolean;
  readonly score?: number;
}

/** Exported as `coach` by a game's `coach/index.ts`. It claims "shortest" or "cannot be won" only where proven. */
export interface Coach<State = unknown, Data extends Answers = Answers> {
  /** Within about `ms`, from what the player can see, and never in circles when followed. */
  hint(state: State, ms: number, context: SolverContext): Search<Hint<Data['hint']>>;
  /** For the live line, shown after each turn while the game's `live` option is on. */
  assess?(state: State, context: SolverContext): Search<Data['assess']>;
  /** About the deal, from its first state. It gives no move away, so it does not count as help. */
  par?(start: State, context: SolverContext): Search<Data['par']>;
  /** About a player's own position, or any position in a stop, within a couple of seconds of having any table. */
  outlook?(start: State, context: SolverContext): Search<GoalOutlook>;
  rewind?(states: readonly State[], context: SolverContext): Search<Rewind<Data['rewind']>>;
  /** `states` are where each turn began, and the end. Each of `moves` is one turn's, with spaces between. */
  review?(states: readonly State[], moves: readonly Move[], context: SolverContext): Search<Review<Data>>;
  /** Whether a second try at a mistake, a turn made with the clock stopped, is about as good as the answer. A coach that reviews also judges. */
  judge?(state: State, move: Move, mistake: Mistake<Data>, context: SolverContext): Search<Judgement<Data['judge']>>;
  /** For `npm run solve`, in a game that has a `positions.ts`. */
  solve?(position: string, ms: number, context: SolverContext): Search<Result<Solution>>;
}
