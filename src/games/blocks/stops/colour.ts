import type { Random } from '../../../core/random';
import { cellsOf, KINDS, type Piece } from '../rules/pieces';
import { WIDTH } from '../rules/stack';

/** A filled cell that has no colour yet. */
export const PLAIN = 'x';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Colours a drawing's plain cells as whole pieces, or what clears might have left of them, as in a real game. */
export function colour(drawing: string, random: Random): string {
  const grid = drawing
    .split('/')
    .map((row) => row.split(''))
    .reverse();
  const pieces: Piece[] = KINDS.flatMap((kind) =>
    Array.from({ length: 4 * (WIDTH + 2) * (grid.length + 3) }, (_, index) => ({
      kind,
      turn: index % 4,
      x: ((index >> 2) % (WIDTH + 2)) - 2,
      y: Math.floor((index >> 2) / (WIDTH + 2)),
    })),
  );
  const shuffled = random.shuffled(pieces);
  for (let size = 4; size > 0; size--) {
    for (const piece of shuffled) {
      const cells = cellsOf(piece).filter(({ x, y }) => grid[y]?.[x] === PLAIN);
      const touchesKin = cells.some(({ x, y }) =>
        SIDES.some(([right, up]) => grid[y + up]?.[x + right] === piece.kind),
      );
      if (cells.length === size && !touchesKin) for (const { x, y } of cells) grid[y][x] = piece.kind;
    }
  }
  return grid
    .map((row) => row.join(''))
    .reverse()
    .join('/');
}
