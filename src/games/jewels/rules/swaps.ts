import {
  AREA,
  BLANK,
  type Board,
  type Cell,
  columnOf,
  isSpecial,
  kindOf,
  PRISM,
  rowOf,
  SIDE,
  type Swap,
} from './board';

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
