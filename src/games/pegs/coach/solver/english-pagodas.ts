import { CENTRE, mirrored, TRANSPOSE } from './english';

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
export const weightOf = (holes: readonly number[]): number =>
  PAGODAS.reduce(
    (all, weights, byte) => holes.reduce((sum, hole) => (sum + (weights[hole] << (8 * byte))) | 0, all),
    0,
  );

const TOP_BITS = 0x80808080 | 0;
const MARGIN = (TOP_BITS - weightOf([CENTRE])) | 0;

/** A byte keeps its top bit just when that weight is at least the centre's. */
export const isHeavyEnough = (weight: number): boolean => ((weight + MARGIN) & TOP_BITS) === TOP_BITS;
