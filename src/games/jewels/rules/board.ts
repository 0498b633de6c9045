import type { Point, Size } from '../../../core/cell';

export const SIDE = 8;
export const AREA = SIDE * SIDE;
export const SIZE: Size = { width: SIDE, height: SIDE };
export const KINDS = 7;

/** A kind in the low three bits, plus a power. A negative value is something other than a jewel. */
export type Jewel = number;
/** A cell's place in reading order. */
export type Cell = number;
export type Board = readonly Jewel[];

export const BLAST = 8;
export const CROSS = 16;
/** The kind that matches nothing. Alone, it stands for a jewel that is falling or unknown. */
export const BLANK = 7;
export const PRISM = BLAST + CROSS + BLANK;

// These are all of the blank kind, so they never match.
export const EMPTY = -1;
export const LUGGAGE = -9;
export const CRATE = -17;
export const STRONG_CRATE = -25;
/** No part of the board. A board smaller than 8 × 8 is padded with holes to its right and below. */
export const HOLE = -33;
export const IVY = -41;

export const isJewel = (jewel: Jewel): boolean => jewel >= 0;
export const isCrate = (jewel: Jewel): boolean => jewel === CRATE || jewel === STRONG_CRATE;
/** Whether it stays where it is until a match beside it breaks it. */
export const isFixed = (jewel: Jewel): boolean => isCrate(jewel) || jewel === IVY;
/** Whether it falls and can be swapped. */
export const isLoose = (jewel: Jewel): boolean => jewel >= 0 || jewel === LUGGAGE;

export const kindOf = (jewel: Jewel): number => jewel & 7;
export const powerOf = (jewel: Jewel): number => jewel & ~7;
export const isSpecial = (jewel: Jewel): boolean => jewel >= BLAST;

export function specialOf(jewel: Jewel): 'blast' | 'cross' | 'prism' {
  if (jewel === PRISM) return 'prism';
  return powerOf(jewel) === BLAST ? 'blast' : 'cross';
}

// These hold for the negative cells above the board too, where new jewels start.
export const columnOf = (cell: Cell): number => cell & 7;
export const rowOf = (cell: Cell): number => cell >> 3;
export const pointOf = (cell: Cell): Point => ({ x: columnOf(cell), y: rowOf(cell) });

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

/** How many of a kind lie in a row beside a cell, up to two, stopping at the edge and at the cell it came from. */
function reach(board: Board, from: Cell, to: Cell, stride: number, room: number): number {
  const kind = kindOf(board[from]);
  if (room === 0 || to + stride === from || kindOf(board[to + stride]) !== kind) return 0;
  return room > 1 && kindOf(board[to + 2 * stride]) === kind ? 2 : 1;
}

function linesUp(board: Board, from: Cell, to: Cell): boolean {
  if (kindOf(board[from]) === BLANK) return false;
  const x = columnOf(to);
  const y = rowOf(to);
  return (
    reach(board, from, to, -1, x) + reach(board, from, to, 1, SIDE - 1 - x) >= 2 ||
    reach(board, from, to, -SIDE, y) + reach(board, from, to, SIDE, SIDE - 1 - y) >= 2
  );
}

/** A prism with any jewel, or any two specials, go off without a match. */
export const isCombination = (board: Board, from: Cell, to: Cell): boolean =>
  (board[from] === PRISM && isJewel(board[to])) ||
  (board[to] === PRISM && isJewel(board[from])) ||
  (isSpecial(board[from]) && isSpecial(board[to]));

export const canSwap = (jewel: Jewel): boolean => jewel !== BLANK && isLoose(jewel);

const works = (board: Board, a: Cell, b: Cell): boolean =>
  canSwap(board[a]) &&
  canSwap(board[b]) &&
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
