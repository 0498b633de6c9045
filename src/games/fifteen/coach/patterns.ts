import type { Size } from '../../../core/cell';
import { type Search, type LookupTable, within } from '../../../core/contract/coach';
import { sourcesOf } from './layout';

const GROUP_SIZE = 5;
const UNSEEN = 255;
const STATES_PER_SLICE = 8192;

/** The split that searched the fewest positions on seeded boards: the gap's corner is in one group. */
const GROUPS_4X4 = [
  [1, 5, 6, 9, 13],
  [2, 3, 4, 7, 8],
  [10, 11, 12, 14, 15],
];

export function groupsOf({ width, height }: Size): number[][] {
  if (width === 4 && height === 4) return GROUPS_4X4;
  const tiles = Array.from({ length: width * height - 1 }, (_, cell) => cell + 1);
  if (width > height) tiles.sort((a, b) => ((a - 1) % width) - ((b - 1) % width));
  const count = Math.ceil(tiles.length / GROUP_SIZE);
  return Array.from({ length: count }, (_, n) => tiles.slice(n * GROUP_SIZE, (n + 1) * GROUP_SIZE));
}

/** A group's placement is its tiles' cells, four bits each. */
export const placementsOf = (group: readonly number[]): number => 1 << (4 * group.length);

/** A breadth-first search back from home in which only one group's moves count, so the groups' costs can be added. */
class PatternSearch {
  readonly #costs: Uint8Array;
  /** For each set of cells, as a mask, those cells and their neighbours. */
  readonly #grown: Uint16Array;
  /** For each placement, the cells that the gap has been seen on. */
  readonly #seen: Uint16Array;
  readonly #shifts: number;
  /** Pairs: a placement, and the region in which the gap roams for free. */
  next: number[] = [];

  constructor(size: Size, group: readonly number[], costs: Uint8Array) {
    const count = size.width * size.height;
    this.#costs = costs.fill(UNSEEN);
    this.#grown = grownMasks(sourcesOf(size));
    this.#seen = new Uint16Array(costs.length);
    this.#shifts = 4 * group.length;
    const home = group.reduce((placement, tile, n) => placement | ((tile - 1) << (4 * n)), 0);
    this.#visit(home, count - 1, this.#takenBy(home), 0);
  }

  expand(placement: number, region: number, cost: number): void {
    const taken = this.#takenBy(placement);
    for (let shift = 0; shift < this.#shifts; shift += 4) {
      const from = (placement >> shift) & 15;
      for (let open = this.#grown[1 << from] & region; open !== 0; open &= open - 1) {
        const to = 31 - Math.clz32(open & -open);
        const moved = placement + ((to - from) << shift);
        if (((this.#seen[moved] >> from) & 1) === 0) this.#visit(moved, from, taken ^ (1 << from) ^ (1 << to), cost);
      }
    }
  }

  #takenBy(placement: number): number {
    let taken = 0;
    for (let shift = 0; shift < this.#shifts; shift += 4) taken |= 1 << ((placement >> shift) & 15);
    return taken;
  }

  #visit(placement: number, gap: number, taken: number, cost: number): void {
    let region = 0;
    for (let wider = 1 << gap; wider !== region; wider = this.#grown[region] & ~taken) region = wider;
    if (this.#seen[placement] === 0) this.#costs[placement] = cost;
    this.#seen[placement] |= region;
    this.next.push(placement, region);
  }
}

function grownMasks(sources: Int8Array): Uint16Array {
  const grown = new Uint16Array(1 << (sources.length / 4));
  sources.forEach((source, slot) => {
    grown[1 << (slot >> 2)] |= (1 << (slot >> 2)) | (source < 0 ? 0 : 1 << source);
  });
  for (let mask = 1; mask < grown.length; mask++) grown[mask] = grown[mask & -mask] | grown[mask & (mask - 1)];
  return grown;
}

function* fillCosts(size: Size, group: readonly number[], costs: Uint8Array): Search<void> {
  const search = new PatternSearch(size, group, costs);
  for (let cost = 1, done = 0; search.next.length > 0; cost++) {
    const level = search.next;
    search.next = [];
    for (let at = 0; at < level.length; at += 2) {
      search.expand(level[at], level[at + 1], cost);
      if (++done % STATES_PER_SLICE === 0) yield Math.min(1, done / costs.length);
    }
  }
}

/** For each group in turn and each placement of it, the fewest moves of its own tiles that bring it home. */
export const patternTable = (size: Size): LookupTable => ({
  name: `fifteen-patterns-${size.width}x${size.height}-2`,
  *build() {
    const groups = groupsOf(size);
    const bytes = new Uint8Array(groups.reduce((sum, group) => sum + placementsOf(group), 0));
    let start = 0;
    for (const group of groups) {
      const end = start + placementsOf(group);
      yield* within(start / bytes.length, end / bytes.length, fillCosts(size, group, bytes.subarray(start, end)));
      start = end;
    }
    return bytes;
  },
});
