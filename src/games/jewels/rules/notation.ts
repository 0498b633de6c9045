import { cellName, indexOf, parseCell } from '../../../core/cell';
import type { Move, Setup } from '../../../core/contract/rules';
import { errorsFrom, excerpt, ok, type Result } from '../../../core/result';
import type * as messages from '../locales/errors';
import { AREA, type Board, type Cell, pointOf, SIZE, type Swap } from './board';
import type { ModeConfig } from './modes';
import { isPlayable } from './shuffle';

const err = errorsFrom<typeof messages>('jewels');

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
  if (words.length !== 3) return err('missingPart');
  const [mode, seed, jewels] = words;
  const config = parseConfig(mode);
  if (!config) return err('badMode', { text: excerpt(mode) });
  if (!/^[\da-z]{1,7}$/.test(seed)) return err('badSeed', { text: excerpt(seed) });
  if (jewels.length !== AREA) return err('wrongSize', { needed: AREA, count: jewels.length });
  const invalid = /[^0-689a-eg-mv]/.exec(jewels);
  if (invalid) return err('badJewel', { text: invalid[0] });
  const board = Array.from(jewels, (digit) => Number.parseInt(digit, 36));
  if (!isPlayable(board)) return err('unplayable');
  return ok({ config, seed: Number.parseInt(seed, 36), board });
}
