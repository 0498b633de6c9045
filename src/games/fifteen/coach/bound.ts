import { cellAt, indexOf, type Size } from '../../../core/cell';
import { GAP, stepsBetween } from '../rules/board';
import { groupsOf, placementsOf } from './patterns';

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
    groups.forEach((tiles, group) => {
      tiles.forEach((tile, n) => {
        const mirror = count + this.reflected[tile - 1] + 1;
        [this.groupOf[tile], this.groupOf[mirror]] = [group, groups.length + group];
        this.strideOf[tile] = this.strideOf[mirror] = 1 << (4 * n);
      });
    });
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
  const starts = groups.map((_, n) => groups.slice(0, n).reduce((sum, group) => sum + placementsOf(group), 0));
  return new Bound(size, groups, starts, table);
}
