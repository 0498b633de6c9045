import { cellAt, type Point, type Size } from '../../../core/cell';
import { PALETTE } from '../../../core/palette';

export const SIDE = 8;
export const AREA = SIDE * SIDE;
export const SIZE: Size = { width: SIDE, height: SIDE };
export const KINDS = 7;

/** A kind in the low three bits, plus a power. */
export type Jewel = number;
/** A cell's place in reading order. */
export type Cell = number;
export type Board = readonly Jewel[];

export const PLAIN = 0;
export const BLAST = 8;
export const CROSS = 16;
/** The kind that matches nothing. Alone, it stands for a jewel that is falling or unknown. */
export const BLANK = 7;
export const PRISM = BLAST + CROSS + BLANK;

export const kindOf = (jewel: Jewel): number => jewel & 7;
export const powerOf = (jewel: Jewel): number => jewel & ~7;
export const isSpecial = (jewel: Jewel): boolean => jewel >= BLAST;

const { coral, amber, teal, blue, violet, lime, cream } = PALETTE;
const COLOURS = [coral, amber, teal, blue, violet, lime, cream, '#FFFFFF'];

export const colourOf = (jewel: Jewel): string => COLOURS[kindOf(jewel)];

export const columnOf = (cell: Cell): number => cell % SIDE;
export const rowOf = (cell: Cell): number => Math.floor(cell / SIDE);
export const pointOf = (cell: Cell): Point => cellAt(SIZE, cell);

export const CELLS: readonly Cell[] = Array.from({ length: AREA }, (_, cell) => cell);

export interface Swap {
  readonly from: Cell;
  readonly to: Cell;
}

export const areNeighbours = (a: Cell, b: Cell): boolean =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;

export function swapped(board: Board, { from, to }: Swap): Jewel[] {
  const result = board.slice();
  result[from] = board[to];
  result[to] = board[from];
  return result;
}

/** How many rows a jewel falls when these cells empty. */
export const dropOf = (cell: Cell, emptied: readonly Cell[]): number =>
  emptied.filter((other) => other > cell && columnOf(other) === columnOf(cell)).length;
