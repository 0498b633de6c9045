import { cellName, indexOf, parseCell } from '../../../core/cell';
import { ok, type Result } from '../../../core/result';
import { err } from '../errors';
import type { Move, Setup } from '../../../core/contract/rules';
import { quoted } from '../../../text/format';
import { AREA, type Board, type Cell, pointOf, SIZE, type Swap } from './board';
import type { Journey } from './modes';
import { isPlayable } from './shuffle';

export interface Dealt {
  readonly journey: Journey;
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

function formatJourney(journey: Journey): string {
  if (journey.mode === 'onward') return `onward${journey.firstLevel}`;
  return journey.mode === 'daily' ? `daily${journey.target}` : journey.mode;
}

function parseJourney(text: string): Journey | undefined {
  if (text === 'levels' || text === 'relaxed' || text === 'thirty') return { mode: text };
  if (/^onward[1-9]\d{0,2}$/.test(text)) return { mode: 'onward', firstLevel: Number(text.slice('onward'.length)) };
  return /^daily[1-9]\d{0,5}$/.test(text) ? { mode: 'daily', target: Number(text.slice('daily'.length)) } : undefined;
}

/** `JOURNEY SEED BOARD`, with the seed and each jewel in base 36. */
export const formatSetup = ({ journey, seed, board }: Dealt): Setup =>
  `${formatJourney(journey)} ${seed.toString(36)} ${board.map((jewel) => jewel.toString(36)).join('')}`;

export function parseSetup(setup: Setup): Result<Dealt> {
  const words = setup.split(' ', 4);
  if (words.length !== 3) return err('A Jewels deal needs a mode, a seed and a board.');
  const [mode, seed, jewels] = words;
  const journey = parseJourney(mode);
  if (!journey) return err(`Jewels has no mode ${quoted(mode)}.`);
  if (!/^[\da-z]{1,7}$/.test(seed)) return err(`The seed ${quoted(seed)} cannot be read.`);
  if (jewels.length !== AREA) return err(`The board needs ${AREA} jewels, but has ${jewels.length}.`);
  const stranger = /[^0-689a-eg-mv]/.exec(jewels);
  if (stranger) return err(`${quoted(stranger[0])} is not a jewel.`);
  const board = Array.from(jewels, (digit) => Number.parseInt(digit, 36));
  if (!isPlayable(board)) return err('The board must begin with no match and at least one swap.');
  return ok({ journey, seed: Number.parseInt(seed, 36), board });
}
