import type { Point } from '../../../core/cell';
import { type Board, EMPTY } from '../rules/board';
import { AROUND } from './sprites';

export const travelTogether = (starts: readonly Point[] | undefined, a: number, b: number): boolean =>
  !starts || (starts[a].x === starts[b].x && starts[a].y === starts[b].y);

const SIDES = 0b0101_0101;

/** For each tile, a bit for each neighbour that it is drawn joined to: its like, unless they are travelling apart. */
export function joinsOf({ width, cells }: Board, starts?: readonly Point[]): number[] {
  return cells.map((shape, index) => {
    if (shape === EMPTY) return 0;
    let joins = 0;
    for (let place = 0; place < AROUND.length; place++) {
      const x = (index % width) + AROUND[place][0];
      const other = index + AROUND[place][0] + AROUND[place][1] * width;
      if (x < 0 || x >= width || other < 0 || other >= cells.length) continue;
      if (cells[other] === shape && travelTogether(starts, index, other)) joins |= 1 << place;
    }
    const sides = joins & SIDES;
    // A corner counts only between two joined sides.
    return sides | (joins & (sides << 1) & ((sides >> 1) | (sides << 7)));
  });
}
