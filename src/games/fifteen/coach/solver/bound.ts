import { cellAt, indexOf, type Size } from '../../../../core/cell';
import { type LookupTable, type Search, within } from '../../../../core/contract/coach';
import { GAP, stepsBetween } from '../../rules/board';
import { sourcesOf } from './edges';

const GROUP_SIZE = 5;
const UNSEEN = 255;
const STATES_PER_SLICE = 8192;

/** The split that searched the fewest positions on seeded boards: the gap's corner is in one group. */
const GROUPS_4X4 = [
  [1, 5, 6, 9, 13],
  [2, 3, 4, 7, 8],
  [10, 11, 12, 14, 15],
];

function groupsOf({ width, height }: Size): number[][] {
  if (width === 4 && height === 4) return GROUPS_4X4;
  const tiles = Array.from({ length: width * height - 1 }, (_, cell) => cell + 1);
  if (width > height) tiles.sort((a, b) => ((a - 1) % width) - ((b - 1) % width));
  const count = Math.ceil(tiles.length / GROUP_SIZE);
  return Array.from({ length: count }, (_, n) => tiles.slice(n * GROUP_SIZE, (n + 1) * GROUP_SIZE));
}

/** A group's placement is its tiles' cells, four bits each. */
const placementsOf = (group: readonly number[]): number => 1 << (4 * group.length);

/** Where group `n` starts in a pattern table. */
const startOf = (groups: readonly number[][], n: number): number =>
  groups.slice(0, n).reduce((sum, group) => sum + placementsOf(group), 0);

/** A breadth-first search back from home in which only one group's moves count, so the groups' costs can be added. */
class PatternSearch {
  readonly #costs: Uint8Array;
  /** For each set of cells, as a mask, those cells and their neighbours. */
  readonly #grown: Uint16Array;
  /** For each placement, the cells that the gap has been seen on. */
  readonly #seen: Uint16Array;
  readonly #shifts: number;
  /** Pairs: a placement, and the region in which the gap moves at no cost. */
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
    const bytes = new Uint8Array(startOf(groups, groups.length));
    for (const [n, group] of groups.entries()) {
      const start = startOf(groups, n);
      const end = startOf(groups, n + 1);
      yield* within(start / bytes.length, end / bytes.length, fillCosts(size, group, bytes.subarray(start, end)));
    }
    return bytes;
  },
});

/**
 * A lower bound on the moves left: the sum of a cost for each group of tiles. A square board is also looked up
 * reflected in its diagonal, which is as far from home but groups the tiles differently.
 */
export class Bound {
  readonly costs: Uint8Array;
  /** By tile: its group, and what one cell adds to that group's place in `costs`. Reflected tiles follow the plain. */
  readonly groupOf: Uint8Array;
  readonly strideOf: Int32Array;
  readonly reflected: Uint8Array;
  /** The number of groups one way round. */
  readonly groups: number;
  readonly #starts: Int32Array;

  constructor(size: Size, groups: readonly number[][], starts: readonly number[], costs: Uint8Array) {
    const count = size.width * size.height;
    this.costs = costs;
    this.groups = groups.length;
    this.#starts = Int32Array.from([...starts, ...starts]);
    this.reflected = Uint8Array.from({ length: count }, (_, cell) => reflect(size, cell));
    this.groupOf = new Uint8Array(2 * count);
    this.strideOf = new Int32Array(2 * count);
    for (const [group, tiles] of groups.entries()) {
      for (const [n, tile] of tiles.entries()) {
        const mirror = count + this.reflected[tile - 1] + 1;
        this.groupOf[tile] = group;
        this.groupOf[mirror] = groups.length + group;
        this.strideOf[tile] = this.strideOf[mirror] = 1 << (4 * n);
      }
    }
  }

  /** Finds each group's place in `costs`, plain and then reflected, for the board that starts at an offset. */
  locate(boards: Uint8Array, offset: number, places: Int32Array): void {
    const { groupOf, strideOf, reflected } = this;
    const count = reflected.length;
    for (let group = 0; group < places.length; group++) places[group] = this.#starts[group];
    for (let cell = 0; cell < count; cell++) {
      const tile = boards[offset + cell];
      if (tile === GAP) continue;
      places[groupOf[tile]] += cell * strideOf[tile];
      places[groupOf[count + tile]] += reflected[cell] * strideOf[count + tile];
    }
  }

  /** The bound itself, plain (side 0) or reflected (side 1). */
  total(places: Int32Array, side: number): number {
    let sum = 0;
    for (let group = 0; group < this.groups; group++) sum += this.costs[places[side * this.groups + group]];
    return sum;
  }
}

function reflect(size: Size, cell: number): number {
  const { x, y } = cellAt(size, cell);
  return size.width === size.height ? indexOf(size, { x: y, y: x }) : cell;
}

/** At `tile * cells + cell`, that tile's steps from home. */
export function distancesOf(size: Size): Uint8Array {
  const count = size.width * size.height;
  return Uint8Array.from({ length: count * count }, (_, slot) =>
    slot < count ? 0 : stepsBetween(cellAt(size, Math.floor(slot / count) - 1), cellAt(size, slot % count)),
  );
}

/** Each tile a group of its own, which needs no table. */
export function distanceBound(size: Size): Bound {
  const count = size.width * size.height;
  const groups = Array.from({ length: count - 1 }, (_, cell) => [cell + 1]);
  const starts = groups.map(([tile]) => tile * count);
  return new Bound(size, groups, starts, distancesOf(size));
}

export function patternBound(size: Size, table: Uint8Array): Bound {
  const groups = groupsOf(size);
  const starts = groups.map((_, n) => startOf(groups, n));
  return new Bound(size, groups, starts, table);
}
