import { type Board, GAP, DIRECTIONS, type Direction } from '../../rules/board';
import type { Bound } from './bound';
import { sourcesOf } from './edges';

const MAX_DEPTH = 512;
const NONE = 4;

/** Iterative-deepening A*, on a stack of its own so that it can be run a slice at a time. */
export class Prover {
  /** Proven: no solution is shorter than this. It is also the length now being tried. */
  lowerBound: number;
  readonly #bound: Bound;
  readonly #sources: Int8Array;
  readonly #tiles: Uint8Array;
  readonly #places: Int32Array;
  /** By depth: the gap, the direction that led there, and the bound both ways round. */
  readonly #gaps = new Uint8Array(MAX_DEPTH);
  readonly #path = new Uint8Array(MAX_DEPTH).fill(NONE);
  readonly #plain = new Int32Array(MAX_DEPTH);
  readonly #mirrored = new Int32Array(MAX_DEPTH);
  #depth = 0;
  #direction = 0;

  /** The board must be solvable, and not yet solved. */
  constructor(board: Board, bound: Bound) {
    this.#bound = bound;
    this.#sources = sourcesOf(board);
    this.#tiles = Uint8Array.from(board.tiles);
    this.#places = new Int32Array(2 * bound.groups);
    bound.locate(this.#tiles, 0, this.#places);
    this.#gaps[0] = board.tiles.indexOf(GAP);
    this.#plain[0] = bound.total(this.#places, 0);
    this.#mirrored[0] = bound.total(this.#places, 1);
    this.lowerBound = Math.max(this.#plain[0], this.#mirrored[0]);
  }

  /** Searches on for that many steps, or until the lower bound rises. Returns a shortest solution if it meets one. */
  advance(steps: number): Direction[] | undefined {
    const { costs, groupOf, strideOf, reflected } = this.#bound;
    const sources = this.#sources;
    const tiles = this.#tiles;
    const places = this.#places;
    const gaps = this.#gaps;
    const path = this.#path;
    const plain = this.#plain;
    const mirrored = this.#mirrored;
    const count = tiles.length;
    const lowerBound = this.lowerBound;
    let depth = this.#depth;
    let direction = this.#direction;
    for (let left = steps; left > 0; left--) {
      const gap = gaps[depth];
      const room = lowerBound - depth - 1;
      const back = path[depth] ^ 1;
      for (; direction < NONE; direction++) {
        const source = sources[gap * 4 + direction];
        if (source < 0 || direction === back) continue;
        const tile = tiles[source];
        const group = groupOf[tile];
        const place = places[group] + (gap - source) * strideOf[tile];
        const cost = plain[depth] + costs[place] - costs[places[group]];
        if (cost > room) continue;
        const mirror = groupOf[count + tile];
        const mirrorPlace = places[mirror] + (reflected[gap] - reflected[source]) * strideOf[count + tile];
        const mirrorCost = mirrored[depth] + costs[mirrorPlace] - costs[places[mirror]];
        if (mirrorCost > room) continue;
        places[group] = place;
        places[mirror] = mirrorPlace;
        tiles[gap] = tile;
        depth++;
        gaps[depth] = source;
        path[depth] = direction;
        plain[depth] = cost;
        mirrored[depth] = mirrorCost;
        if (cost === 0) return Array.from(path.subarray(1, depth + 1), (index) => DIRECTIONS[index]);
        break;
      }
      if (direction < NONE) {
        direction = 0;
      } else if (depth > 0) {
        const before = gaps[depth - 1];
        const tile = tiles[before];
        tiles[gap] = tile;
        places[groupOf[tile]] += (gap - before) * strideOf[tile];
        places[groupOf[count + tile]] += (reflected[gap] - reflected[before]) * strideOf[count + tile];
        direction = path[depth--] + 1;
      } else {
        // All solutions are odd or all even, like the bound.
        this.lowerBound += 2;
        direction = 0;
        break;
      }
    }
    this.#depth = depth;
    this.#direction = direction;
    return undefined;
  }
}
