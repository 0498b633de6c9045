import { ENGLISH_START } from '../../rules';
import { type Board, HOLE, PEG } from '../../rules/board';
import { type Holes, Layout } from './layout';

export const ENGLISH = new Layout(ENGLISH_START);
export const HOLES = 33;
export const CENTRE = 16;

const shapeOf = ({ cells }: Board): string => cells.replaceAll(PEG, HOLE);

export const isEnglish = (board: Board): boolean => board.width === 7 && shapeOf(board) === shapeOf(ENGLISH_START);

/**
 * A key is a position in 32 bits. It leaves out the centre, which the number of pegs gives away, and which no
 * symmetry moves.
 */
export const keyOf = (holes: Holes): number =>
  holes.reduce((key, hole) => (hole === CENTRE ? key : key | (1 << (hole < CENTRE ? hole : hole - 1))), 0);

const TRANSPOSE = 4;

function mirrored(hole: number, symmetry: number): number {
  const { x, y } = ENGLISH.places[hole];
  const across = symmetry & 1 ? 6 - x : x;
  const down = symmetry & 2 ? 6 - y : y;
  return ENGLISH.cells.indexOf(symmetry & TRANSPOSE ? 7 * across + down : 7 * down + across);
}

const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

export const imagesOf = (holes: Holes): number[] =>
  SYMMETRIES.map((symmetry) => keyOf(holes.map((hole) => mirrored(hole, symmetry))));

/** One key for all eight turns and reflections of a position. */
export const foldedKey = (pegs: Holes): number => Math.min(...imagesOf(pegs));

/**
 * Pagoda functions of the English board: no jump raises the sum of these weights over the pegs, so a position that
 * weighs less than the centre hole can never end there.
 */
const DRAWINGS = [
  `      -2  0 -2
          2  1  2
   -1  1  0  1  0  1 -1
    0  2  2  2  2  2  0
   -1  1  0  1  0  1 -1
          2  1  2
         -2  0 -2`,
  `      -2  0 -2
          2  3  2
    0  0  0  0  0  0  0
    0  2  2  3  2  2  0
    0  0  0  0  0  0  0
          2  3  2
         -2  0 -2`,
];

const weightsIn = (drawing: string): number[] => drawing.trim().split(/\s+/).map(Number);

/** Each as drawn, and on its side. */
export const PAGODAS = DRAWINGS.map(weightsIn).flatMap((weights) => [
  weights,
  weights.map((_, hole) => weights[mirrored(hole, TRANSPOSE)]),
]);

/** All four weights at once, a byte each. */
export const weightOf = (holes: Holes): number =>
  PAGODAS.reduce(
    (all, weights, byte) => holes.reduce((sum, hole) => (sum + (weights[hole] << (8 * byte))) | 0, all),
    0,
  );

const TOP_BITS = 0x80808080 | 0;
const MARGIN = (TOP_BITS - weightOf([CENTRE])) | 0;

/** A byte keeps its top bit just when that weight is at least the centre's. */
export const isHeavyEnough = (weight: number): boolean => ((weight + MARGIN) & TOP_BITS) === TOP_BITS;
