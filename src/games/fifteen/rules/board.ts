import { cellAt, contains, indexOf, type Point, type Size } from '../../../core/cell';
import type { Random } from '../../../core/random';

export const GAP = 0;
/** The default first. */
export const DEALT_SIDES = [4, 3, 5, 6];

export interface Board extends Size {
  /** In reading order. Tile 1 belongs in the first cell, and the gap in the last. */
  readonly tiles: readonly number[];
  /** The tiles that must come home, in rising order, where the others may end anywhere. Only a stop has one. */
  readonly goal?: readonly number[];
}

/** The way a tile travels into the gap. */
export type Direction = 'U' | 'D' | 'L' | 'R';

export type Path = readonly Direction[];

/** Opposites are neighbours, so flipping the last bit of an index reverses the direction. */
export const DIRECTIONS: readonly Direction[] = ['U', 'D', 'L', 'R'];

export const TRAVEL: Readonly<Record<Direction, Point>> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

/** Tiles in the gap's row or column that slide together, the nearest to the gap first. */
export interface Run {
  readonly direction: Direction;
  readonly tiles: readonly number[];
}

export const opposite = (direction: Direction): Direction => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1];

export function solvedBoard({ width, height }: Size): Board {
  const count = width * height;
  return { width, height, tiles: Array.from({ length: count }, (_, index) => (index + 1) % count) };
}

export const cellOf = (board: Board, tile: number): Point => cellAt(board, board.tiles.indexOf(tile));

export const goalOf = ({ goal, tiles }: Board): readonly number[] => goal ?? tiles.slice(1).map((_, cell) => cell + 1);

export const isHome = ({ tiles }: Board, tile: number): boolean => tiles[tile - 1] === tile;

/** Whether a tile is no part of the goal. */
export const isPlain = ({ goal }: Board, tile: number): boolean => goal?.includes(tile) === false;

export const tilesHome = (board: Board): number =>
  board.tiles.filter((tile, cell) => tile === cell + 1 && !isPlain(board, tile)).length;

export const isSolved = (board: Board): boolean => tilesHome(board) === (board.goal?.length ?? board.tiles.length - 1);

export const stepsBetween = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** How far the tiles are from home, in all. No solution is shorter, since a move takes one tile one step. */
export const manhattan = (board: Board): number =>
  board.tiles.reduce(
    (sum, tile, index) => (tile === GAP ? sum : sum + stepsBetween(cellAt(board, index), cellAt(board, tile - 1))),
    0,
  );

/** A move swaps two cells and takes the gap one step, so the swaps and steps still to make are both odd or both even. */
export function isSolvable(board: Board): boolean {
  const { tiles } = board;
  const order = tiles.map((tile) => tile || tiles.length);
  const swaps = order.reduce((sum, tile, index) => sum + order.slice(index).filter((later) => later < tile).length, 0);
  return (swaps + stepsBetween(cellOf(board, GAP), cellAt(board, tiles.length - 1))) % 2 === 0;
}

/** The run of that many tiles that can slide that way, if there are so many. */
export function runOf(board: Board, direction: Direction, length: number): Run | undefined {
  const gap = cellOf(board, GAP);
  const { x, y } = TRAVEL[direction];
  const cells = Array.from({ length }, (_, n) => ({ x: gap.x - x * (n + 1), y: gap.y - y * (n + 1) }));
  if (!cells.every((cell) => contains(board, cell))) return undefined;
  return { direction, tiles: cells.map((cell) => board.tiles[indexOf(board, cell)]) };
}

/** The run that a push on a cell would slide. */
export function runFrom(board: Board, cell: Point): Run | undefined {
  const gap = cellOf(board, GAP);
  const x = Math.sign(gap.x - cell.x);
  const y = Math.sign(gap.y - cell.y);
  const direction = DIRECTIONS.find((name) => TRAVEL[name].x === x && TRAVEL[name].y === y);
  return direction && runOf(board, direction, stepsBetween(gap, cell));
}

export const legalDirections = (board: Board): Direction[] => DIRECTIONS.filter((each) => runOf(board, each, 1));

/** The board after moves that are known to be legal. */
export function slide(board: Board, path: Path): Board {
  const tiles = [...board.tiles];
  let gap = tiles.indexOf(GAP);
  for (const direction of path) {
    const from = gap - indexOf(board, TRAVEL[direction]);
    tiles[gap] = tiles[from];
    gap = from;
  }
  tiles[gap] = GAP;
  return { ...board, tiles };
}

/** Random legal moves, none undoing the one before. Saved shuffles replay through this, so it must never change. */
export function randomWalk(start: Board, length: number, random: Random): Direction[] {
  const path: Direction[] = [];
  for (let board = start; path.length < length; board = slide(board, path.slice(-1))) {
    path.push(random.pick(legalDirections(board).filter((direction) => opposite(direction) !== path.at(-1))));
  }
  return path;
}

/** Any solvable arrangement is as likely as any other, since swapping two tiles pairs each with one unsolvable. */
export function randomBoard(size: Size, random: Random): Board {
  const tiles = random.shuffled(solvedBoard(size).tiles);
  const board = { ...size, tiles };
  if (isSolvable(board)) return board;
  return { ...size, tiles: tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile)) };
}

export const parsePath = (text: string): Direction[] => (text.match(/[UDLR]/g) ?? []) as Direction[];
