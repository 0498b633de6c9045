import type { Dealer } from '../../core/contract/coach';
import { greedyScore } from './rules/baseline-bot';
import { formatSetup } from './rules/notation';
import { freshBoard } from './rules/shuffle';

const DAILY_SWAPS = 12;
const TRIALS = 21;
const TARGET_STEP = 50;

export const dealer: Dealer = {
  *deal({ mode }, random) {
    yield 0;
    const config = { mode: mode === 'relaxed' || mode === 'thirty' || mode === 'calm' ? mode : 'levels' } as const;
    return { setup: formatSetup({ config, board: freshBoard(random), seed: random.next() }) };
  },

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
