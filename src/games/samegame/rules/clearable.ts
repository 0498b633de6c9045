import { cellName, type Point } from '../../../core/cell';
import type { Move } from '../../../core/contract/rules';
import type { Random } from '../../../core/random';
import type { Board } from './board';

interface Tile {
  /** Where it was dealt, in reading order. */
  readonly index: number;
  shape: number;
  /** A bit for each shape removed beside it so far. Giving it one of those would change an earlier move. */
  barred: number;
}

export interface Clearable {
  readonly board: Board;
  /** Moves that clear it. */
  readonly line: readonly Move[];
}

/** The tiles still in play, by column. Here `y` counts up from the floor. */
type Stacks = readonly Tile[][];

const SIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const tileAt = (stacks: Stacks, x: number, y: number): Tile | undefined =>
  x >= 0 && y >= 0 ? stacks[x]?.[y] : undefined;

/** One of the lowest groups, since removing those gives the most tiles new neighbours. */
function findGroup(stacks: Stacks, height: number, random: Random): Point | undefined {
  const first = random.below(stacks.length);
  for (let y = 0; y < height; y++) {
    for (let step = 0; step < stacks.length; step++) {
      const x = (first + step) % stacks.length;
      const shape = tileAt(stacks, x, y)?.shape;
      if (shape === undefined) continue;
      if (shape === tileAt(stacks, x + 1, y)?.shape || shape === tileAt(stacks, x, y + 1)?.shape) return { x, y };
    }
  }
  return undefined;
}

/** How many of a tile's neighbours in the deal have this shape. */
function dealtBeside(tiles: readonly Tile[], width: number, { index }: Tile, shape: number): number {
  const has = (other: number): number => Number(other >= 0 && tiles[other]?.shape === shape);
  const across = (index % width > 0 ? has(index - 1) : 0) + ((index + 1) % width > 0 ? has(index + 1) : 0);
  return across + has(index - width) + has(index + width);
}

/** Gives one tile a neighbour's shape, choosing the change that shows least on the board as dealt. */
function makeGroup(stacks: Stacks, tiles: readonly Tile[], width: number, random: Random): Point | undefined {
  let best: { place: Point; tile: Tile; shape: number; cost: number } | undefined;
  for (const [x, stack] of stacks.entries()) {
    for (const [y, tile] of stack.entries()) {
      for (const side of SIDES) {
        const shape = tileAt(stacks, x + side.x, y + side.y)?.shape;
        if (shape === undefined || tile.barred & (1 << shape)) continue;
        const likeness = dealtBeside(tiles, width, tile, shape) - dealtBeside(tiles, width, tile, tile.shape);
        const cost = likeness * 1000 + random.below(1000);
        if (!best || cost < best.cost) best = { place: { x, y }, tile, shape, cost };
      }
    }
  }
  if (best) best.tile.shape = best.shape;
  return best?.place;
}

function removeGroup(stacks: Stacks, start: Point): Stacks {
  const first = stacks[start.x][start.y];
  const group = new Map([[first, start]]);
  for (const { x, y } of group.values()) {
    for (const side of SIDES) {
      const tile = tileAt(stacks, x + side.x, y + side.y);
      if (tile?.shape === first.shape) group.set(tile, { x: x + side.x, y: y + side.y });
      else if (tile) tile.barred |= 1 << first.shape;
    }
  }
  for (const [tile, { x }] of group) stacks[x].splice(stacks[x].indexOf(tile), 1);
  return stacks.filter((stack) => stack.length > 0);
}

/**
 * Plays a board at random. When stuck, it changes one tile, as if it had been dealt so, and plays on. Few tiles change,
 * so the board still looks random. Undefined if no tile can be changed.
 */
export function makeClearable({ width, height, cells }: Board, random: Random): Clearable | undefined {
  const tiles = cells.map((shape, index) => ({ index, shape, barred: 0 }));
  const line: Move[] = [];
  let stacks: Stacks = Array.from({ length: width }, (_, x) =>
    Array.from({ length: height }, (_, y) => tiles[(height - 1 - y) * width + x]),
  );
  while (stacks.length > 0) {
    const place = findGroup(stacks, height, random) ?? makeGroup(stacks, tiles, width, random);
    if (!place) return undefined;
    line.push(cellName({ x: place.x, y: height - 1 - place.y }));
    stacks = removeGroup(stacks, place);
  }
  return { board: { width, height, cells: tiles.map(({ shape }) => shape) }, line };
}
