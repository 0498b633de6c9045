import type { Outcome, Time } from '../../../core/contract/rules';
import type { Kind, Piece } from './pieces';
import { HEIGHT, rubbleRows, type Stack } from './stack';

export type ModeId = 'marathon' | 'classic' | 'sprint' | 'zen' | 'daily' | 'dig' | 'timed' | 'versus' | 'stop';

interface ModeConfig {
  /** Microseconds a row, for each level. With none, a piece waits until it is dropped. */
  readonly gravity: readonly number[];
  readonly previews: number;
  /** The plain style has no hold, and scores only for lines. */
  readonly style: 'plain' | 'modern';
  readonly goal: 'points' | 'lines' | 'rubble' | 'versus' | 'stop';
}

/** A stop's well is low, so that its few rows are large. */
export const STOP_HEIGHT = 12;

export const SPRINT_LINES = 40;
export const TIME_LIMIT = 120_000;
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
  dig: { gravity: [], previews: 3, style: 'modern', goal: 'rubble' },
  timed: { gravity: [MARATHON_GRAVITY[0]], previews: 3, style: 'modern', goal: 'points' },
  versus: { gravity: [MARATHON_GRAVITY[0]], previews: 3, style: 'modern', goal: 'versus' },
  stop: { gravity: [], previews: 6, style: 'modern', goal: 'stop' },
};

/** Whether it names a mode that is dealt from a seed. */
export const isMode = (text: string): text is Exclude<ModeId, 'stop'> => text !== 'stop' && Object.hasOwn(MODES, text);

/** Clear rows in any way, four at once or with T-spins; or leave no rubble, or nothing at all. */
export type Goal = 'lines' | 'fours' | 'spins' | 'rubble' | 'empty';

interface StopRules {
  readonly goal: Goal;
  /** The rows that the goal asks for, and how many of them are still to clear. */
  readonly rows: number;
  readonly left: number;
  readonly hasHold: boolean;
}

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

export interface Versus {
  /** From 1, or 0 against a person. */
  readonly strength: number;
  /** The coach's well, and when it next places a piece. */
  readonly rival: Pick<State, 'stack' | 'queue' | 'seed'>;
  readonly dueAt: Time;
  /** For the gaps in rubble, and the coach's misjudgements. */
  readonly seed: number;
  /** Rows that wait to rise in the player's well, and in the coach's. */
  readonly incoming: number;
  readonly outgoing: number;
  /** Rows that rose at the player's last lock. */
  readonly risen: number;
  /** All that the player has sent. */
  readonly sent: number;
  /** All that a person has sent the player. */
  readonly taken?: number;
}

export interface Sprint {
  /** The presses spent on the piece in play before its latest slide, and that slide's columns to the right. */
  readonly presses: number;
  readonly slide: number;
  readonly isLowered: boolean;
  readonly wasted: number;
  /** When each ten lines were reached. */
  readonly splits: readonly Time[];
}

export interface State {
  readonly mode: ModeId;
  readonly stop?: StopRules;
  readonly versus?: Versus;
  readonly sprint?: Sprint;
  /** The rows of rubble that Dig began with, outside the daily. */
  readonly depth?: number;
  readonly firstLevel: number;
  readonly stack: Stack;
  readonly piece: Piece;
  readonly fall: Fall;
  /** What locking now would count as. */
  readonly spin: Spin;
  /** Longer than the previews: the rest of it, and the seed of the bags to come, are hidden. A stop shows it all. */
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

/** `rival` is a piece placed by the coach, and `attack` one that sends rows. */
export type BlocksEvent =
  Lock | { readonly kind: 'shift' | 'rotate' | 'lower' | 'fall' | 'hold' | 'level' | 'rival' | 'attack' };

export const findLock = (events: readonly BlocksEvent[]): Lock | undefined =>
  events.findLast((event) => event.kind === 'lock');

export const hasEvent = (events: readonly BlocksEvent[], kind: BlocksEvent['kind']): boolean =>
  events.some((event) => event.kind === kind);

export const hasGravity = ({ mode }: State): boolean => MODES[mode].gravity.length > 0;

export const isForPoints = ({ mode }: State): boolean => MODES[mode].goal === 'points';

/** When the coach next moves or time runs out, whatever the player does. */
export const fixedTickAt = ({ mode, versus }: State): Time =>
  versus?.dueAt ?? (mode === 'timed' ? TIME_LIMIT : Infinity);

export const hasHold = ({ mode, stop }: Pick<State, 'mode' | 'stop'>): boolean =>
  stop?.hasHold ?? MODES[mode].style === 'modern';

export const wellHeight = ({ stop }: Pick<State, 'stop'>): number => (stop ? STOP_HEIGHT : HEIGHT);

/** Emptying the well takes a fixed number of pieces, so points tell one win from another. */
export const isRankedByPoints = (state: State): boolean => isForPoints(state) || state.stop?.goal === 'empty';

/** In a stop, counting the piece in play and the held one. */
export const piecesLeft = ({ queue, held, outcome }: State): number =>
  queue.length + Number(held !== undefined) + Number(outcome === 'playing');

/** How many of the rows that one piece cleared count towards a goal that is a number of rows. */
export const rowsCounted = (goal: Goal, lines: number, isSpin: boolean): number =>
  goal === 'lines' || (goal === 'fours' ? lines === 4 : isSpin) ? lines : 0;

/** The rows to go, given the stack and what is left of the goal's number. */
export function rowsLeft(goal: Goal, stack: Stack, number: number): number {
  if (goal === 'empty') return stack.length;
  return goal === 'rubble' ? rubbleRows(stack) : Math.max(0, number);
}

export const previewsOf = ({ mode, queue }: State): readonly Kind[] => queue.slice(0, MODES[mode].previews);

export const levelOf = ({ mode, firstLevel, tally }: Pick<State, 'mode' | 'firstLevel' | 'tally'>): number =>
  Math.max(1, Math.min(MODES[mode].gravity.length, firstLevel + Math.floor(tally.lines / LINES_A_LEVEL)));

/** In Sprint, Dig and a stop, the rows still to clear. */
export const linesLeft = ({ mode, stop, stack, tally }: State): number =>
  stop?.left ?? rowsLeft(MODES[mode].goal === 'rubble' ? 'rubble' : 'lines', stack, SPRINT_LINES - tally.lines);
