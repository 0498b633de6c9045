import { type Board, countShapes } from './board';

export type ScoringRule = 'standard' | 'classic';

export const CLEARING_BONUS = 1000;
export const CLEARING_FACTOR = 4;

/** What a group earns under standard scoring, and what the tiles of one shape cost if they are left. */
export const standardPoints = (size: number): number => (size === 0 ? 0 : (size - 2) * (size - 2));

export const pointsFor = (scoring: ScoringRule, size: number): bigint =>
  scoring === 'standard' ? BigInt(standardPoints(size)) : BigInt(size) ** BigInt(size - 1);

/** What the end of the game adds to the points earned, or takes from them. */
export function endAdjustment(scoring: ScoringRule, earned: bigint, board: Board): bigint {
  const counts = [...countShapes(board).values()];
  if (scoring === 'classic') return counts.length === 0 ? earned * BigInt(CLEARING_FACTOR - 1) : 0n;
  return BigInt(counts.length === 0 ? CLEARING_BONUS : counts.reduce((sum, count) => sum - standardPoints(count), 0));
}
