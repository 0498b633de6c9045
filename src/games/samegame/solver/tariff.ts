import { CLEARING_BONUS, CLEARING_FACTOR, type Scoring, standardPoints } from '../scoring';

/** A scoring in plain numbers, which rise with the real score. */
export interface Tariff {
  /** Turns its numbers into the units of the weights, which are standard points. */
  readonly scale: number;
  of(earned: bigint): number;
  add(earned: number, size: number): number;
  /** `penalty` is what standard scoring charges for the tiles left. */
  finish(earned: number, cleared: boolean, penalty: number): number;
}

const standard: Tariff = {
  of: Number,
  scale: 1,
  add: (earned, size) => earned + standardPoints(size),
  finish: (earned, cleared, penalty) => earned + (cleared ? CLEARING_BONUS : -penalty),
};

const NEXT_TO_NOTHING = -30;

/** Logarithms, since the scores overflow a double. */
const classic: Tariff = {
  of(earned) {
    const digits = String(earned);
    return earned === 0n ? NEXT_TO_NOTHING : Math.log(Number(`0.${digits.slice(0, 17)}`)) + digits.length * Math.LN10;
  },
  scale: 30,
  add(earned, size) {
    if (size < 2) return earned;
    const points = (size - 1) * Math.log(size);
    return Math.max(earned, points) + Math.log1p(Math.exp(-Math.abs(earned - points)));
  },
  finish: (earned, cleared) => earned + (cleared ? Math.log(CLEARING_FACTOR) : 0),
};

export const TARIFFS: Readonly<Record<Scoring, Tariff>> = { standard, classic };
