import { type Board, GAP, WAYS, type Way } from '../rules/board';
import type { Bound } from './bound';
import { sourcesOf } from './layout';

const DEEPEST = 512;
const NO_WAY = 4;

/** Iterative-deepening A*, on a stack of its own so that it can be run a slice at a time. */
export class Prover {
  /** Proven: no solution is shorter than this. It is also the length now being tried. */
  floor: number;
  readonly #bound: Bound;
  readonly #sources: Int8Array;
  readonly #tiles: Uint8Array;
  readonly #places: Int32Array;
  /** By depth: the gap, the way that led there, and the bound both ways round. */
  readonly #gaps = new Uint8Array(DEEPEST);
  readonly #ways = new Uint8Array(DEEPEST).fill(NO_WAY);
  readonly #plain = new Int32Array(DEEPEST);
  readonly #turned = new Int32Array(DEEPEST);
  #depth = 0;
  #way = 0;

  /** The board must be solvable, and not yet solved. */
  constructor(board: Board, bound: Bound) {
    this.#bound = bound;
    this.#sources = sourcesOf(board);
    this.#tiles = Uint8Array.from(board.tiles);
    this.#places = new Int32Array(2 * bound.groups);
    bound.locate(this.#tiles, 0, this.#places);
    this.#gaps[0] = board.tiles.indexOf(GAP);
    this.#plain[0] = bound.total(this.#places, 0);
    this.#turned[0] = bound.total(this.#places, 1);
    this.floor = Math.max(this.#plain[0], this.#turned[0]);
  }

  /** Searches on for that many steps, or until the floor rises. Returns a shortest solution if it meets one. */
  advance(steps: number): Way[] | undefined {
    const { costs, groupOf, strideOf, reflected } = this.#bound;
    const sources = this.#sources;
    const tiles = this.#tiles;
    const places = this.#places;
    const gaps = this.#gaps;
    const ways = this.#ways;
    const plain = this.#plain;
    const turned = this.#turned;
    const count = tiles.length;
    const floor = this.floor;
    let depth = this.#depth;
    let way = this.#way;
    for (let left = steps; left > 0; left--) {
      const gap = gaps[depth];
      const room = floor - depth - 1;
      const back = ways[depth] ^ 1;
      for (; way < NO_WAY; way++) {
        const source = sources[gap * 4 + way];
        if (source < 0 || way === back) continue;
        const tile = tiles[source];
        const group = groupOf[tile];
        const place = places[group] + (gap - source) * strideOf[tile];
        const cost = plain[depth] + costs[place] - costs[places[group]];
        if (cost > room) continue;
        const twin = groupOf[count + tile];
        const twinPlace = places[twin] + (reflected[gap] - reflected[source]) * strideOf[count + tile];
        const twinCost = turned[depth] + costs[twinPlace] - costs[places[twin]];
        if (twinCost > room) continue;
        places[group] = place;
        places[twin] = twinPlace;
        tiles[gap] = tile;
        depth++;
        gaps[depth] = source;
        ways[depth] = way;
        plain[depth] = cost;
        turned[depth] = twinCost;
        if (cost === 0) return this.#line(depth);
        break;
      }
      if (way < NO_WAY) {
        way = 0;
      } else if (depth > 0) {
        const before = gaps[depth - 1];
        const tile = tiles[before];
        tiles[gap] = tile;
        places[groupOf[tile]] += (gap - before) * strideOf[tile];
        places[groupOf[count + tile]] += (reflected[gap] - reflected[before]) * strideOf[count + tile];
        way = ways[depth--] + 1;
      } else {
        // All solutions are odd or all even, like the bound.
        this.floor += 2;
        way = 0;
        break;
      }
    }
    this.#depth = depth;
    this.#way = way;
    return undefined;
  }

  #line(depth: number): Way[] {
    return Array.from(this.#ways.subarray(1, depth + 1), (way) => WAYS[way]);
  }
}
