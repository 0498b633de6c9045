import type { Dealer } from '../../core/contract/coach';
import { dealer as ordinary } from './deal';
import { greedyScore } from './rules/baseline-bot';
import { formatSetup } from './rules/notation';
import { freshBoard } from './rules/shuffle';

const DAILY_SWAPS = 12;
const TRIALS = 21;
const TARGET_STEP = 50;

export const dealer: Dealer = {
  ...ordinary,
  /** The target is a greedy player's median score on this very deal, so it can be reached, with some care. */
  *daily(random) {
    const deal = { board: freshBoard(random), seed: random.next() };
    const scores: number[] = [];
    while (scores.length < TRIALS) {
      scores.push(greedyScore(deal.board, deal.seed, DAILY_SWAPS, random));
      yield scores.length / TRIALS;
    }
    const median = scores.sort((a, b) => a - b)[TRIALS >> 1];
    const target = median - (median % TARGET_STEP);
    return { setup: formatSetup({ ...deal, config: { mode: 'daily', target } }), target: BigInt(target) };
  },
};
