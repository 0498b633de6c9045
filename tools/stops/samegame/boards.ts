import type { Random } from '../../../src/core/random';
import { type Board, countShapes, EMPTY } from '../../../src/games/samegame/rules/board';
import type { RegionPlan } from './regions';

/** A random board with the plan's outline. Undefined if a shape is missing or has too few tiles. */
export function drawBoard(plan: string, region: RegionPlan, random: Random): Board | undefined {
  const [outline, count, symmetry] = plan.split(' ');
  const [columns, rows] = outline.split('x').map(Number);
  const heights = rows ? Array<number>(columns).fill(rows) : Array.from(outline, Number);
  const width = heights.length;
  const height = Math.max(...heights);
  const shapes = random.shuffled([0, 1, 2, 3, 4]).slice(0, Number(count));
  const common = region.hasRareShape ? shapes.slice(0, -1) : shapes;
  const bag = common.flatMap((shape, rank) => Array<number>(rank === 0 ? 10 * (region.bias ?? 1) : 10).fill(shape));
  const drawn = Array.from({ length: width * height }, (_, index) =>
    height - Math.floor(index / width) > heights[index % width] ? EMPTY : random.pick(bag),
  );
  if (region.hasRareShape) {
    const filled = [...drawn.keys()].filter((index) => drawn[index] !== EMPTY);
    for (const index of random.shuffled(filled).slice(0, 2 + random.below(2))) drawn[index] = shapes[common.length];
  }
  const cells = drawn.map((shape, index) => {
    const x = index % width;
    return symmetry && x >= width / 2 ? drawn[index - x + (width - 1 - x)] : shape;
  });
  const board = { width, height, cells };
  const counts = countShapes(board);
  const least = Math.max(2, Math.floor(heights.reduce((a, b) => a + b) / (2 * shapes.length)));
  const isFair = shapes.every((shape) => (counts.get(shape) ?? 0) >= (common.includes(shape) ? least : 2));
  return isFair ? board : undefined;
}
