import type { Dealer, Deal, Search } from '../../core/contract/coach';
import type { Random } from '../../core/random';
import { makeStop } from '../../core/stops/make-stop';
import { dealer as ordinary } from './deal';
import { IDEAS } from './ideas';
import { greedyScore } from './rules/baseline-bot';
import { formatSetup } from './rules/notation';
import { freshBoard } from './rules/shuffle';
import { maker } from './stops/maker';

const DAILY_SWAPS = 12;
const TRIALS = 21;
const TARGET_STEP = 50;

/** From easy to fairly hard. */
const SURPRISE_LEVELS = [0.2, 0.3, 0.4, 0.5, 0.6];

function* surprise(wanted: string, random: Random): Search<Deal> {
  const chosen = IDEAS.findIndex((idea) => idea === wanted);
  const slot = { idea: chosen < 0 ? random.below(IDEAS.length) : chosen, level: random.pick(SURPRISE_LEVELS) };
  const { setup } = yield* makeStop(maker, slot, [], random);
  return { setup: setup.replace('stop', 'surprise') };
}

export const dealer: Dealer = {
  deal: (prefs, random, screen) =>
    prefs.mode === 'surprise' ? surprise(prefs.idea, random) : ordinary.deal(prefs, random, screen),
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
