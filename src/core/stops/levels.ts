// A stop's level runs from 0 to 1 in every game. Each game's maker turns it into a size of board and an allowance.
import { STOPS_IN_REGION } from '../contract/journey';
import type { Random } from '../random';

/** By place in the region. Each rise is followed by an easier stop, and the last is the hardest. */
const RHYTHM = [-0.1, 0, 0.07, -0.08, 0.01, 0.08, -0.08, 0, -0.03, 0.13];

/** How far above or below the player's level the stop with this number is. */
export const rhythmAt = (number: number): number => RHYTHM[(number - 1) % STOPS_IN_REGION];

/** The value that a level stands for, between that of the easiest stops and that of the hardest. */
export const between = (easiest: number, hardest: number, level: number): number =>
  easiest + (hardest - easiest) * level;

/** The same as a whole number, rounded up or down by chance, so that a small change of level still tells. */
export const countBetween = (easiest: number, hardest: number, level: number, random: Random): number =>
  Math.floor(between(easiest, hardest, level) + random.below(100) / 100);

/** The item that a level stands for, in a list that runs from easy to hard. */
export const rungOf = <Item>(ladder: readonly Item[], level: number, random: Random): Item =>
  ladder[countBetween(0, ladder.length - 1, level, random)];

/** The share of the simulated players' tries that should pass. */
export const easeAt = (level: number): number => between(0.92, 0.04, level);
