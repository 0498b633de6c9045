import type { Random } from '../../../core/random';
import { type Board, countShapes, EMPTY } from '../rules/board';

export interface BoardPlan {
  readonly heights: readonly number[];
  readonly shapes: number;
  readonly isMirrored?: boolean;
  /** How many times as common as another the first shape is. */
  readonly bias?: number;
  /** Whether the last shape has only two or three tiles. */
  readonly hasRareShape?: boolean;
}

/** How far a column rises above the lowest, by its distance from the middle and from the nearer side. */
const SKYLINES: readonly ((middle: number, side: number, x: number) => number)[] = [
  () => 0,
  (_, side) => side,
  (_, side) => Math.min(2, 2 * side),
  (_, side) => Math.min(1, side),
  (middle) => middle,
  (_, side) => (side === 0 ? 2 : 0),
  (_, side) => (side % 2 === 0 ? 2 : 0),
  (_, side) => side % 2,
  (middle) => (middle === 0 ? 2 : 0),
  (_, __, x) => x,
  (_, __, x) => -x,
];

/** The columns' heights for about this many tiles: a block, a hill, a valley, towers, battlements or stairs. */
export function outlineFor(tiles: number, random: Random): number[] {
  const width = Math.round(Math.sqrt(tiles)) + random.below(2);
  const skyline = random.pick(SKYLINES);
  const rises = Array.from({ length: width }, (_, x) =>
    skyline(Math.floor(Math.abs(x - (width - 1) / 2)), Math.min(x, width - 1 - x), x),
  );
  const base = Math.round((tiles - rises.reduce((a, b) => a + b)) / width);
  return rises.map((rise) => Math.max(1, base + rise));
}

/** A random board with the plan's outline. Undefined if a shape is missing or has too few tiles. */
export function drawBoard(plan: BoardPlan, random: Random): Board | undefined {
  const { heights, bias = 1, hasRareShape } = plan;
  const width = heights.length;
  const height = Math.max(...heights);
  const shapes = random.shuffled([0, 1, 2, 3, 4]).slice(0, plan.shapes);
  const common = hasRareShape ? shapes.slice(0, -1) : shapes;
  const bag = common.flatMap((shape, rank) => Array<number>(rank === 0 ? 10 * bias : 10).fill(shape));
  const drawn = Array.from({ length: width * height }, (_, index) =>
    height - Math.floor(index / width) > heights[index % width] ? EMPTY : random.pick(bag),
  );
  if (hasRareShape) {
    const filled = [...drawn.keys()].filter((index) => drawn[index] !== EMPTY);
    for (const index of random.shuffled(filled).slice(0, 2 + random.below(2))) drawn[index] = shapes[common.length];
  }
  const isMirrored = plan.isMirrored && heights[0] === heights[width - 1];
  const cells = drawn.map((shape, index) => {
    const x = index % width;
    return isMirrored && x >= width / 2 ? drawn[index - x + (width - 1 - x)] : shape;
  });
  const board = { width, height, cells };
  const counts = countShapes(board);
  const least = Math.max(2, Math.floor(heights.reduce((a, b) => a + b) / (2 * shapes.length)));
  const isFair = shapes.every((shape) => (counts.get(shape) ?? 0) >= (common.includes(shape) ? least : 2));
  return isFair ? board : undefined;
}

/** Whether two boards have one outline, and differ in under a fifth of their tiles once shapes are renamed. */
export function areAlike(one: Board, other: Board): boolean {
  if (one.width !== other.width || one.height !== other.height) return false;
  const { width, cells } = other;
  const mirrored = cells.map((_, index) => cells[index + width - 1 - 2 * (index % width)]);
  return [cells, mirrored].some((theirs) => {
    if (one.cells.some((shape, index) => (shape === EMPTY) !== (theirs[index] === EMPTY))) return false;
    const counts = countShapes(one);
    let alike = 0;
    for (const shape of counts.keys()) {
      const under = theirs.filter((_, index) => one.cells[index] === shape);
      alike += Math.max(...countShapes({ ...other, cells: under }).values());
    }
    return alike > 0.8 * [...counts.values()].reduce((a, b) => a + b);
  });
}
