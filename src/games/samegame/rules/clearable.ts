import { cellName, type Point } from '../../../core/cell';
import type { Random } from '../../../core/random';
import type { Move } from '../../../core/contract/rules';
import type { Board } from './board';

interface Tile {
  /** Where it was dealt, in reading order. */
  readonly index: number;
  shape: number;
  /** A bit for each shape that it has seen removed beside it. As any other, it would have changed no move so far. */
  barred: number;
}

export interface Clearable {
  readonly board: Board;
  /** The proof. */
  readonly line: readonly Move[];
}

const SIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/**
 * Plays a random board at random. When stuck, it gives one tile a neighbour's shape, as if it had been dealt so, and
 * plays on. Few tiles change, and to match tiles that were mostly dealt far away, so the board still looks like chance.
 */
class Rehearsal {
  readonly #board: Board;
  readonly #random: Random;
  readonly #tiles: readonly Tile[];
  /** Here `y` counts up from the floor. */
  #columns: Tile[][];

  constructor(board: Board, random: Random) {
    this.#board = board;
    this.#random = random;
    this.#tiles = board.cells.map((shape, index) => ({ index, shape, barred: 0 }));
    this.#columns = Array.from({ length: board.width }, (_, x) =>
      Array.from({ length: board.height }, (_, y) => this.#tiles[(board.height - 1 - y) * board.width + x]),
    );
  }

  run(): Clearable | undefined {
    const line: Move[] = [];
    while (this.#columns.length > 0) {
      const place = this.#findGroup() ?? this.#makeGroup();
      if (!place) return undefined;
      line.push(cellName({ x: place.x, y: this.#board.height - 1 - place.y }));
      this.#remove(place);
    }
    return { board: { ...this.#board, cells: this.#tiles.map(({ shape }) => shape) }, line };
  }

  #tileAt(x: number, y: number): Tile | undefined {
    return x >= 0 && y >= 0 ? this.#columns[x]?.[y] : undefined;
  }

  /** One of the lowest, since taking those stirs the most tiles into new company. */
  #findGroup(): Point | undefined {
    const width = this.#columns.length;
    const first = this.#random.below(width);
    for (let y = 0; y < this.#board.height; y++) {
      for (let step = 0; step < width; step++) {
        const x = (first + step) % width;
        const shape = this.#tileAt(x, y)?.shape;
        if (shape === undefined) continue;
        if (shape === this.#tileAt(x + 1, y)?.shape || shape === this.#tileAt(x, y + 1)?.shape) return { x, y };
      }
    }
    return undefined;
  }

  /** Makes the change that shows least on the board as dealt. */
  #makeGroup(): Point | undefined {
    let best: { place: Point; tile: Tile; shape: number; cost: number } | undefined;
    for (const [x, column] of this.#columns.entries()) {
      for (const [y, tile] of column.entries()) {
        for (const side of SIDES) {
          const shape = this.#tileAt(x + side.x, y + side.y)?.shape;
          if (shape === undefined || tile.barred & (1 << shape)) continue;
          const likeness = this.#dealtBeside(tile, shape) - this.#dealtBeside(tile, tile.shape);
          const cost = likeness * 1000 + this.#random.below(1000);
          if (!best || cost < best.cost) best = { place: { x, y }, tile, shape, cost };
        }
      }
    }
    if (best) best.tile.shape = best.shape;
    return best?.place;
  }

  #dealtBeside({ index }: Tile, shape: number): number {
    const { width } = this.#board;
    const has = (other: number): number => Number(other >= 0 && this.#tiles[other]?.shape === shape);
    const across = (index % width > 0 ? has(index - 1) : 0) + ((index + 1) % width > 0 ? has(index + 1) : 0);
    return across + has(index - width) + has(index + width);
  }

  #remove(start: Point): void {
    const first = this.#columns[start.x][start.y];
    const group = new Map([[first, start]]);
    for (const { x, y } of group.values()) {
      for (const side of SIDES) {
        const tile = this.#tileAt(x + side.x, y + side.y);
        if (tile?.shape === first.shape) group.set(tile, { x: x + side.x, y: y + side.y });
        else if (tile) tile.barred |= 1 << first.shape;
      }
    }
    for (const [tile, { x }] of group) this.#columns[x].splice(this.#columns[x].indexOf(tile), 1);
    this.#columns = this.#columns.filter((column) => column.length > 0);
  }
}

/** A board close to the given one, with a line that clears it. Undefined if this try ended in a dead end. */
export const makeClearable = (board: Board, random: Random): Clearable | undefined =>
  new Rehearsal(board, random).run();
