// How hard each stop should be, in every game.
import { regionOf, STOPS_IN_REGION } from '../../src/core/contract/journey';

/** How often the player who looks ahead should pass each region's first stop, and its last. */
const PASS_RATES = [
  [1, 0.85],
  [0.9, 0.65],
  [0.75, 0.5],
  [0.6, 0.35],
  [0.45, 0.2],
  [0.3, 0.1],
];

/** By place in the region. The fifth and the eighth are easier than the stops before them. */
const DIFFICULTY = [0, 0.1, 0.3, 0.5, 0.3, 0.6, 0.8, 0.55, 0.85, 1];

/** In this many stops at the start of a line, any win earns three stars. */
const FREE_STARS = 3;

/** A stop's place on its line, and what is wanted there. */
export interface Slot {
  /** Both count from 0. */
  readonly region: number;
  readonly place: number;
  /** From 0 to 1, within the region. */
  readonly difficulty: number;
  readonly passRate: number;
  readonly hasFreeStars: boolean;
}

export function slotOf(number: number): Slot {
  const region = regionOf(number);
  const place = (number - 1) % STOPS_IN_REGION;
  const difficulty = DIFFICULTY[place];
  const [first, last] = PASS_RATES[region];
  return {
    region,
    place,
    difficulty,
    passRate: first + (last - first) * difficulty,
    hasFreeStars: number <= FREE_STARS,
  };
}
