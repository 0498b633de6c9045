import type { Size } from '../../../../core/cell';
import { type Bound, distancesOf } from './bound';
import { edgeOf } from './edges';

/** How a beam ranks positions: lower is better, and 0 is its goal. */
export interface Heuristic {
  /** The tiles that the goal needs home, unless it is all of them. */
  readonly goalTiles?: readonly number[];
  /** Takes the board that starts at an offset as the one that `after` moves from. */
  load(boards: Uint8Array, offset: number): void;
  after(tile: number, from: number, to: number): number;
}

/** Aims at the solved board. The sum of a bound's two sides ranks better than their maximum. */
export class SolveHeuristic implements Heuristic {
  readonly #bound: Bound;
  readonly #places: Int32Array;
  #sum = 0;

  constructor(bound: Bound) {
    this.#bound = bound;
    this.#places = new Int32Array(2 * bound.groups);
  }

  load(boards: Uint8Array, offset: number): void {
    this.#bound.locate(boards, offset, this.#places);
    this.#sum = this.#bound.total(this.#places, 0) + this.#bound.total(this.#places, 1);
  }

  after(tile: number, from: number, to: number): number {
    const { reflected } = this.#bound;
    const mirrored = this.#change(reflected.length + tile, reflected[to] - reflected[from]);
    return this.#sum + this.#change(tile, to - from) + mirrored;
  }

  #change(tile: number, cells: number): number {
    const { costs, groupOf, strideOf } = this.#bound;
    const place = this.#places[groupOf[tile]];
    return costs[place + cells * strideOf[tile]] - costs[place];
  }
}

/** Steps from home count squared too, since a tile left far away must be fetched across all the others. */
const costOf = (steps: number, isEdge: boolean): number => (isEdge ? 8 : 3) * steps + 2 * steps * steps;
/** For two of the edge's tiles that stand on it in the wrong order. */
const CONFLICT_COST = 20;

/** Aims at bringing the edge home, while drawing the other tiles nearer too. */
export class EdgeHeuristic implements Heuristic {
  readonly #count: number;
  readonly goalTiles: readonly number[];
  /** At `tile * cells + cell`: what that tile adds to the rank. */
  readonly #costs: Int32Array;
  /** By tile: its place along the edge, counting from 1, or 0 if it is no part of it. */
  readonly #tilePlaces: Uint8Array;
  #boards: Uint8Array = new Uint8Array(0);
  #offset = 0;
  #sum = 0;
  #misplaced = 0;
  #conflicts = 0;

  constructor(size: Size) {
    const count = size.width * size.height;
    this.#count = count;
    this.goalTiles = edgeOf(size);
    this.#tilePlaces = Uint8Array.from({ length: count + 1 }, (_, tile) => this.goalTiles.indexOf(tile) + 1);
    this.#costs = Int32Array.from(distancesOf(size), (steps, slot) =>
      costOf(steps, this.#tilePlaces[Math.floor(slot / count)] > 0),
    );
  }

  load(boards: Uint8Array, offset: number): void {
    this.#boards = boards;
    this.#offset = offset;
    let sum = 0;
    for (let cell = 0; cell < this.#count; cell++) sum += this.#costs[boards[offset + cell] * this.#count + cell];
    this.#sum = sum;
    this.#misplaced = 0;
    for (const tile of this.goalTiles) if (boards[offset + tile - 1] !== tile) this.#misplaced++;
    this.#conflicts = this.#countConflicts(0, -1, -1);
  }

  after(tile: number, from: number, to: number): number {
    const sum = this.#sum + this.#costs[tile * this.#count + to] - this.#costs[tile * this.#count + from];
    if (this.#tilePlaces[tile] === 0) return sum + CONFLICT_COST * this.#conflicts;
    return this.#misplaced === 1 && to === tile - 1 ? 0 : sum + CONFLICT_COST * this.#countConflicts(tile, from, to);
  }

  /** How many of the edge's tiles stand on it behind one that should follow them, once a tile has moved. */
  #countConflicts(moved: number, from: number, to: number): number {
    let conflicts = 0;
    let latest = 0;
    for (const home of this.goalTiles) {
      const cell = home - 1;
      const place = cell === from ? 0 : this.#tilePlaces[cell === to ? moved : this.#boards[this.#offset + cell]];
      if (place > latest) latest = place;
      else if (place > 0) conflicts++;
    }
    return conflicts;
  }
}
