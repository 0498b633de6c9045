import { type Point, sameCell } from '../../../../core/cell';
import { cellsOf, type Kind, type Piece } from '../../rules/pieces';
import { effectOf, EMPTY, entering, heightsOf, isFree, place, type Stack } from '../../rules/stack';
import { routesFrom } from '../search';
import { cellsKept, fullRows, type Turn } from './turn';

/** No piece but an I reaches this far down a single column. */
const PIT_DEPTH = 3;

const column = (x: number, from: number, to: number): Point[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, index) => ({ x, y: from + index }));

export const isGap = (stack: Stack, { x, y }: Point): boolean =>
  isFree(stack, x, y) && stack.slice(y + 1).some((row) => row[x] !== EMPTY);

/** The cells that were open to the sky, and that this piece left covered. */
export function gapsMade(turn: Turn): Point[] {
  const cells = cellsOf(turn.piece);
  const kept = cellsKept(turn);
  return heightsOf(turn.before.stack).flatMap((height, x) => {
    const top = Math.max(0, ...kept.filter((cell) => cell.x === x).map(({ y }) => y));
    return column(x, height, top).filter(({ y }) => !cells.some((cell) => sameCell(cell, { x, y })));
  });
}

/** Where a cell is once those rows have gone. */
const fallen = ({ x, y }: Point, rows: readonly number[]): Point => ({
  x,
  y: y - rows.filter((row) => row < y).length,
});

/** How many more pieces locked before none of the gaps that the first turn made was one. Undefined if that never came. */
export function piecesToMend(turns: readonly Turn[]): number | undefined {
  let gaps = gapsMade(turns[0]);
  for (const [index, { rows, after, risen }] of turns.entries()) {
    gaps = gaps
      .filter(({ y }) => !rows.includes(y))
      .map((gap) => fallen(gap, rows))
      .filter((gap) => isGap(after.stack, gap))
      .map(({ x, y }) => ({ x, y: y + risen }));
    if (gaps.length === 0) return index;
  }
  return undefined;
}

/** For each piece of another line from the same stack, those of this turn's cells that it fills. */
export function cellsClaimed({ before, piece }: Turn, line: readonly Piece[]): Point[][] {
  let stack = before.stack;
  let cells = cellsOf(piece).map((cell) => ({ was: cell, now: cell }));
  return line.map((other) => {
    const after = place(stack, other);
    const claimed = cells.filter(({ now }) => cellsOf(other).some((cell) => sameCell(cell, now)));
    const rows = fullRows(after.filled);
    cells = cells.filter((cell) => !claimed.includes(cell)).map(({ was, now }) => ({ was, now: fallen(now, rows) }));
    stack = after.stack;
    return claimed.map(({ was }) => was);
  });
}

/** For each cell that the piece left above an older gap, the highest such gap. */
export function gapsBuried(turn: Turn): Point[] {
  const { stack } = turn.before;
  return cellsKept(turn).flatMap(({ x, y }) => column(x, 0, y).findLast((cell) => isGap(stack, cell)) ?? []);
}

/** Those of the cells that are all that their rows lack. */
export const lastInRow = (stack: Stack, cells: readonly Point[]): Point[] =>
  cells.filter(({ y }) => stack[y]?.split(EMPTY).length === 2);

export function pitsOf(stack: Stack): Point[][] {
  const heights = heightsOf(stack);
  return heights
    .map((height, x) => column(x, height, Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity)))
    .filter((pit) => pit.length >= PIT_DEPTH);
}

/** The steps up and down from each column to the next, added together. */
export function stepsOf(stack: Stack): number {
  const heights = heightsOf(stack);
  return heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
}

export const hasCleanPlace = (stack: Stack, kind: Kind): boolean =>
  routesFrom(stack, entering(stack, kind)).some(({ piece }) => effectOf(stack, piece).gaps <= 0);

export const isReadyForFour = (stack: Stack): boolean =>
  routesFrom(stack, entering(stack, 'I')).some(({ piece }) => place(stack, piece).lines === 4);
