import { cellAt, cellName, contains, indexOf, type Point, type Size } from '../../../core/cell';

export const PEG = 'x';
export const HOLE = 'o';
export const NO_BOARD = '#';

export interface Board extends Size {
  /** A triangle is held flush left, so its third direction runs down and to the right. */
  readonly lattice: 'square' | 'triangle';
  /** `PEG`, `HOLE` or `NO_BOARD` for each cell, in reading order. */
  readonly cells: string;
  /** The goal hole for the last peg. */
  readonly finish: number | undefined;
}

export interface Jump {
  readonly from: number;
  readonly over: number;
  readonly to: number;
}

const SQUARE_DIRECTIONS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
const TRIANGLE_DIRECTIONS: readonly Point[] = [...SQUARE_DIRECTIONS, { x: -1, y: -1 }, { x: 1, y: 1 }];

/** The lines of three holes that begin at one, whatever stands in them. */
function linesFrom(board: Board, from: number): Jump[] {
  const { x, y } = cellAt(board, from);
  return (board.lattice === 'triangle' ? TRIANGLE_DIRECTIONS : SQUARE_DIRECTIONS)
    .map((step) => ({ x: x + 2 * step.x, y: y + 2 * step.y }))
    .filter((end) => contains(board, end))
    .map((end) => ({ from, over: (from + indexOf(board, end)) / 2, to: indexOf(board, end) }))
    .filter(({ over, to }) => [from, over, to].every((index) => board.cells[index] !== NO_BOARD));
}

export const allLines = (board: Board): Jump[] => holesOf(board).flatMap((from) => linesFrom(board, from));

export const isLegal = (cells: ArrayLike<string>, { from, over, to }: Jump): boolean =>
  cells[from] === PEG && cells[over] === PEG && cells[to] === HOLE;

export const jumpsFrom = (board: Board, from: number): Jump[] =>
  board.cells[from] === PEG ? linesFrom(board, from).filter((jump) => isLegal(board.cells, jump)) : [];

export const pegsOf = ({ cells }: Board): number[] =>
  Array.from(cells).flatMap((cell, index) => (cell === PEG ? [index] : []));

export const holesOf = ({ cells }: Board): number[] =>
  Array.from(cells).flatMap((cell, index) => (cell === NO_BOARD ? [] : [index]));

export const legalJumps = (board: Board): Jump[] => pegsOf(board).flatMap((from) => jumpsFrom(board, from));

export function afterJump<Position extends Board>(board: Position, { from, over, to }: Jump): Position {
  const cells = Array.from(board.cells);
  cells[from] = HOLE;
  cells[over] = HOLE;
  cells[to] = PEG;
  return { ...board, cells: cells.join('') };
}

export const holeName = (board: Board, index: number): string => cellName(cellAt(board, index));

/** Where a hole is drawn, in cell units: a triangle's rows are centred. */
export function placeOf(board: Board, index: number): Point {
  const { x, y } = cellAt(board, index);
  return { x: board.lattice === 'triangle' ? x + (board.height - 1 - y) / 2 : x, y };
}
