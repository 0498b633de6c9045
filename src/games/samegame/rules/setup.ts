import { cellAt, cellName, type Size } from '../../../core/cell';
import type { Prefs } from '../../../core/contract/options';
import type { Setup } from '../../../core/contract/rules';
import { errorsFrom, type Failure, ok, type Result } from '../../../core/result';
import type * as errors from '../locales/errors';
import { type Board, EMPTY, LONGEST_SIDE, tilesLeft } from './board';

export type ScoringRule = 'standard' | 'classic';

export interface Start {
  readonly board: Board;
  readonly scoring: ScoringRule;
  /** Where the board came from, which decides what it ranks with. */
  readonly origin: 'clearable' | 'random' | 'own' | 'stop';
  /** Only in a stop, which is then won by ending with at least this score, and not by clearing the board. */
  readonly par?: number;
}

const ORIGINS: Readonly<Record<string, Start['origin']>> = { c: 'clearable', r: 'random', o: 'own', s: 'stop' };

export const err = errorsFrom<typeof errors>('samegame');

export const scoringIn = (prefs: Prefs): ScoringRule => (prefs.scoring === 'classic' ? 'classic' : 'standard');

export const originIn = (prefs: Prefs): Start['origin'] => (prefs.deal === 'random' ? 'random' : 'clearable');

export const shapeOf = (token: string): number => (/^\d$/.test(token) ? Number(token) : EMPTY);

const formatCells = ({ cells }: Board): string => cells.map((shape) => (shape === EMPTY ? '.' : shape)).join('');

export const formatPosition = (board: Board): string =>
  formatCells(board).replace(new RegExp(`.{${board.width}}(?=.)`, 'g'), '$&/');

/** `ss4:01201120…=90`: the initials of the scoring and the origin, the width, the cells in reading order, and any par. */
export const formatSetup = ({ board, scoring, origin, par }: Start): Setup =>
  `${scoring[0]}${origin[0]}${board.width}:${formatCells(board)}${par ? `=${par}` : ''}`;

export function parseSetup(setup: Setup): Result<Start> {
  // A stop has standard scoring.
  const match = /^(s|c(?!s))([cros])([1-9]\d?):([\d.]{1,999})(?:=([1-9]\d{0,5}))?$/.exec(setup);
  if (!match || (match[5] && match[2] !== 's')) return err('notADeal');
  const width = Number(match[3]);
  const cells = Array.from(match[4], shapeOf);
  if (cells.length % width > 0) return err('unevenCells', { count: cells.length, width });
  const board = { width, height: cells.length / width, cells };
  const scoring = match[1] === 's' ? 'standard' : 'classic';
  return (
    checkBoard(board) ?? ok({ board, scoring, origin: ORIGINS[match[2]], ...(match[5] && { par: Number(match[5]) }) })
  );
}

export const checkSize = ({ width, height }: Size): Failure | undefined =>
  Math.max(width, height) > LONGEST_SIDE ? err('tooLarge', { width, height, limit: LONGEST_SIDE }) : undefined;

/** Why no game could reach this board. It is refused rather than settled, since moves name cells as written. */
export const checkBoard = (board: Board): Failure | undefined =>
  tilesLeft(board) === 0 ? err('noTiles') : (checkSize(board) ?? checkSettled(board));

function checkSettled(board: Board): Failure | undefined {
  const { width, cells } = board;
  const floating = cells.findIndex((shape, index) => shape !== EMPTY && cells[index + width] === EMPTY);
  if (floating >= 0) return err('floatingTile', { cell: cellName(cellAt(board, floating)) });
  const floor = cells.slice(-width);
  const x = floor.indexOf(EMPTY);
  if (x < 0 || floor.slice(x).every((shape) => shape === EMPTY)) return undefined;
  return err('emptyColumn', { column: cellName({ x, y: 0 })[0] });
}
