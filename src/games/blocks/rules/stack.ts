import { cellsOf, type Kind, kicksOf, moved, type Piece, shapeOf, type Direction } from './pieces';

export const WIDTH = 10;
export const HEIGHT = 20;
export const EMPTY = '.';
export const RUBBLE = '#';

const CEILING = 40;
const LARGEST_BOX = 4;

/** Rows from the floor up to the highest that holds anything. A cell is a piece's letter, `RUBBLE` or `EMPTY`. */
export type Stack = readonly string[];

export const isFree = (stack: Stack, x: number, y: number): boolean =>
  x >= 0 && x < WIDTH && y >= 0 && y < CEILING && (y >= stack.length || stack[y][x] === EMPTY);

export function fits(stack: Stack, { kind, turn, x, y }: Piece): boolean {
  for (const cell of shapeOf(kind, turn)) if (!isFree(stack, x + cell.x, y - cell.y)) return false;
  return true;
}

/** How many columns a piece can slide to the right (1) or the left (−1). */
export function roomBeside(stack: Stack, piece: Piece, side: number): number {
  let room = 0;
  while (fits(stack, moved(piece, side * (room + 1), 0))) room++;
  return room;
}

export function roomBelow(stack: Stack, piece: Piece): number {
  let room = Math.max(0, piece.y - stack.length - LARGEST_BOX + 1);
  while (fits(stack, moved(piece, 0, -room - 1))) room++;
  return room;
}

export const isResting = (stack: Stack, piece: Piece): boolean => !fits(stack, moved(piece, 0, -1));

export const landed = (stack: Stack, piece: Piece): Piece => moved(piece, 0, -roomBelow(stack, piece));

/** The piece after the first kick that fits, and which kick that was. */
export function rotated(stack: Stack, piece: Piece, direction: Direction): { piece: Piece; kick: number } | undefined {
  const tries = kicksOf(piece, direction);
  const kick = tries.findIndex((kicked) => fits(stack, kicked));
  return kick < 0 ? undefined : { piece: tries[kick], kick };
}

/** A new piece: just above the well, and one row into it if there is room. It may not fit. */
export function entering(stack: Stack, kind: Kind, height = HEIGHT): Piece {
  const piece = { kind, turn: 0, x: kind === 'O' ? 4 : 3, y: height + 1 };
  return fits(stack, piece) && !isResting(stack, piece) ? moved(piece, 0, -1) : piece;
}

export const isFull = (row: string): boolean => !row.includes(EMPTY);

/** Locks a piece where it is. `filled` still has its full rows, and `stack` has lost them. */
export function place(before: Stack, piece: Piece): { filled: Stack; stack: Stack; lines: number } {
  const filled = [...before];
  for (const { x, y } of cellsOf(piece)) {
    while (filled.length <= y) filled.push(EMPTY.repeat(WIDTH));
    filled[y] = filled[y].slice(0, x) + piece.kind + filled[y].slice(x + 1);
  }
  const stack = filled.filter((row) => !isFull(row));
  return { filled, stack, lines: filled.length - stack.length };
}

export const rubbleRow = (gap: number): string => (RUBBLE.repeat(gap) + EMPTY).padEnd(WIDTH, RUBBLE);

export const rubbleRows = (stack: Stack): number => stack.filter((row) => row.includes(RUBBLE)).length;

export const heightsOf = (stack: Stack): number[] =>
  Array.from({ length: WIDTH }, (_, x) => stack.findLastIndex((row) => row[x] !== EMPTY) + 1);

/** Empty cells with something above them. */
export function countGaps(stack: Stack): number {
  let gaps = 0;
  for (let x = 0; x < WIDTH; x++) {
    let isCovered = false;
    for (let y = stack.length - 1; y >= 0; y--) {
      if (stack[y][x] !== EMPTY) isCovered = true;
      else if (isCovered) gaps++;
    }
  }
  return gaps;
}

/** What a piece would do if it locked where it is: the rows it would clear, and the gaps it would add. */
export function effectOf(before: Stack, piece: Piece): { lines: number; gaps: number } {
  const { stack, lines } = place(before, piece);
  return { lines, gaps: countGaps(stack) - countGaps(before) };
}
