import type { Time } from '../../../core/contract/rules';
import { BLANK, type Board, type Cell, columnOf, rowOf, type Swap } from './board';
import type { Field } from './goals';
import type { Routes } from './gravity';
import { type ModeConfig, swapLimit } from './modes';
import type { Wave } from './wave';

// These set when a wave lands, so they are part of the rules. The view keeps to them.
export const SWAP_TIME: Time = 110;
export const POP_TIME: Time = 140;
/** The longer pause that shows a special going off. */
const BURST_TIME: Time = 280;
export const BOUNCE_TIME: Time = 70;
export const CARRY_TIME: Time = 340;
/** By rows fallen, under a steady acceleration. */
export const fallTime = (rows: number): Time => Math.round(150 * Math.sqrt(rows));

export const pauseBeforeFall = ({ bursts }: Wave): Time => (bursts.length > 0 ? BURST_TIME : POP_TIME);

/** The top of a column, on its way down. */
export interface Fall {
  readonly rows: number;
  readonly landsAt: Time;
  /** The place in its cascade of the wave that caused it. */
  readonly multiplier: number;
}

export interface State extends Field {
  readonly config: ModeConfig;
  /** By column. */
  readonly falls: readonly (Fall | undefined)[];
  /** Every swap of jewels at rest that would work. */
  readonly possible: readonly Swap[];
  /** One stream a column, so that the same deal brings the same jewels to a column whatever is played elsewhere. */
  readonly refills: readonly number[];
  readonly shuffleSeed: number;
  /** While closing, the last cascade runs out and no swap is taken. */
  readonly phase: 'open' | 'closing' | 'ended';
  /** Undefined until a timed level's first swap. */
  readonly deadline: Time | undefined;
  readonly level: number;
  readonly score: number;
  readonly swaps: number;
  /** The spare swaps that a stop's finale has set off. */
  readonly fired: number;
  /** Since the board was last still: the score and level then, and the highest multiplier since. */
  readonly turn: { readonly score: number; readonly level: number; readonly multiplier: number };
  /** What has yet to follow the last swap. Cutting any ivy stops it from spreading. */
  readonly isCarryDue: boolean;
  readonly isSpreadDue: boolean;
  readonly longestCascade: number;
  readonly specialsMade: number;
}

export interface WaveEvent extends Wave {
  readonly kind: 'wave';
  readonly multiplier: number;
  /** After the fall. */
  readonly board: Board;
  readonly routes: Routes;
}

export type JewelsEvent =
  | ({ readonly kind: 'swap' } & Swap)
  | WaveEvent
  /** For each cell, where its piece came from. */
  | { readonly kind: 'carry'; readonly sources: readonly Cell[] }
  | { readonly kind: 'spread'; readonly cell: Cell }
  | { readonly kind: 'arrive' | 'timeUp' | 'shuffle' | 'settle' };

export const swapsLeft = ({ config, swaps, fired }: State): number => swapLimit(config) - swaps - fired;

/** How much of a stop's goals is done, from 0 to 1. */
export function goalPart({ config, goals }: State): number {
  if (config.mode !== 'stop') return 0;
  // Ivy can grow past what there was.
  const left = goals.map(({ count }, index) => Math.min(1, count / config.goals[index].count));
  return 1 - left.reduce((sum, part) => sum + part) / goals.length;
}

export const isFalling = ({ falls }: State): boolean => falls.some(Boolean);

/** The board with its falling jewels blanked out. */
export const restingOf = ({ board, falls }: State): Board =>
  board.map((jewel, cell) => (rowOf(cell) < (falls[columnOf(cell)]?.rows ?? 0) ? BLANK : jewel));
