import type { Answers, Coach } from '../../../core/contract/coach';
import { DROP } from '../rules/notation';
import type { State } from '../rules/state';
import { weightsFor } from './evaluate';
import { markedCells, type Placement, placementOf } from './placement';
import { bestRoute } from './search';
import { solveStop } from './stop/solve';

export interface BlocksAnswers extends Answers {
  readonly hint: Placement | 'gameOver' | 'unwinnable';
}

/** Budgets are in positions, not time, so that hints win a stop on any phone. */
const HINT_NODES = 24_000;
const OUTLOOK_NODES = 12_000;

export const coach: Coach<State, BlocksAnswers> = {
  *hint(state) {
    yield 0;
    if (state.outcome !== 'playing') return { moves: [], cells: [], reason: 'gameOver' };
    const route = state.stop ? (yield* solveStop(state, HINT_NODES)).route : bestRoute(state, weightsFor(state.mode));
    if (!route) return { moves: [], cells: [], reason: 'unwinnable' };
    return { moves: [...route.moves, DROP], cells: markedCells(state, route.piece), reason: placementOf(state, route) };
  },
  *outlook(state) {
    if (state.outcome !== 'playing') return state.outcome === 'won' ? 'winnable' : 'unwinnable';
    return state.stop ? (yield* solveStop(state, OUTLOOK_NODES)).outlook : 'unknown';
  },
};
