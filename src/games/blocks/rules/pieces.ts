import type { Point } from '../../../core/cell';

export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;

export type Kind = (typeof KINDS)[number];

/** `x` and `y` are the top left of its box. In the well, `y` counts up from 0 on the floor. */
export interface Piece extends Point {
  readonly kind: Kind;
  /** Quarter turns clockwise from the way it enters. */
  readonly turn: number;
}

/** Clockwise or anticlockwise. */
export type Direction = 1 | -1;

const DRAWINGS: Record<Kind, string> = {
  I: '..../XXXX/..../....',
  O: 'XX/XX',
  T: '.X./XXX/...',
  S: '.XX/XX./...',
  Z: 'XX./.XX/...',
  J: 'X../XXX/...',
  L: '..X/XXX/...',
};

function turnsOf(drawing: string): Point[][] {
  const rows = drawing.split('/');
  const turns = [rows.flatMap((row, y) => row.split('').flatMap((symbol, x) => (symbol === 'X' ? [{ x, y }] : [])))];
  for (let turn = 0; turn < 3; turn++) turns.push(turns[turn].map(({ x, y }) => ({ x: rows.length - 1 - y, y: x })));
  return turns;
}

const SHAPES = Object.fromEntries(KINDS.map((kind) => [kind, turnsOf(DRAWINGS[kind])]));

/** The cells within the box, across and down from its top left. */
export const shapeOf = (kind: Kind, turn: number): readonly Point[] => SHAPES[kind][turn];

export const cellsOf = ({ kind, turn, x, y }: Piece): Point[] =>
  shapeOf(kind, turn).map((cell) => ({ x: x + cell.x, y: y - cell.y }));

export const bottomOf = ({ kind, turn, y }: Piece): number =>
  shapeOf(kind, turn).reduce((lowest, cell) => Math.min(lowest, y - cell.y), y);

export const moved = ({ kind, turn, x, y }: Piece, right: number, up: number): Piece => ({
  kind,
  turn,
  x: x + right,
  y: y + up,
});

export const offsets = (text: string): number[][] => text.split(' ').map((pair) => pair.split(',').map(Number));

// Right and up, for turning clockwise out of each of the four turns.
const KICKS = [
  '0,0 -1,0 -1,1 0,-2 -1,-2',
  '0,0 1,0 1,-1 0,2 1,2',
  '0,0 1,0 1,1 0,-2 1,-2',
  '0,0 -1,0 -1,-1 0,2 -1,2',
].map(offsets);

const LONG_KICKS = [
  '0,0 -2,0 1,0 -2,-1 1,2',
  '0,0 -1,0 2,0 -1,2 2,-1',
  '0,0 2,0 -1,0 2,1 -1,-2',
  '0,0 1,0 -2,0 1,-2 -2,1',
].map(offsets);

/** The five places that a rotation tries, in order. Turning back tries the opposite of each kick. */
export function kicksOf({ kind, turn: from, x, y }: Piece, direction: Direction): Piece[] {
  const turn = (from + direction + 4) % 4;
  const kicks = (kind === 'I' ? LONG_KICKS : KICKS)[direction === 1 ? from : turn];
  return kicks.map(([right, up]) => ({ kind, turn, x: x + right * direction, y: y + up * direction }));
}
