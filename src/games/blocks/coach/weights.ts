import { MODES, type ModeId } from '../rules/modes';
import type { Weights } from './evaluate';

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
  if (goal !== 'points') return DIGGING;
  return style === 'plain' ? CAUTIOUS : BUILDING;
}
