import { CLEARING_BONUS, CLEARING_FACTOR, standardPoints } from '../../rules';
import type { ScoringRule } from '../../rules/setup';

/** A scoring in plain numbers, which rise with the real score. */
export interface ScoreModel {
  /** Turns its numbers into the units of the weights, which are standard points. */
  readonly scale: number;
  of(earned: bigint): number;
  add(earned: number, size: number): number;
  /** `penalty` is what standard scoring charges for the tiles left. */
  finish(earned: number, cleared: boolean, penalty: number): number;
}

const standard: ScoreModel = {
  of: Number,
  scale: 1,
  add: (earned, size) => earned + standardPoints(size),
  finish: (earned, cleared, penalty) => earned + (cleared ? CLEARING_BONUS : -penalty),
};

const LOG_OF_ZERO = -30;

/** Logarithms, since the scores overflow a double. */
const classic: ScoreModel = {
  of(earned) {
    const digits = String(earned);
    return earned === 0n ? LOG_OF_ZERO : Math.log(Number(`0.${digits.slice(0, 17)}`)) + digits.length * Math.LN10;
  },
  scale: 30,
  add(earned, size) {
    if (size < 2) return earned;
    const points = (size - 1) * Math.log(size);
    return Math.max(earned, points) + Math.log1p(Math.exp(-Math.abs(earned - points)));
  },
  finish: (earned, cleared) => earned + (cleared ? Math.log(CLEARING_FACTOR) : 0),
};

export const SCORE_MODELS: Readonly<Record<ScoringRule, ScoreModel>> = { standard, classic };

/** Gives groups no points, so that a beam aims only to empty the board. */
export const CLEARING_ONLY: ScoreModel = { ...standard, add: () => 0 };
