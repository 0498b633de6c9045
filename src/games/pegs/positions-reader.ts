import { cellName, parseCell } from '../../core/cell';
import type { Tokens } from '../../core/contract/positions';
import {
  charactersOf,
  cleanPosition,
  evenRows,
  readRows,
  readTathamId,
  tathamRows,
} from '../../core/exchange/position-text';
import { excerpt, ok, type Result } from '../../core/result';
import { type Board, HOLE, NO_BOARD, PEG } from './rules/board';
import { err, parsePosition } from './rules/notation';
import { notationOf, type Spelling, spellingOf, TATHAM } from './spelling';

/** Follows the symbol in the goal hole's token, as in `o*`. */
export const GOAL = '*';

const FINISH = /finish(?:[\s=:,;|]|at|in|on)*([a-z] ?\d+)\.?|finish\s*[=:]\s*(\S*)/;
/** No board, in a program's list of numbers. */
const MINUS_ONE = /(^|[\s,;|[])-1(?=[\s,;|\]]|$)/g;
const TRIANGLE = /^.*triangle\s*:/m;

/** Messages name the first symbol of each kind. */
function spell(rows: Result<string[][]>, given?: Spelling): Result<string[][]> {
  if (!rows.ok) return rows;
  const symbols = given ?? spellingOf(rows.value);
  const tokenOf = (symbol: string): string =>
    [PEG, HOLE, NO_BOARD][symbols.findIndex((all) => Array.from(all).includes(symbol))];
  const stray = rows.value.flat().find((symbol) => !tokenOf(symbol));
  const [peg, hole, none] = symbols.map((all) => Array.from(all)[0]);
  return stray
    ? err('badMark', { text: excerpt(stray), peg, hole, none })
    : ok(rows.value.map((row) => row.map(tokenOf)));
}

/** A row may be padded with no board. */
function triangleRows(padded: string[][]): Result<string[][]> {
  const rows = padded.map((row, y) => (row.length === y + 1 ? row : row.filter((token) => token !== NO_BOARD)));
  const wrong = rows.findIndex((row, y) => row.length !== y + 1);
  return wrong < 0 ? ok(rows) : err('unevenTriangle', { row: wrong + 1, holes: rows[wrong].length });
}

function readCells(text: string): Result<string[][]> {
  const id = readTathamId(text);
  if (id) return id.ok ? spell(tathamRows(id.value, charactersOf(id.value.cells)), TATHAM) : id;
  const drawing = text.replace(TRIANGLE, '').replace(MINUS_ONE, `$1${NO_BOARD}`);
  const rows = spell(readRows(drawing, notationOf(drawing)));
  if (!rows.ok) return rows;
  const [first, second, third] = rows.value;
  const isTriangle = TRIANGLE.test(text) || (third && first.length === 1 && second.length === 2);
  return isTriangle ? triangleRows(rows.value) : evenRows(rows.value);
}

export function split(typed: string): Result<Tokens> {
  const text = cleanPosition(typed);
  if (!text.ok) return text;
  const finish = FINISH.exec(text.value);
  const rows = readCells(text.value.replace(FINISH, ''));
  if (!rows.ok || !finish) return rows;
  const name = (finish[1] ?? finish[2]).replace(' ', '');
  const cell = parseCell(name);
  if (!cell || (rows.value[cell.y]?.[cell.x] ?? NO_BOARD) === NO_BOARD)
    return err('badFinish', { text: excerpt(name) });
  rows.value[cell.y][cell.x] += GOAL;
  return rows;
}

export function join(rows: Tokens): string {
  const isTriangle = rows[0].length < rows[rows.length - 1].length;
  const cells = rows.map((row) => row.join('').replace(GOAL, '')).join('/');
  const goals = rows.flatMap((row, y) => row.flatMap((token, x) => (token.endsWith(GOAL) ? [cellName({ x, y })] : [])));
  return `${isTriangle ? 'triangle:' : ''}${cells}${goals.length > 0 ? ` finish=${goals[0]}` : ''}`;
}

/** Reads a position as people type it, or one of Simon Tatham's game IDs. */
export function readPosition(typed: string): Result<Board> {
  const rows = split(typed);
  return rows.ok ? parsePosition(join(rows.value)) : rows;
}
