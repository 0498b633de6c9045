import type { Outcome, Time } from '../../../core/contract/rules';
import { LINES_A_LEVEL, MODES, type ModeId } from './modes';
import type { Kind, Piece } from './pieces';
import type { Stack } from './stack';

export type Spin = 'none' | 'mini' | 'full';

/** How the piece in play is getting on. */
export interface Fall {
  /** When it next falls a row, in microseconds: the top levels take under a millisecond a row. */
  readonly stepAt: number;
  /** When it locks if it is resting. Undefined until it first rests at its lowest row. */
  readonly lockAt: Time | undefined;
  readonly resets: number;
  readonly lowest: number;
}

export interface Totals {
  readonly points: number;
  readonly lines: number;
  readonly pieces: number;
  /** How many pieces running have cleared a row. */
  readonly run: number;
  readonly longestRun: number;
  /** Whether the last clear was four rows or a T-spin. */
  readonly wasDifficult: boolean;
  readonly fours: number;
  readonly spins: number;
}

export interface State {
  readonly mode: ModeId;
  readonly firstLevel: number;
  readonly stack: Stack;
  readonly piece: Piece;
  readonly fall: Fall;
  /** What locking now would count as. */
  readonly spin: Spin;
  /** Longer than the previews: the rest of it, and the seed of the bags to come, are hidden from the player. */
  readonly queue: readonly Kind[];
  readonly seed: number;
  readonly held: Kind | undefined;
  readonly mayHold: boolean;
  readonly tally: Totals;
  /** When the piece in play entered, or the play ended. */
  readonly since: Time;
  readonly outcome: Outcome;
}

/** What a locked piece earned. */
export interface Award {
  readonly lines: number;
  readonly spin: Spin;
  readonly combo: number;
  readonly isBackToBack: boolean;
  readonly isPerfect: boolean;
  readonly points: number;
}

export interface Lock {
  readonly kind: 'lock';
  readonly by: 'drop' | 'delay';
  readonly piece: Piece;
  /** Rows fallen in the drop. */
  readonly distance: number;
  /** The stack with the piece in it and its full rows still there. */
  readonly filled: Stack;
  readonly award: Award;
}

export type BlocksEvent = Lock | { readonly kind: 'shift' | 'rotate' | 'lower' | 'fall' | 'hold' | 'level' };

export const findLock = (events: readonly BlocksEvent[]): Lock | undefined =>
  events.findLast((event) => event.kind === 'lock');

export const hasEvent = (events: readonly BlocksEvent[], kind: BlocksEvent['kind']): boolean =>
  events.some((event) => event.kind === kind);

export const hasGravity = ({ mode }: State): boolean => MODES[mode].gravity.length > 0;

export const hasHold = ({ mode }: State): boolean => MODES[mode].style === 'modern';

export const previewsOf = ({ mode, queue }: State): readonly Kind[] => queue.slice(0, MODES[mode].previews);

export const levelOf = ({ mode, firstLevel, tally }: Pick<State, 'mode' | 'firstLevel' | 'tally'>): number =>
  Math.max(1, Math.min(MODES[mode].gravity.length, firstLevel + Math.floor(tally.lines / LINES_A_LEVEL)));
