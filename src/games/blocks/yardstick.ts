import type { Search } from '../../core/contract/coach';
import { unwrap } from '../../core/result';
import type { Setup } from '../../core/contract/rules';
import { DROP } from './rules/notation';
import { bottomOf, type Piece } from './rules/pieces';
import { straightRoutes } from './rules/routes';
import { rules } from './rules';
import { countGaps, heightsOf, rubbleRows, type Stack, withoutFullRows, withPiece } from './rules/stack';
import type { State } from './rules/state';

// The plain player who sets the daily's par: one piece at a time, with no hold and no preview. Released dailies depend
// on every choice it makes, so it is never tuned.

function placementCost(before: Stack, piece: Piece): number {
  const stack = withoutFullRows(withPiece(before, piece));
  const heights = heightsOf(stack);
  const steps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return 10 * countGaps(stack) + 6 * rubbleRows(stack) + 2 * bottomOf(piece) + 2 * stack.length + steps;
}

function placeOne(state: State): State {
  const routes = straightRoutes(state.stack, state.piece);
  const costs = routes.map(({ piece }) => placementCost(state.stack, piece));
  const { moves } = routes[costs.indexOf(Math.min(...costs))];
  return [...moves, DROP].reduce((from, move) => rules.play(from, move, 0)?.state ?? from, state);
}

/** How many pieces the plain player takes to win a deal, unless that is more than `most`. */
export function* piecesToDig(setup: Setup, most: number): Search<number | undefined> {
  let state = unwrap(rules.start(setup));
  while (state.outcome === 'playing' && state.tally.pieces < most) {
    yield state.tally.pieces / most;
    state = placeOne(state);
  }
  return state.outcome === 'won' ? state.tally.pieces : undefined;
}
