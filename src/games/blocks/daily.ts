import type { Daily, Dealer, Search } from '../../core/contract/coach';
import type { Setup } from '../../core/contract/rules';
import type { Random } from '../../core/random';
import { unwrap } from '../../core/result';
import { dealGaps, dealer as ordinary, RUBBLE_ROWS } from './deal';
import { rules } from './rules';
import { DROP, formatSetup } from './rules/notation';
import { bottomOf, type Piece } from './rules/pieces';
import { straightRoutes } from './rules/routes';
import { countGaps, heightsOf, place, rubbleRows, type Stack } from './rules/stack';
import type { State } from './rules/state';

const LOWEST_PAR = 22;
const HIGHEST_PAR = 32;

/** The baseline bot's cost. It uses no hold or preview. Released dailies depend on it, so it is never tuned. */
function placementCost(before: Stack, piece: Piece): number {
  const { stack } = place(before, piece);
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

/** How many pieces the baseline bot takes to win a deal, unless that is over the highest par. */
function* piecesToDig(setup: Setup): Search<number | undefined> {
  let state = unwrap(rules.start(setup));
  while (state.outcome === 'playing' && state.tally.pieces < HIGHEST_PAR) {
    yield state.tally.pieces / HIGHEST_PAR;
    state = placeOne(state);
  }
  return state.outcome === 'won' ? state.tally.pieces : undefined;
}

function* daily(random: Random): Search<Daily> {
  for (;;) {
    const setup = formatSetup('daily', random.next(), dealGaps(random, RUBBLE_ROWS));
    const par = yield* piecesToDig(setup);
    if (par !== undefined && par >= LOWEST_PAR) return { setup, target: BigInt(par) };
  }
}

export const dealer: Dealer = { ...ordinary, daily };
