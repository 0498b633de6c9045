import { WIDTH } from '../rules/stack';
import { MODES, type ModeId } from '../rules/state';
import { countBits, type Field, heightOf } from './field';

/** What each feature of a stack is worth. The shaft is the lowest column, kept open for an upright I. */
export interface Weights {
  /** Each empty cell with something above it, and each row that has one. */
  readonly gap: number;
  readonly gappedRow: number;
  /** Each cell above the highest gap in its column, and each above the lowest. */
  readonly cover: number;
  readonly burial: number;
  /** The difference in height between neighbours, leaving out the shaft, and its square. */
  readonly step: number;
  readonly cliff: number;
  /** Each row, up to four, that an I in the shaft would reach, and each column between the shaft and a wall. */
  readonly shaft: number;
  readonly inland: number;
  /** The height of the highest column, and the square of each column's excess over `SAFE_HEIGHT`. */
  readonly peak: number;
  readonly danger: number;
  /** Clearing no rows to four. */
  readonly clears: readonly number[];
}

const SAFE_HEIGHT = 8;

const heights = new Int32Array(WIDTH);

export function evaluate(field: Field, weights: Weights): number {
  let value = 0;
  let gappedRows = 0;
  let shaft = 0;
  let peak = 0;
  for (let x = 0; x < WIDTH; x++) {
    const height = heightOf(field[x]);
    const gaps = ~field[x] & ((1 << height) - 1);
    heights[x] = height;
    if (height <= heights[shaft]) shaft = x;
    if (height > peak) peak = height;
    if (height > SAFE_HEIGHT) value += weights.danger * (height - SAFE_HEIGHT) * (height - SAFE_HEIGHT);
    if (gaps === 0) continue;
    gappedRows |= gaps;
    value += weights.gap * countBits(gaps) + weights.cover * (height - heightOf(gaps));
    value += weights.burial * countBits(field[x] & -(gaps & -gaps));
  }
  let steps = 0;
  let cliffs = 0;
  let rim = peak;
  let previous = heights[shaft === 0 ? 1 : 0];
  for (let x = 0; x < WIDTH; x++) {
    if (x === shaft) continue;
    const step = heights[x] - previous;
    steps += Math.abs(step);
    cliffs += step * step;
    previous = heights[x];
    if (previous < rim) rim = previous;
  }
  value += weights.gappedRow * countBits(gappedRows) + weights.step * steps + weights.cliff * cliffs;
  value += weights.shaft * Math.min(4, rim - heights[shaft]) + weights.inland * Math.min(shaft, WIDTH - 1 - shaft);
  return value + weights.peak * peak;
}

/** For points, with a hold and three previews: build cleanly beside a shaft, and clear four rows at a time. */
const BUILDING: Weights = {
  gap: -40,
  gappedRow: -80,
  cover: -3,
  burial: -3,
  step: -6,
  cliff: -1,
  shaft: 6,
  inland: -4,
  peak: -2,
  danger: -1,
  clears: [0, -30, -30, -20, 100],
};

/** For Classic, where there is too little to see to take risks. */
const CAUTIOUS: Weights = {
  gap: -18.4,
  gappedRow: -82.6,
  cover: 1.1,
  burial: -5.5,
  step: -13.4,
  cliff: -3.8,
  shaft: -0.6,
  inland: 0.5,
  peak: -3.2,
  danger: -2.7,
  clears: [0, 16.8, 9.9, 35.1, 86.5],
};

/** For Sprint and Dig: keep the stack low, and open whatever is covered. */
const DIGGING: Weights = {
  gap: -34.4,
  gappedRow: -133.4,
  cover: -6.2,
  burial: -0.8,
  step: -6.5,
  cliff: -4.2,
  shaft: -0.9,
  inland: 0.9,
  peak: -0.3,
  danger: -1.5,
  clears: [0, 21.7, 20.5, 30.7, 38.2],
};

export function weightsFor(mode: ModeId): Weights {
  const { goal, style } = MODES[mode];
  if (goal !== 'points' && goal !== 'versus') return DIGGING;
  return style === 'plain' ? CAUTIOUS : BUILDING;
}
