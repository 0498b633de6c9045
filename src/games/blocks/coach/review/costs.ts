import type { Search } from '../../../../core/contract/coach';
import type { Piece } from '../../rules/pieces';
import type { Route } from '../../rules/routes';
import { place } from '../../rules/stack';
import { hasHold, isForPoints, type State } from '../../rules/state';
import { evaluate, weightsFor } from '../evaluate';
import { fieldOf } from '../field';
import { bestRoute, choicesOf, piecesInSight, valueOfPlacing } from '../search';
import { HINT_NODES, solveStop, type StopAnswer } from '../stop/solve';
import { piecesToMend } from './shapes';
import { outcomeKey, type Turn, turnBy } from './turn';

/** A turn against the best found. In a stop the cost is in pieces, and infinite if the win has gone. */
export interface Costed {
  readonly route: Route;
  readonly cost: number;
  /** In a stop, the rest of the win that the route begins. */
  readonly later?: readonly Piece[];
}

/** In the weights' units: a little less than one covered gap. */
export const COSTLY = 90;
/** The weights know nothing of T-spins, which score about as well as fours. */
const SPIN_ROW = 90;
/** A T-spin is built within about a bag of its T. */
const SPIN_PIECES = 8;

const rewardsSpins = (state: State): boolean => isForPoints(state) || !!state.versus;

const spinWorth = ({ before, isSpin, rows }: Turn): number =>
  isSpin && rewardsSpins(before) ? SPIN_ROW * rows.length : 0;

export const valueOf = (turn: Turn): number =>
  turn.after.outcome === 'won'
    ? Number.MAX_SAFE_INTEGER
    : spinWorth(turn) + valueOfPlacing(turn.before, turn.piece, weightsFor(turn.before.mode));

/** What the player made of the same visible pieces, which may be more than the coach's straight drops could. */
function valueOfLine(since: readonly Turn[]): number {
  const [{ before }] = since;
  const weights = weightsFor(before.mode);
  const last = piecesInSight(before).coming.length;
  const line = since.slice(0, last + 1);
  if (line.some(({ after }) => after.outcome === 'won')) return Infinity;
  if (line.at(last)?.after.outcome !== 'playing') return -Infinity;
  const earned = line.reduce((sum, turn) => sum + weights.clears[turn.rows.length] + spinWorth(turn), 0);
  return earned + evaluate(fieldOf(line[last].after.stack), weights);
}

function spinRoutes(state: State): Route[] {
  if (!hasHold(state) || !rewardsSpins(state)) return [];
  const routes = choicesOf(state).choices.flatMap((choice) => choice.routes);
  return routes
    .filter(({ piece, tuckFrom }) => piece.kind === 'T' && tuckFrom && place(state.stack, piece).lines > 0)
    .filter((route) => turnBy(state, route).isSpin);
}

/**
 * These are never blamed: following the hint, covering a gap for a T-spin that was then made, and a turn with no good
 * place.
 */
function costOf(since: readonly Turn[]): Costed {
  const [yours] = since;
  const state = yours.before;
  const hinted = bestRoute(state, weightsFor(state.mode));
  const isRoof = since[piecesToMend(since) ?? 0].isSpin;
  const answer = turnBy(state, hinted);
  if (isRoof || answer.after.outcome === 'over' || outcomeKey(answer) === outcomeKey(yours))
    return { route: hinted, cost: 0 };
  const routes = [hinted, ...spinRoutes(state)];
  const values = routes.map((route) => valueOf(turnBy(state, route)));
  const best = Math.max(...values);
  return {
    route: routes[values.indexOf(best)],
    cost: Math.max(0, best - Math.max(valueOf(yours), valueOfLine(since))),
  };
}

export function* costsInGame(turns: readonly Turn[]): Search<Costed[]> {
  const costs: Costed[] = [];
  for (let index = 0; index < turns.length; index++) {
    costs.push(costOf(turns.slice(index, index + SPIN_PIECES)));
    if (index % 8 === 0) yield index / turns.length;
  }
  return costs;
}

export function* answerFor(state: State): Search<StopAnswer> {
  if (state.outcome === 'playing') return yield* solveStop(state, HINT_NODES);
  const isWon = state.outcome === 'won';
  const pieces = isWon ? 0 : Infinity;
  return { outlook: isWon ? 'winnable' : 'unwinnable', route: undefined, least: pieces, most: pieces };
}
