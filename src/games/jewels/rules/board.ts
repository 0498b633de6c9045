import { cellAt, type Point, type Size } from '../../../core/cell';

export const SIDE = 8;
export const AREA = SIDE * SIDE;
export const SIZE: Size = { width: SIDE, height: SIDE };
export const KINDS = 7;

/** A kind in the low three bits, plus a power. */
export type Jewel = number;
/** A cell's place in reading order. */
export type Cell = number;
export type Board = readonly Jewel[];

export const BLAST = 8;
export const CROSS = 16;
/** The kind that matches nothing. Alone, it stands for a jewel that is falling or unknown. */
export const BLANK = 7;
export const PRISM = BLAST + CROSS + BLANK;

export const kindOf = (jewel: Jewel): number => jewel & 7;
export const powerOf = (jewel: Jewel): number => jewel & ~7;
export const isSpecial = (jewel: Jewel): boolean => jewel >= BLAST;

export const specialOf = (jewel: Jewel): 'blast' | 'cross' | 'prism' =>
  jewel === PRISM ? 'prism' : powerOf(jewel) === BLAST ? 'blast' : 'cross';

export const columnOf = (cell: Cell): number => cell % SIDE;
export const rowOf = (cell: Cell): number => Math.floor(cell / SIDE);
export const pointOf = (cell: Cell): Point => cellAt(SIZE, cell);

export const CELLS: readonly Cell[] = Array.from({ length: AREA }, (_, cell) => cell);

export interface Swap {
  readonly from: Cell;
  readonly to: Cell;
}

export const areNeighbours = (a: Cell, b: Cell): boolean =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;

export function swapped(board: Board, { from, to }: Swap): Jewel[] {
  const result = board.slice();
  result[from] = board[to];
  result[to] = board[from];
  return result;
}

/** How many rows a jewel falls when these cells empty. */
export const dropOf = (cell: Cell, emptied: readonly Cell[]): number =>
  emptied.filter((other) => other > cell && columnOf(other) === columnOf(cell)).length;

/** How many of a kind lie in a row beside a cell, up to two, stopping at the edge and at the cell it came from. */
function reach(board: Board, from: Cell, to: Cell, stride: number, room: number): number {
  const kind = kindOf(board[from]);
  if (room === 0 || to + stride === from || kindOf(board[to + stride]) !== kind) return 0;
  return room > 1 && kindOf(board[to + 2 * stride]) === kind ? 2 : 1;
}

function linesUp(board: Board, from: Cell, to: Cell): boolean {
  const x = columnOf(to);
  const y = rowOf(to);
  return (
    reach(board, from, to, -1, x) + reach(board, from, to, 1, SIDE - 1 - x) >= 2 ||
    reach(board, from, to, -SIDE, y) + reach(board, from, to, SIDE, SIDE - 1 - y) >= 2
  );
}

/** A prism with anything, or any two specials, go off without a match. */
export const isCombination = (board: Board, from: Cell, to: Cell): boolean =>
  board[from] === PRISM || board[to] === PRISM || (isSpecial(board[from]) && isSpecial(board[to]));

const works = (board: Board, a: Cell, b: Cell): boolean =>
  board[a] !== BLANK &&
  board[b] !== BLANK &&
  (isCombination(board, a, b) || linesUp(board, a, b) || linesUp(board, b, a));

/** Every pair that can be swapped, once each, in reading order. */
export function findSwaps(board: Board): Swap[] {
  const swaps: Swap[] = [];
  for (let from = 0; from < AREA; from++) {
    if (columnOf(from) < SIDE - 1 && works(board, from, from + 1)) swaps.push({ from, to: from + 1 });
    if (from + SIDE < AREA && works(board, from, from + SIDE)) swaps.push({ from, to: from + SIDE });
  }
  return swaps;
}

export const includesSwap = (swaps: readonly Swap[], { from, to }: Swap): boolean =>
  swaps.some((swap) => swap.from === Math.min(from, to) && swap.to === Math.max(from, to));
