import type { Point } from '../../../../core/cell';
import type { Search } from '../../../../core/contract/coach';
import { Random } from '../../../../core/random';
import { bitsOf, type Holes, type Layout } from './layout';
import { PositionSet } from './position-set';

/** What a beam search prefers, as whole-number costs: pegs that are near the middle and the goal, and together. */
interface Weights {
  /** For each line, how a jump changes the cost of where the pegs stand. */
  readonly shifts: Int32Array;
  /** Taken off the cost for each pair of pegs side by side. */
  readonly cohesion: number;
}

function middleOf(places: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return { x: mean('x'), y: mean('y') };
}

/** No one set of weights suits every position, so each attempt has its own. */
export function weightsFor(layout: Layout, goal: Holes, attempt: number): Weights {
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

/** About a millisecond's work. */
const BATCH_SIZE = 1500;
/** An origin packs the line's number into this many bits, below its parent's index. */
const LINE_BITS = 9;

export interface BeamResult {
  /** The longest path found, which ends in the target if that was reached. */
  readonly lines: number[];
  readonly isOnTarget: boolean;
  /** Nothing was left out, so there is no longer path, and no other way to the target. */
  readonly isComplete: boolean;
}

/** The positions kept after some number of jumps. */
interface Layer {
  readonly words: Int32Array;
  readonly costs: Int32Array;
  /** The parent's place in the layer before, and the line played. */
  readonly origins: Int32Array;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function pegsBeside(neighbours: Int32Array, hole: number, a: number, b: number, c: number): number {
  const near = countBits(a & neighbours[3 * hole]) + countBits(b & neighbours[3 * hole + 1]);
  return c === 0 ? near : near + countBits(c & neighbours[3 * hole + 2]);
}

/** How a jump from this position changes its cost. */
export function costOfJump(layout: Layout, weights: Weights, line: number, a: number, b: number, c: number): number {
  const { neighbours, lines } = layout;
  const { from, over, to } = lines[line];
  const parted = pegsBeside(neighbours, from, a, b, c) + pegsBeside(neighbours, over, a, b, c);
  return weights.shifts[line] + weights.cohesion * (parted - pegsBeside(neighbours, to, a, b, c));
}

/** The highest cost among the `width` cheapest, and how many of that very cost there is room for. */
function cutOff(costs: readonly number[], size: number, width: number): { limit: number; ties: number } {
  let low = costs[0];
  let high = costs[0];
  for (let index = 1; index < size; index++) {
    low = Math.min(low, costs[index]);
    high = Math.max(high, costs[index]);
  }
  const counts = new Int32Array(high - low + 1);
  for (let index = 0; index < size; index++) counts[costs[index] - low]++;
  let limit = low;
  let ties = width;
  while (limit < high && counts[limit - low] < ties) ties -= counts[limit++ - low];
  return { limit, ties };
}

/** The different positions one jump on from a layer. */
class Children {
  readonly positions = new PositionSet();
  readonly #costs: number[] = [];
  readonly #origins: number[] = [];
  readonly #layout: Layout;
  readonly #weights: Weights;
  readonly #legal: Int32Array;

  constructor(layout: Layout, weights: Weights) {
    this.#layout = layout;
    this.#weights = weights;
    this.#legal = new Int32Array(layout.lines.length);
  }

  addChildren({ words, costs }: Layer, parent: number): void {
    const { flips } = this.#layout;
    const a = words[3 * parent];
    const b = words[3 * parent + 1];
    const c = words[3 * parent + 2];
    const count = this.#layout.legal(a, b, c, this.#legal, 0);
    for (let index = 0; index < count; index++) {
      const line = this.#legal[index];
      const child = this.positions.size;
      if (!this.positions.add(a ^ flips[3 * line], b ^ flips[3 * line + 1], c ^ flips[3 * line + 2])) continue;
      this.#costs[child] = costs[parent] + costOfJump(this.#layout, this.#weights, line, a, b, c);
      this.#origins[child] = (parent << LINE_BITS) | line;
    }
  }

  cheapest(width: number): Layer {
    const { size, words } = this.positions;
    const room = Math.min(width, size);
    const layer = { words: new Int32Array(3 * room), costs: new Int32Array(room), origins: new Int32Array(room) };
    const { limit, ties } = cutOff(this.#costs, size, room);
    for (let child = 0, kept = 0, tied = 0; kept < room; child++) {
      const cost = this.#costs[child];
      if (cost > limit || (cost === limit && tied++ >= ties)) continue;
      for (let word = 0; word < 3; word++) layer.words[3 * kept + word] = words[3 * child + word];
      layer.costs[kept] = cost;
      layer.origins[kept++] = this.#origins[child];
    }
    return layer;
  }
}

function linesTo(history: readonly Int32Array[], last: number): number[] {
  const lines: number[] = [];
  for (let depth = history.length - 1, place = last; depth >= 0; depth--) {
    lines.unshift(history[depth][place] & ((1 << LINE_BITS) - 1));
    place = history[depth][place] >> LINE_BITS;
  }
  return lines;
}

/** Jumps on from `start` until `target` is reached or no jump is left, keeping the `width` cheapest positions after each jump. */
export function* beam(
  layout: Layout,
  start: Holes,
  target: Holes,
  width: number,
  weights: Weights,
): Search<BeamResult> {
  const children = new Children(layout, weights);
  const history: Int32Array[] = [];
  const depth = start.length - target.length;
  let layer: Layer = { words: Int32Array.from(bitsOf(start)), costs: new Int32Array(1), origins: new Int32Array(1) };
  let isComplete = true;
  let work = 0;
  while (history.length < depth) {
    children.positions.clear();
    for (let parent = 0; parent < layer.costs.length; parent++) {
      children.addChildren(layer, parent);
      if (++work % BATCH_SIZE === 0) yield history.length / depth;
    }
    if (children.positions.size === 0) break;
    const room = history.length === depth - 1 ? Infinity : width;
    isComplete &&= children.positions.size <= room;
    layer = children.cheapest(room);
    history.push(layer.origins);
  }
  const wanted = bitsOf(target);
  const place = layer.costs.findIndex((_, at) => wanted.every((word, index) => layer.words[3 * at + index] === word));
  return { lines: linesTo(history, Math.max(0, place)), isOnTarget: place >= 0, isComplete };
}
