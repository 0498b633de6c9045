import { MODES, type ModeId } from '../modes';
import type { Weights } from './judge';

/** For points, with a hold and three previews: build cleanly beside a shaft, and clear four rows at a time. */
export const BUILDING: Weights = {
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
export const CAUTIOUS: Weights = {
  gap: -30,
  gappedRow: -80,
  cover: -1,
  burial: -4,
  step: -8,
  cliff: -1,
  shaft: 0,
  inland: -1,
  peak: -1,
  danger: -1,
  clears: [0, 10, 20, 40, 80],
};

/** For Sprint and Dig: keep the stack low, and open whatever is covered. */
export const DIGGING: Weights = {
  gap: -46,
  gappedRow: -98,
  cover: -10,
  burial: -1,
  step: -5.5,
  cliff: -2,
  shaft: 0,
  inland: 0,
  peak: -7,
  danger: -0.5,
  clears: [0, 18, 20, 30, 40],
};

export function weightsFor(mode: ModeId): Weights {
  const { goal, style } = MODES[mode];
  if (goal !== 'points') return DIGGING;
  return style === 'plain' ? CAUTIOUS : BUILDING;
}
