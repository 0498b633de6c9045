import { cellName, indexOf, parseCell } from '../../../core/cell';
import type { Move, Setup } from '../../../core/contract/rules';
import { ok, type Result } from '../../../core/result';
import { quoted } from '../../../text/format';
import { err } from '../errors';
import { AREA, type Board, type Cell, pointOf, SIZE, type Swap } from './board';
import type { ModeConfig } from './modes';
import { isPlayable } from './shuffle';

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

function formatConfig(config: ModeConfig): string {
  if (config.mode === 'onward') return `onward${config.firstLevel}`;
  return config.mode === 'daily' ? `daily${config.target}` : config.mode;
}

function parseConfig(text: string): ModeConfig | undefined {
  if (text === 'levels' || text === 'relaxed' || text === 'thirty') return { mode: text };
  if (/^onward[1-9]\d{0,2}$/.test(text)) return { mode: 'onward', firstLevel: Number(text.slice('onward'.length)) };
  return /^daily[1-9]\d{0,5}$/.test(text) ? { mode: 'daily', target: Number(text.slice('daily'.length)) } : undefined;
}

/** `MODE SEED BOARD`, with the seed and each jewel in base 36. */
export const formatSetup = ({ config, seed, board }: ParsedSetup): Setup =>
  `${formatConfig(config)} ${seed.toString(36)} ${board.map((jewel) => jewel.toString(36)).join('')}`;

export function parseSetup(setup: Setup): Result<ParsedSetup> {
  const words = setup.split(' ', 4);
  if (words.length !== 3) return err('A Jewels deal needs a mode, a seed and a board.');
  const [mode, seed, jewels] = words;
  const config = parseConfig(mode);
  if (!config) return err(`Jewels has no mode ${quoted(mode)}.`);
  if (!/^[\da-z]{1,7}$/.test(seed)) return err(`The seed ${quoted(seed)} cannot be read.`);
  if (jewels.length !== AREA) return err(`The board needs ${AREA} jewels, but has ${jewels.length}.`);
  const invalid = /[^0-689a-eg-mv]/.exec(jewels);
  if (invalid) return err(`${quoted(invalid[0])} is not a jewel.`);
  const board = Array.from(jewels, (digit) => Number.parseInt(digit, 36));
  if (!isPlayable(board)) return err('The board must begin with no match and at least one swap.');
  return ok({ config, seed: Number.parseInt(seed, 36), board });
}
