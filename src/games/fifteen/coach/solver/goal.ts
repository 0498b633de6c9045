import { type Board, DIRECTIONS, GAP, goalOf, type Path, parsePath } from '../../rules/board';
import { distancesOf } from './bound';
import { sourcesOf } from './edges';
import type { Plan } from './plans';

const MIN_WIDTH = 32;
const MAX_WIDTH = 32_768;
const WIDENING = 4;
const NODES_PER_SLICE = 1024;
const UNSEEN = 255;

/** At `(gap * cells + a) * cells + b`, the fewest moves that bring two tiles home from `a` and `b`. They may be one. */
function pairDistances(sources: Int8Array, homeA: number, homeB: number): Uint8Array {
  const count = sources.length / 4;
  const distances = new Uint8Array(count ** 3).fill(UNSEEN);
  const queue: number[] = [];
  const visit = (gap: number, a: number, b: number, distance: number): void => {
    const code = (gap * count + a) * count + b;
    if (distances[code] !== UNSEEN) return;
    distances[code] = distance;
    queue.push(code);
  };
  for (let gap = 0; gap < count; gap++) if (gap !== homeA && gap !== homeB) visit(gap, homeA, homeB, 0);
  for (const code of queue) {
    const gap = Math.floor(code / count / count);
    const a = Math.floor(code / count) % count;
    const b = code % count;
    for (let slot = gap * 4; slot < gap * 4 + 4; slot++) {
      const source = sources[slot];
      if (source >= 0) visit(source, a === source ? gap : a, b === source ? gap : b, distances[code] + 1);
    }
  }
  return distances;
}

/** All that matters of a position: the gap's cell and then each goal tile's, a character each. */
export type Cells = string;

export const cellsOf = (board: Board): Cells =>
  String.fromCharCode(...[GAP, ...goalOf(board)].map((tile) => board.tiles.indexOf(tile)));

/** No solution is shorter than `least`. A lower `rank` looks nearer the goal, and 0 is the goal. */
type Estimate = (cells: Cells) => { readonly least: number; readonly rank: number };

function estimatorFor(board: Board, sources: Int8Array): Estimate {
  const goal = goalOf(board);
  const count = board.tiles.length;
  const steps = distancesOf(board);
  // Each tile with the next, so the last two of a row are seen to need each other.
  const pairs = goal.map((tile, n) => pairDistances(sources, tile - 1, goal[(n + 1) % goal.length] - 1));
  return (cells) => {
    let longest = 0;
    let sum = 0;
    let walk = 0;
    for (let n = 0; n < goal.length; n++) {
      const a = cells.charCodeAt(n + 1);
      const b = cells.charCodeAt(((n + 1) % goal.length) + 1);
      const distance = pairs[n][(cells.charCodeAt(0) * count + a) * count + b];
      longest = Math.max(longest, distance);
      sum += distance;
      walk += steps[goal[n] * count + a];
    }
    return { least: Math.max(longest, walk), rank: sum };
  };
}

interface BeamNode {
  readonly cells: Cells;
  readonly rank: number;
  readonly path: string;
}

export const afterSlide = (cells: Cells, source: string): Cells => source + cells.slice(1).replace(source, cells[0]);

/** Looks for a plan shorter than `best`, breadth first. If no level outgrew the width, the answer is the shortest. */
function* searchBeam(board: Board, estimate: Estimate, width: number, best: Plan): Generator<Plan, Plan> {
  const sources = sourcesOf(board);
  const start = cellsOf(board);
  const seen = new Set([start]);
  let level: BeamNode[] = [{ cells: start, rank: 0, path: '' }];
  let proven = true;
  let work = 0;
  for (let depth = 1; level.length > 0; depth++) {
    const next: BeamNode[] = [];
    for (const node of level) {
      for (let direction = 0; direction < 4; direction++) {
        const source = sources[node.cells.charCodeAt(0) * 4 + direction];
        if (source < 0) continue;
        const cells = afterSlide(node.cells, String.fromCharCode(source));
        const { least, rank } = estimate(cells);
        if (depth + least >= best.path.length || seen.has(cells)) continue;
        const path = node.path + DIRECTIONS[direction];
        if (rank === 0) return { path: parsePath(path), proven };
        seen.add(cells);
        next.push({ cells, rank, path });
      }
      if (++work % NODES_PER_SLICE === 0) yield best;
    }
    proven &&= next.length <= width;
    level = proven ? next : next.sort((a, b) => a.rank - b.rank).slice(0, width);
  }
  return { ...best, proven };
}

/** Shortens a plan for a partial goal with ever wider beams, until one proves it. Yields the best plan so far. */
export function* improveGoal(board: Board, start: Path): Generator<Plan, Plan> {
  const estimate = estimatorFor(board, sourcesOf(board));
  let best: Plan = { path: start, proven: false };
  for (let width = MIN_WIDTH; width <= MAX_WIDTH && !best.proven; width *= WIDENING) {
    best = yield* searchBeam(board, estimate, width, best);
  }
  return best;
}
