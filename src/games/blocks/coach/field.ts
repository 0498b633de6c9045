import { cellsOf, KINDS, type Kind, type Piece, shapeOf } from '../rules/pieces';
import { EMPTY, type Stack, WIDTH } from '../rules/stack';

/** A stack as one word a column, with bit 0 on the floor. No stack is more than 23 rows high. */
export type Field = Int32Array;

/** A piece in one of its turns, as a word for each of its columns. */
interface PieceMask {
  readonly columns: Int32Array;
  /** The lowest bit set in each column. */
  readonly bottoms: Int32Array;
}

export const heightOf = (column: number): number => 32 - Math.clz32(column);

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x5555_5555);
  const nibbles = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}

function columnsOf(kind: Kind, turn: number): number[] {
  const cells = shapeOf(kind, turn);
  const bottom = Math.max(...cells.map(({ y }) => y));
  const columns = [0, 0, 0, 0];
  for (const { x, y } of cells) columns[x] |= 1 << (bottom - y);
  return columns.filter((column) => column !== 0);
}

function masksOf(kind: Kind): PieceMask[] {
  const turns = [0, 1, 2, 3].map((turn) => columnsOf(kind, turn));
  return [...new Map(turns.map((columns) => [columns.join(), columns])).values()].map((columns) => ({
    columns: Int32Array.from(columns),
    bottoms: Int32Array.from(columns, (column) => heightOf(column & -column) - 1),
  }));
}

export const MASKS = Object.fromEntries(KINDS.map((kind) => [kind, masksOf(kind)]));

export function fieldOf(stack: Stack): Field {
  const field = new Int32Array(WIDTH);
  for (let y = 0; y < stack.length; y++) {
    for (let x = 0; x < WIDTH; x++) if (stack[y][x] !== EMPTY) field[x] |= 1 << y;
  }
  return field;
}

export function copyField(from: Field, to: Field): void {
  for (let x = 0; x < WIDTH; x++) to[x] = from[x];
}

/** Returns how many rows went. */
function clearRows(field: Field): number {
  let full = field[0];
  for (let x = 1; x < WIDTH && full !== 0; x++) full &= field[x];
  let lines = 0;
  for (; full !== 0; lines++) {
    const below = (1 << (heightOf(full) - 1)) - 1;
    for (let x = 0; x < WIDTH; x++) field[x] = (field[x] & below) | ((field[x] >>> 1) & ~below);
    full &= below;
  }
  return lines;
}

/** Locks a piece where it is. Returns the rows cleared. */
export function lockPiece(field: Field, piece: Piece): number {
  for (const { x, y } of cellsOf(piece)) field[x] |= 1 << y;
  return clearRows(field);
}

/** Whether a mask dropped here would cover no gap. */
export function sitsFlush(field: Field, { bottoms }: PieceMask, left: number): boolean {
  const row = heightOf(field[left]) - bottoms[0];
  let misfit = 0;
  for (let x = 1; x < bottoms.length; x++) misfit |= row ^ (heightOf(field[left + x]) - bottoms[x]);
  return misfit === 0;
}

/** Drops a mask from above the stack, with its left side in column `left`. Returns the rows cleared. */
export function dropMask(field: Field, { columns, bottoms }: PieceMask, left: number): number {
  let row = 0;
  for (let x = 0; x < columns.length; x++) row = Math.max(row, heightOf(field[left + x]) - bottoms[x]);
  for (let x = 0; x < columns.length; x++) field[left + x] |= columns[x] << row;
  return clearRows(field);
}
