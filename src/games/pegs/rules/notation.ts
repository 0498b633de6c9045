import { contains, indexOf, parseCell } from '../../../core/cell';
import type { Move } from '../../../core/contract/rules';
import {
  characterRows,
  charactersOf,
  cleanPosition,
  readTathamId,
  tathamRows,
} from '../../../core/exchange/position-text';
import { ok, type Result } from '../../../core/result';
import { quoted } from '../../../text/format';
import { type Board, HOLE, holeName, type Jump, NO_BOARD, PEG } from './board';
import { err } from './errors';

export const LONGEST_SIDE = 13;
export const MOST_HOLES = 96;

const OUR_MARKS: Readonly<Record<string, string>> = { x: PEG, o: HOLE, '#': NO_BOARD };
const TATHAM_MARKS: Readonly<Record<string, string>> = { p: PEG, h: HOLE, o: NO_BOARD };

function boardOf(rows: Result<string[][]>, lattice: Board['lattice'], marks: typeof OUR_MARKS): Result<Board> {
  if (!rows.ok) return rows;
  const [width, height] = [rows.value[0].length, rows.value.length];
  if (Math.max(width, height) > LONGEST_SIDE) {
    return err(`The board is too large: it is ${width} × ${height}, and the limit is ${LONGEST_SIDE} a side.`);
  }
  const stray = rows.value.flat().find((mark) => !Object.hasOwn(marks, mark));
  const [peg, hole, none] = Object.keys(marks);
  if (stray)
    return err(
      `${quoted(stray)} is not part of a board. Use ${peg} for a peg, ${hole} for a hole and ${none} for no board.`,
    );
  const cells = rows.value.flatMap((row) => row.map((mark) => marks[mark])).join('');
  const holes = cells.replaceAll(NO_BOARD, '').length;
  if (holes > MOST_HOLES) return err(`The board is too large: it has ${holes} holes, and the limit is ${MOST_HOLES}.`);
  return cells.includes(PEG) ? ok({ width, height, lattice, cells, finish: undefined }) : err('The board has no pegs.');
}

function triangleRows(text: string): Result<string[][]> {
  const rows = text
    .split(/[/\r\n]/)
    .map((row) => charactersOf(row.replaceAll(NO_BOARD, '')))
    .filter((row) => row.length > 0);
  if (rows.length === 0) return err('The triangle is empty.');
  const wrong = rows.findIndex((row, y) => row.length !== y + 1);
  if (wrong >= 0)
    return err(
      `The rows are uneven: row ${wrong + 1} of a triangle needs ${wrong + 1} holes, not ${rows[wrong].length}.`,
    );
  return ok(rows.map((row) => [...row, ...Array<string>(rows.length - row.length).fill(NO_BOARD)]));
}

function readCells(text: string): Result<Board> {
  const id = readTathamId(text);
  if (id) return id.ok ? boardOf(tathamRows(id.value, charactersOf(id.value.cells)), 'square', TATHAM_MARKS) : id;
  const triangle = /^triangle\s*:(.*)$/s.exec(text);
  return triangle
    ? boardOf(triangleRows(triangle[1]), 'triangle', OUR_MARKS)
    : boardOf(characterRows(text), 'square', OUR_MARKS);
}

function withFinish(board: Board, name: string): Result<Board> {
  const cell = parseCell(name);
  if (!cell || !contains(board, cell) || board.cells[indexOf(board, cell)] === NO_BOARD) {
    return err(`The finish, ${quoted(name)}, is not a hole on this board.`);
  }
  return ok({ ...board, finish: indexOf(board, cell) });
}

export function parsePosition(typed: string): Result<Board> {
  const text = cleanPosition(typed);
  if (!text.ok) return text;
  const [cells, ...finish] = text.value.split(/finish\s*[=:]?/);
  const board = readCells(cells.trim());
  return board.ok && finish.length > 0 ? withFinish(board.value, charactersOf(finish.join('')).join('')) : board;
}

export function formatPosition(board: Board): string {
  const { width, height, lattice, cells, finish } = board;
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, y * width + (lattice === 'triangle' ? y + 1 : width)),
  );
  return `${lattice === 'triangle' ? 'triangle:' : ''}${rows.join('/')}${finish === undefined ? '' : ` finish=${holeName(board, finish)}`}`;
}

export const formatJump = (board: Board, { from, to }: Jump): Move => `${holeName(board, from)}-${holeName(board, to)}`;
