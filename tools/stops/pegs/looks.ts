import { type Board, holesOf, PEG, pegsOf } from '../../../src/games/pegs/rules/board';
import { imagesOf, isSymmetric, linesOf, shapeOf } from './positions';

/** Higher for a figure that is symmetric, hangs together and fills its board, on a shape that has been little used. */
export function looksOf(board: Board, chosen: readonly Board[]): number {
  const pegs = pegsOf(board);
  const pairs = linesOf(board).filter(({ from, over }) => board.cells[from] === PEG && board.cells[over] === PEG);
  const together = new Set(pairs.flatMap(({ from, over }) => [from, over])).size / pegs.length;
  const repeats = chosen.slice(-12).filter((other) => shapeOf(other) === shapeOf(board)).length;
  return Number(isSymmetric(board)) + together / 2 + pegs.length / holesOf(board).length - 0.6 * repeats;
}

/** Whether all pegs but one or two can be laid on the other's, by turning, reflecting and sliding. */
export function areTwins(one: Board, other: Board): boolean {
  const [mine, theirs] = [one, other].map((board) =>
    pegsOf(board).map((peg) => [peg % board.width, Math.floor(peg / board.width)]),
  );
  const needed = Math.max(mine.length, theirs.length) - Math.floor(mine.length / 7);
  if (one.lattice !== other.lattice || Math.min(mine.length, theirs.length) < needed) return false;
  return imagesOf(mine).some((image) => {
    const shifts = image.flatMap(([x, y]) => theirs.map(([across, down]) => 100 * (across - x) + down - y));
    return shifts.some((shift) => shifts.filter((same) => same === shift).length >= needed);
  });
}
