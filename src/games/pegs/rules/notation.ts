import type { Move } from '../../../core/contract/rules';
import {
  characterRows,
  charactersOf,
  cleanPosition,
  readTathamId,
  tathamRows,
} from '../../../core/exchange/position-text';
import { errorsFrom, excerpt, ok, type Result } from '../../../core/result';
import type * as messages from '../locales/errors';
import { type Board, HOLE, holeName, holesOf, type Jump, NO_BOARD, PEG } from './board';

const err = errorsFrom<typeof messages>('pegs');

const LONGEST_SIDE = 13;
const MOST_HOLES = 96;

const OUR_MARKS: Readonly<Record<string, string>> = { x: PEG, o: HOLE, '#': NO_BOARD };
const TATHAM_MARKS: Readonly<Record<string, string>> = { p: PEG, h: HOLE, o: NO_BOARD };

function boardOf(rows: Result<string[][]>, lattice: Board['lattice'], marks: typeof OUR_MARKS): Result<Board> {
  if (!rows.ok) return rows;
  const [width, height] = [rows.value[0].length, rows.value.length];
  if (Math.max(width, height) > LONGEST_SIDE) return err('tooWide', { width, height, limit: LONGEST_SIDE });
  const stray = rows.value.flat().find((mark) => !Object.hasOwn(marks, mark));
  const [peg, hole, none] = Object.keys(marks);
  if (stray) return err('badMark', { text: stray, peg, hole, none });
  const cells = rows.value.flatMap((row) => row.map((mark) => marks[mark])).join('');
  const holes = cells.replaceAll(NO_BOARD, '').length;
  if (holes > MOST_HOLES) return err('tooManyHoles', { holes, limit: MOST_HOLES });
  return cells.includes(PEG) ? ok({ width, height, lattice, cells, finish: undefined }) : err('noPegs');
}

function triangleRows(text: string): Result<string[][]> {
  const rows = text
    .split(/[/\r\n]/)
    .map((row) => charactersOf(row.replaceAll(NO_BOARD, '')))
    .filter((row) => row.length > 0);
  if (rows.length === 0) return err('emptyTriangle');
  const wrong = rows.findIndex((row, y) => row.length !== y + 1);
  if (wrong >= 0) return err('unevenTriangle', { row: wrong + 1, holes: rows[wrong].length });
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
  const finish = holesOf(board).find((hole) => holeName(board, hole) === name);
  return finish === undefined ? err('badFinish', { text: excerpt(name) }) : ok({ ...board, finish });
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
