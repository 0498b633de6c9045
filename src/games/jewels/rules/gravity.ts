import { AREA, type Board, type Cell, columnOf, EMPTY, HOLE, isLoose, type Jewel, SIDE } from './board';
import type { Wave } from './wave';

/** For each cell that something fell into, the cells that it came by. A new jewel starts above the board. */
export type Routes = (Cell[] | undefined)[];

/** The first cell above this one that holds something else. It is negative if there is none. */
function above(board: Board, cell: Cell, skipped: Jewel): Cell {
  let other = cell - SIDE;
  while (other >= 0 && board[other] === skipped) other -= SIDE;
  return other;
}

/** New jewels enter at the highest cell of each column. */
const isInlet = (board: Board, cell: Cell): boolean => above(board, cell, HOLE) < 0;

/** What moves into a gap next: the piece above it or, under a crate or a hole, one at rest diagonally above. */
function sourceOf(board: Board, gap: Cell): Cell | undefined {
  if (isLoose(board[gap - SIDE])) return gap - SIDE;
  const roof = above(board, gap, EMPTY);
  if (roof < 0 || isLoose(board[roof]) || isInlet(board, roof + SIDE)) return undefined;
  return [gap - SIDE - 1, gap - SIDE + 1].find(
    (cell) => Math.abs(columnOf(cell) - columnOf(gap)) === 1 && isLoose(board[cell]) && board[cell + SIDE] !== EMPTY,
  );
}

/**
 * The board once a wave has gone and the rest has fallen. Each column draws its new jewels lowest first. Every step
 * moves a piece down a row, so it ends, and only cells that nothing can reach stay empty. It fills in `routes` if given.
 */
export function collapse(before: Board, wave: Wave, draw: (column: number) => Jewel, routes?: Routes): Jewel[] {
  const board = before.slice();
  for (const cell of wave.emptied) board[cell] = EMPTY;
  for (const { cell, jewel } of wave.specials) board[cell] = jewel;
  const entered = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (let gap = AREA - 1; gap >= 0; gap--) {
      if (board[gap] !== EMPTY) continue;
      const isNew = isInlet(board, gap);
      const from = isNew ? gap - SIDE * ++entered[columnOf(gap)] : sourceOf(board, gap);
      if (from === undefined) continue;
      hasMoved = true;
      board[gap] = isNew ? draw(columnOf(gap)) : board[from];
      if (routes) routes[gap] = [...(routes[from] ?? [from]), gap];
      if (isNew) continue;
      board[from] = EMPTY;
      if (routes) routes[from] = undefined;
    }
  }
  return board;
}
