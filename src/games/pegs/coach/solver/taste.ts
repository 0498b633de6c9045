import type { Point } from '../../../../core/cell';
import { Random } from '../../../../core/random';
import type { Layout } from './layout';

/** What a beam search prefers, as whole-number costs: pegs that are near the middle and the goal, and together. */
export interface Taste {
  /** For each line, how a jump changes the cost of where the pegs stand. */
  readonly shifts: Int32Array;
  /** Taken off the cost for each pair of pegs side by side. */
  readonly cohesion: number;
}

function middleOf(places: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return { x: mean('x'), y: mean('y') };
}

/** No one taste suits every position, so each attempt has its own. */
export function tasteFor(layout: Layout, goal: readonly number[], attempt: number): Taste {
  const random = new Random(attempt);
  const between = (low: number, high: number): number => low + ((high - low) * random.below(1000)) / 1000;
  const middle = middleOf(layout.places);
  const end = goal.length > 0 ? middleOf(goal.map((hole) => layout.places[hole])) : middle;
  const pull = between(0, 0.6);
  const focus = { x: middle.x + pull * (end.x - middle.x), y: middle.y + pull * (end.y - middle.y) };
  const cornerCost = between(0, 40);
  const costs = layout.places.map(({ x, y }, hole) => {
    // A peg that cannot be jumped must move itself, and is the likeliest to be left behind.
    const isCorner = !layout.lines.some(({ over }) => over === hole);
    return Math.round(4 * ((x - focus.x) ** 2 + (y - focus.y) ** 2) + (isCorner ? cornerCost : 0) + between(0, 6));
  });
  return {
    shifts: Int32Array.from(layout.lines, ({ from, over, to }) => costs[to] - costs[from] - costs[over]),
    cohesion: Math.round(between(4, 24)),
  };
}
