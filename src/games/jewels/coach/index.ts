import type { Answers, Coach } from '../../../core/contract/coach';
import type { Swap } from '../rules/board';
import { isMet } from '../rules/goals';
import { type State, swapsLeft } from '../rules/state';
import { type Benefit, hintOf } from './benefit';
import { bestSwap } from './lookahead';
import type { Reason } from './reasons';
import { judge, review, type Summary, type Verdict } from './review';
import { findWin } from './stop-search';
import { rateSwaps } from './stop-value';
import { atRest } from './turns';

/** A stop's search is budgeted in positions, so that a slow phone gives the same hints. */
const POSITIONS = 600;

export interface JewelsAnswers extends Answers {
  readonly hint: { readonly why: 'noSwap' } | Benefit;
  readonly summary: Summary;
  readonly mistake: Reason & { readonly cost: number; readonly played: Swap };
  readonly judge: Verdict;
}

export const coach: Coach<State, JewelsAnswers> = {
  *hint(state, ms, context) {
    const { board, possible, config, phase } = state;
    if (phase !== 'open' || possible.length === 0) return { moves: [], cells: [], reason: { why: 'noSwap' } };
    if (config.mode === 'stop') {
      const { swap = rateSwaps(state)[0].swap } = yield* findWin(state, POSITIONS);
      return hintOf(state, swap);
    }
    const deadline = context.now() + ms;
    return hintOf(state, yield* bestSwap(board, possible, swapsLeft(state), () => context.now() >= deadline));
  },

  *outlook(start) {
    if (start.config.mode !== 'stop') return 'unknown';
    const state = atRest(start);
    if (state.phase === 'ended') return isMet(state) ? 'winnable' : 'unwinnable';
    return (yield* findWin(state, POSITIONS)).outlook;
  },

  review,
  judge,
};
