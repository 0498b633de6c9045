import { contains, indexOf, type Point, type Size } from '../../../core/cell';

export const EMPTY = -1;
export const LONGEST_SIDE = 26;
export const MOST_SHAPES = 10;

/** Always at rest: no tile floats, and no empty column stands left of a filled one. */
export interface Board extends Size {
  /** In reading order: a shape from 0 to 9, or `EMPTY`. */
  readonly cells: readonly number[];
}

/** The indices of like tiles that touch. A lone tile is a group of one, which cannot be removed. */
export type Group = readonly number[];

function flood({ width, cells }: Board, start: number, seen: Uint8Array): Group {
  const group: number[] = [];
  const reach = (index: number): void => {
    if (cells[index] !== cells[start] || seen[index]) return;
    seen[index] = 1;
    group.push(index);
  };
  reach(start);
  for (const index of group) {
    if (index % width > 0) reach(index - 1);
    if (index % width < width - 1) reach(index + 1);
    if (index >= width) reach(index - width);
    if (index + width < cells.length) reach(index + width);
  }
  return group;
}

/** Nearest to the cell first. Empty where there is no tile. */
export function groupAt(board: Board, cell: Point | undefined): Group {
  if (!cell || !contains(board, cell) || board.cells[indexOf(board, cell)] === EMPTY) return [];
  return flood(board, indexOf(board, cell), new Uint8Array(board.cells.length));
}

/** The groups that can be removed, in reading order of their first tiles. */
export function groupsOf(board: Board): Group[] {
  const seen = new Uint8Array(board.cells.length);
  const groups: Group[] = [];
  board.cells.forEach((shape, index) => {
    if (shape === EMPTY || seen[index]) return;
    const group = flood(board, index, seen);
    if (group.length > 1) groups.push(group);
  });
  return groups;
}

export const hasGroup = ({ width, cells }: Board): boolean =>
  cells.some(
    (shape, index) =>
      shape !== EMPTY && (shape === cells[index + width] || ((index + 1) % width > 0 && shape === cells[index + 1])),
  );

/** Takes tiles away, lets the rest fall, and closes empty columns. `sources` is as in a `Removal`. */
export function collapse({ width, height, cells }: Board, gone: Group): { board: Board; sources: number[] } {
  const kept = [...cells];
  for (const index of gone) kept[index] = EMPTY;
  const sources = cells.map(() => EMPTY);
  const floor = (height - 1) * width;
  for (let x = 0, column = 0; x < width; x++) {
    let to = floor + column;
    for (let from = floor + x; from >= 0; from -= width) {
      if (kept[from] === EMPTY) continue;
      sources[to] = from;
      to -= width;
    }
    if (to < floor) column++;
  }
  return { board: { width, height, cells: sources.map((from) => (from === EMPTY ? EMPTY : cells[from])) }, sources };
}

export const tilesLeft = ({ cells }: Board): number => cells.reduce((sum, shape) => sum + Number(shape !== EMPTY), 0);

/** How many tiles there are of each shape on the board. */
export function countShapes({ cells }: Board): Map<number, number> {
  const counts = new Map<number, number>();
  for (const shape of cells) if (shape !== EMPTY) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return counts;
}
