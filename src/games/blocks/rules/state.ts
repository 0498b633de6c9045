import type { Outcome, Time } from '../../../core/contract/rules';
import type { Kind, Piece } from './pieces';
import { rubbleRows, type Stack } from './stack';

export type ModeId = 'marathon' | 'classic' | 'sprint' | 'zen' | 'daily';

interface ModeConfig {
  /** Microseconds a row, for each level. With none, a piece waits until it is dropped. */
  readonly gravity: readonly number[];
  readonly previews: number;
  /** The plain style has no hold, and scores only for lines. */
  readonly style: 'plain' | 'modern';
  readonly goal: 'points' | 'lines' | 'rubble';
}

const SPRINT_LINES = 40;
const LINES_A_LEVEL = 10;

const CLASSIC_GRAVITY = [400_000, 320_000, 240_000, 200_000, 160_000];

const MARATHON_GRAVITY = [
  1_000_000, 793_000, 617_800, 472_730, 355_200, 262_000, 189_680, 134_730, 93_880, 64_150, 42_980, 28_220, 18_150,
  11_440, 7060, 4260, 2520, 1460, 820, 460,
];

export const MODES: Readonly<Record<ModeId, ModeConfig>> = {
  marathon: { gravity: MARATHON_GRAVITY, previews: 3, style: 'modern', goal: 'points' },
  classic: { gravity: CLASSIC_GRAVITY, previews: 1, style: 'plain', goal: 'points' },
  sprint: { gravity: [MARATHON_GRAVITY[0]], previews: 3, style: 'modern', goal: 'lines' },
  zen: { gravity: [], previews: 3, style: 'modern', goal: 'points' },
  daily: { gravity: [], previews: 3, style: 'modern', goal: 'rubble' },
};

export const isMode = (text: string): text is ModeId => Object.hasOwn(MODES, text);

export type Spin = 'none' | 'mini' | 'full';

/** The timers of the piece in play. */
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
  /** How many pieces in a row have cleared a row. */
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

export const isForPoints = ({ mode }: State): boolean => MODES[mode].goal === 'points';

export const hasHold = ({ mode }: Pick<State, 'mode'>): boolean => MODES[mode].style === 'modern';

export const previewsOf = ({ mode, queue }: State): readonly Kind[] => queue.slice(0, MODES[mode].previews);

export const levelOf = ({ mode, firstLevel, tally }: Pick<State, 'mode' | 'firstLevel' | 'tally'>): number =>
  Math.max(1, Math.min(MODES[mode].gravity.length, firstLevel + Math.floor(tally.lines / LINES_A_LEVEL)));

/** In Sprint and Dig, the rows still to clear. */
export const linesLeft = ({ mode, stack, tally }: State): number =>
  MODES[mode].goal === 'rubble' ? rubbleRows(stack) : Math.max(0, SPRINT_LINES - tally.lines);
