import type { Variant } from '../contract/game';
import type { PlayResult } from '../records/summary';
import { type Finished, firstTries } from './counting';
import { compareResults, isRanked } from './ranking';

/** Best first. Among equal scores, an unhelped play leads, then the quicker, then the earlier. */
export const leaderboard = (variant: Variant, plays: readonly Finished[]): Finished[] =>
  plays
    .filter(({ finish }) => isRanked(variant, finish))
    .sort(
      ({ finish: a }, { finish: b }) =>
        compareResults(variant, a, b) || Number(a.helped) - Number(b.helped) || a.time - b.time || a.at - b.at,
    );

export interface Placing {
  /** Among first tries, from 1. It is 0 for a play that is not one. */
  readonly place: number;
  readonly of: number;
  /** It beats every other result of this player's, and there was one to beat. */
  readonly personalBest: boolean;
  /** The best of this player's other results. */
  readonly otherBest?: PlayResult;
}

/** Undefined for a play that has no rankable result among the counted `plays`. */
export function placingOf(variant: Variant, plays: readonly Finished[], id: string): Placing | undefined {
  const all = leaderboard(variant, plays);
  const play = all.find((other) => other.id === id);
  if (!play) return undefined;
  const board = leaderboard(variant, firstTries(plays));
  const best = all.find((other) => other.player === play.player && other !== play);
  const personalBest = best !== undefined && compareResults(variant, play.finish, best.finish) < 0;
  return { place: board.indexOf(play) + 1, of: board.length, personalBest, otherBest: best?.finish };
}
