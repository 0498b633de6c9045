import { cellAt, cellName } from '../../../core/cell';
import { ok, type Result } from '../../../core/result';
import { err } from '../errors';
import type { Setup } from '../../../core/contract/rules';
import { type Board, EMPTY, LONGEST_SIDE, tilesLeft } from './board';
import type { ScoringRule } from './scoring';

/** Where a board came from, which decides what it ranks with. */
export type Origin = 'clearable' | 'random' | 'own';

export interface Start {
  readonly board: Board;
  readonly scoring: ScoringRule;
  readonly origin: Origin;
}

const ORIGINS: Readonly<Record<string, Origin>> = { c: 'clearable', r: 'random', o: 'own' };

export const tokenOf = (shape: number): string => (shape === EMPTY ? '.' : String(shape));

export const shapeOf = (token: string): number => (token === '.' ? EMPTY : Number(token));

/** `sc4:01201120…`: the initials of the scoring and the origin, the width, and the cells in reading order. */
export const formatSetup = ({ board, scoring, origin }: Start): Setup =>
  `${scoring[0]}${origin[0]}${board.width}:${board.cells.map(tokenOf).join('')}`;

export function parseSetup(setup: Setup): Result<Start> {
  const match = /^([sc])([cro])([1-9]\d?):([\d.]{1,999})$/.exec(setup);
  if (!match) return err('That is not a Same Game deal.');
  const [width, cells] = [Number(match[3]), Array.from(match[4], shapeOf)];
  if (cells.length % width > 0) return err(`${cells.length} cells do not make rows of ${width}.`);
  const board = { width, height: cells.length / width, cells };
  const fault = faultIn(board);
  if (fault) return err(fault);
  return ok({ board, scoring: match[1] === 's' ? 'standard' : 'classic', origin: ORIGINS[match[2]] });
}

export const faultInSize = (width: number, height: number): string | undefined =>
  Math.max(width, height) > LONGEST_SIDE
    ? `The board is too large: it is ${width} × ${height}, and the limit is ${LONGEST_SIDE} × ${LONGEST_SIDE}.`
    : undefined;

/** Why no game could reach this board. It is refused rather than settled, since moves name cells as written. */
export function faultIn(board: Board): string | undefined {
  if (tilesLeft(board) === 0) return 'The board has no tiles.';
  return faultInSize(board.width, board.height) ?? floatingTile(board) ?? openColumn(board);
}

function floatingTile(board: Board): string | undefined {
  const index = board.cells.findIndex((shape, at) => shape !== EMPTY && board.cells[at + board.width] === EMPTY);
  if (index < 0) return undefined;
  return `The tile at ${cellName(cellAt(board, index))} floats above an empty cell. Tiles rest on the last row.`;
}

function openColumn({ width, cells }: Board): string | undefined {
  const floor = cells.slice(-width);
  const x = floor.indexOf(EMPTY);
  if (x < 0 || floor.slice(x).every((shape) => shape === EMPTY)) return undefined;
  return `Column ${cellName({ x, y: 0 })[0]} is empty, with tiles to its right. Empty columns close to the left.`;
}
