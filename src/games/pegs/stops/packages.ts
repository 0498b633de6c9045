import { cellAt, contains, indexOf } from '../../../core/cell';
import { type Board, holesOf, NO_BOARD } from '../rules/board';
import { imagesOf } from './positions';

/**
 * A package is a block of pegs (`x`) that can be cleared with no other change, given a peg in one of the two cells
 * marked `c` and none in the other.
 */
export const THREE = 'cxc/.x./.x.';
export const ELL = '.x../cxc./.x../.xxx';
export const SIX = 'cxxc/.xx./.xx.';

const marked = (drawing: string, mark: string): number[][] =>
  drawing.split('/').flatMap((row, y) => Array.from(row).flatMap((cell, x) => (cell === mark ? [[x, y]] : [])));

export interface Package {
  readonly block: readonly number[];
  /** The peg that does the clearing and comes back, and the hole that it needs. */
  readonly helper: number;
  readonly space: number;
}

/** Every way that a package fits on a board. */
export function placings(board: Board, drawing: string): Package[] {
  const images = imagesOf([...marked(drawing, 'c'), ...marked(drawing, 'x')]);
  return holesOf(board)
    .map((hole) => cellAt(board, hole))
    .flatMap((origin) => images.map((image) => image.map(([x, y]) => ({ x: origin.x + x, y: origin.y + y }))))
    .filter((cells) => cells.every((cell) => contains(board, cell) && board.cells[indexOf(board, cell)] !== NO_BOARD))
    .map((cells) => cells.map((cell) => indexOf(board, cell)))
    .flatMap(([one, other, ...block]) => [
      { block, helper: one, space: other },
      { block, helper: other, space: one },
    ]);
}
