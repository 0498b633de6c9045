import type { State } from '../rules';
import { type Board, holesOf, PEG, pegsOf } from '../rules/board';
import { imagesOf, isSymmetric, linesOf, shapeOf } from './positions';

/** So few make only a handful of figures, and it is the board's edges that make the puzzle. */
const FEW_PEGS = 6;

/** Higher for a figure that is symmetric, hangs together and fills its board. */
export function looksOf(board: Board): number {
  const pegs = pegsOf(board);
  const pairs = linesOf(board).filter(({ from, over }) => board.cells[from] === PEG && board.cells[over] === PEG);
  const together = new Set(pairs.flatMap(({ from, over }) => [from, over])).size / pegs.length;
  return Number(isSymmetric(board)) + together + pegs.length / holesOf(board).length;
}

/** Whether all pegs but one in nine can be laid on the other's, by turning, reflecting and sliding. */
export function areAlike(one: State, other: State): boolean {
  const sizes = [one.pegs, other.pegs];
  const needed = Math.max(...sizes) - Math.floor(one.pegs / 9);
  if (one.lattice !== other.lattice || Math.min(...sizes) < needed) return false;
  if (one.pegs <= FEW_PEGS && shapeOf(one) !== shapeOf(other)) return false;
  const [mine, theirs] = [one, other].map((board) =>
    pegsOf(board).map((peg) => [peg % board.width, Math.floor(peg / board.width)]),
  );
  return imagesOf(mine).some((image) => {
    // How many pegs meet after each slide.
    const met = new Map<number, number>();
    for (const [x, y] of image) {
      for (const [across, down] of theirs) {
        const slide = 100 * (across - x) + down - y;
        met.set(slide, (met.get(slide) ?? 0) + 1);
      }
    }
    return Math.max(...met.values()) >= needed;
  });
}
