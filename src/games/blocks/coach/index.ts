import type { Answers, Coach } from '../../../core/contract/coach';
import type { State } from '../rules/state';
import { weightsFor } from './evaluate';
import { hintOf, type Placement } from './placement';
import { judge, review, type Slip, type Summary, type Verdict } from './review';
import { bestRoute } from './search';
import { HINT_NODES, solveStop } from './stop/solve';

export interface BlocksAnswers extends Answers {
  readonly hint: Placement | 'gameOver' | 'unwinnable';
  readonly summary: Summary;
  readonly mistake: Slip;
  readonly judge: Verdict;
}

const OUTLOOK_NODES = 12_000;

export const coach: Coach<State, BlocksAnswers> = {
  *hint(state) {
    yield 0;
    if (state.outcome !== 'playing') return { moves: [], cells: [], reason: 'gameOver' };
    const route = state.stop ? (yield* solveStop(state, HINT_NODES)).route : bestRoute(state, weightsFor(state.mode));
    if (!route) return { moves: [], cells: [], reason: 'unwinnable' };
    return hintOf(state, route, true);
  },
  *outlook(state) {
    if (state.outcome !== 'playing') return state.outcome === 'won' ? 'winnable' : 'unwinnable';
    return state.stop ? (yield* solveStop(state, OUTLOOK_NODES)).outlook : 'unknown';
  },
  review,
  judge,
};
