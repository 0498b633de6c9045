import { cellName } from '../../core/cell';
import {
  characterRows,
  cleanPosition,
  readTathamId,
  type TathamId,
  tathamRows,
  wordsOf,
} from '../../core/exchange/position-text';
import { ok, type Result } from '../../core/result';
import { err } from './errors';
import { quoted } from '../../text/format';
import { type Board, EMPTY } from './rules/board';
import { faultIn, faultInSize, tokenOf } from './rules/setup';

/** How one notation spells a cell. */
interface Spelling {
  readonly token: RegExp;
  readonly advice: string;
  shapeOf(token: string): number;
}

const OURS: Spelling = {
  token: /^[\d._-]$/,
  advice: 'Use a digit for each shape, and a dot for an empty cell.',
  shapeOf: (token) => (/\d/.test(token) ? Number(token) : EMPTY),
};

const TATHAM: Spelling = {
  token: /^\d$/,
  advice: 'A game ID numbers its colours from 1 to 9.',
  shapeOf: (token) => (token === '0' ? EMPTY : Number(token) - 1),
};

function spell(rows: Result<string[][]>, spelling: Spelling): Result<Board> {
  if (!rows.ok) return rows;
  const [width, height] = [rows.value[0].length, rows.value.length];
  const oversized = faultInSize(width, height);
  if (oversized) return err(oversized);
  for (const [y, row] of rows.value.entries()) {
    const x = row.findIndex((token) => !spelling.token.test(token));
    if (x >= 0) return err(`${quoted(row[x])} at ${cellName({ x, y })} is not a shape. ${spelling.advice}`);
  }
  const board = { width, height, cells: rows.value.flat().map((token) => spelling.shapeOf(token)) };
  const fault = faultIn(board);
  return fault ? err(fault) : ok(board);
}

function readId(id: TathamId): Result<Board> {
  const oversized = faultInSize(id.width, id.height);
  return oversized ? err(oversized) : spell(tathamRows(id, wordsOf(id.cells)), TATHAM);
}

/** Reads `0120/1120/3320` as people type it, or one of Simon Tatham's game IDs. */
export function parsePosition(text: string): Result<Board> {
  const clean = cleanPosition(text);
  if (!clean.ok) return clean;
  const id = readTathamId(clean.value);
  if (!id) return spell(characterRows(clean.value), OURS);
  return id.ok ? readId(id.value) : id;
}

const rowsOf = ({ width, height, cells }: Board): string[][] =>
  Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).map(tokenOf));

export const formatPosition = (board: Board): string =>
  rowsOf(board)
    .map((row) => row.join(''))
    .join('/');
