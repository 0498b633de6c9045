import { cellName, indexOf, parseCell } from '../../../core/cell';
import type { Move, Setup } from '../../../core/contract/rules';
import { type Board, type Cell, pointOf, SIZE, type Swap } from './board';
import type { ModeConfig, StopConfig } from './modes';

export interface ParsedSetup {
  readonly config: ModeConfig;
  /** Seeds the refills and reshuffles. */
  readonly seed: number;
  readonly board: Board;
}

export const nameOf = (cell: Cell): string => cellName(pointOf(cell));

export const formatSwap = ({ from, to }: Swap): Move => `${nameOf(from)}-${nameOf(to)}`;

export function parseSwap(move: Move): Swap | undefined {
  const [from, to] = /^[a-h][1-8]-[a-h][1-8]$/.test(move) ? move.split('-').map(parseCell) : [];
  return from && to && { from: indexOf(SIZE, from), to: indexOf(SIZE, to) };
}

type PlainConfig = Exclude<ModeConfig, StopConfig>;

function formatConfig(config: PlainConfig): string {
  if (config.mode === 'onward') return `onward${config.firstLevel}`;
  return config.mode === 'daily' ? `daily${config.target}` : config.mode;
}

/** `MODE SEED BOARD`, with the seed and each jewel in base 36. */
export const formatSetup = ({ config, seed, board }: ParsedSetup & { readonly config: PlainConfig }): Setup =>
  `${formatConfig(config)} ${seed.toString(36)} ${board.map((jewel) => jewel.toString(36)).join('')}`;
