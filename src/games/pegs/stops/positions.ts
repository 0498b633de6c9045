import { unwrap } from '../../../core/result';
import { Layout } from '../coach/solver/layout';
import { type Board, HOLE, holesOf, type Jump, PEG } from '../rules/board';
import { parsePosition } from '../rules/notation';

export const boardOf = (position: string): Board => unwrap(parsePosition(position));

export const shapeOf = ({ cells, width }: Board): string => `${width} ${cells.replaceAll(PEG, HOLE)}`;

export const withPegs = (board: Board, pegs: readonly number[]): Board => ({
  ...board,
  cells: Array.from(board.cells, (cell, at) => (pegs.includes(at) ? PEG : cell.replace(PEG, HOLE))).join(''),
});

const layouts = new Map<string, Layout>();

/** Remembered, since the same few shapes are asked for very often. */
export function layoutOf(board: Board): Layout {
  const layout = layouts.get(shapeOf(board)) ?? new Layout(board);
  layouts.set(shapeOf(board), layout);
  return layout;
}

export const linesOf = (board: Board): readonly Jump[] => layoutOf(board).jumps;

/** The cell across the upright line through the board's middle. */
export function mirrorOf({ width, lattice }: Board, cell: number): number {
  const x = cell % width;
  const y = Math.floor(cell / width);
  return y * width + (lattice === 'triangle' ? y : width - 1) - x;
}

export const isSymmetric = (board: Board): boolean =>
  holesOf(board).every((cell) => board.cells[cell] === board.cells[mirrorOf(board, cell)]) ||
  board.cells === Array.from(board.cells).reverse().join('');

/** Cells as they are after each turn and reflection of the grid, with the first at the origin. */
export function imagesOf(points: readonly (readonly number[])[]): number[][][] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((turn) =>
    points
      .map(([x, y]) => [x - points[0][0], y - points[0][1]])
      .map(([x, y]) => (turn & 4 ? [y, x] : [x, y]))
      .map(([x, y]) => [turn & 1 ? -x : x, turn & 2 ? -y : y]),
  );
}
