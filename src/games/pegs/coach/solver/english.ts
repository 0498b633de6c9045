import { unwrap } from '../../../../core/result';
import { type Board, HOLE, PEG } from '../../rules/board';
import { parsePosition } from '../../rules/notation';
import { BOARDS } from '../../rules/starts';
import { Layout } from './layout';

const BOARD = unwrap(parsePosition(BOARDS[0].position));
export const ENGLISH = new Layout(BOARD);
export const HOLES = 33;
export const CENTRE = 16;

const shapeOf = ({ cells }: Board): string => cells.replaceAll(PEG, HOLE);

export const isEnglish = (board: Board): boolean => board.width === BOARD.width && shapeOf(board) === shapeOf(BOARD);

/**
 * A key is a position in 32 bits. It leaves out the centre, which the number of pegs gives away, and which no
 * symmetry moves.
 */
export const keyOf = (holes: readonly number[]): number =>
  holes.reduce((key, hole) => (hole === CENTRE ? key : key | (1 << (hole < CENTRE ? hole : hole - 1))), 0);

export const TRANSPOSE = 4;

export function mirrored(hole: number, symmetry: number): number {
  const { x, y } = ENGLISH.places[hole];
  const [across, down] = [symmetry & 1 ? 6 - x : x, symmetry & 2 ? 6 - y : y];
  return ENGLISH.cells.indexOf(symmetry & TRANSPOSE ? 7 * across + down : 7 * down + across);
}

const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

export const imagesOf = (holes: readonly number[]): number[] =>
  SYMMETRIES.map((symmetry) => keyOf(holes.map((hole) => mirrored(hole, symmetry))));

/** One key for all eight turns and reflections of a position. */
export const foldedKey = (pegs: readonly number[]): number => Math.min(...imagesOf(pegs));
