import type { Daily, Deal, Dealer, Search } from '../../core/contract/coach';
import type { Prefs } from '../../core/contract/options';
import type { Setup } from '../../core/contract/rules';
import type { Random } from '../../core/random';
import { unwrap } from '../../core/result';
import { rules } from './rules';
import { DROP, formatSetup } from './rules/notation';
import { bottomOf, type Piece } from './rules/pieces';
import { straightRoutes } from './rules/routes';
import { countGaps, heightsOf, place, rubbleRows, type Stack, WIDTH } from './rules/stack';
import { isMode, type State } from './rules/state';

const RUBBLE_ROWS = 8;
const DEEPEST = 12;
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

/** No gap is directly above the one before, so each row has to be dug for. */
function dealGaps(random: Random, rows: number): string {
  const gaps = [random.below(WIDTH)];
  while (gaps.length < rows) gaps.push((gaps[gaps.length - 1] + 1 + random.below(WIDTH - 1)) % WIDTH);
  return gaps.join('');
}

function* daily(random: Random): Search<Daily> {
  for (;;) {
    const setup = formatSetup('daily', random.next(), dealGaps(random, RUBBLE_ROWS));
    const par = yield* piecesToDig(setup);
    if (par !== undefined && par >= LOWEST_PAR) return { setup, target: BigInt(par) };
  }
}

function* deal({ mode, level = '1', depth, strength = '1' }: Prefs, random: Random): Search<Deal> {
  yield 0;
  const chosen = isMode(mode) && mode !== 'daily' ? mode : 'marathon';
  const seed = random.next();
  if (chosen === 'dig') {
    return { setup: formatSetup(chosen, seed, dealGaps(random, Math.min(DEEPEST, Number(depth) || RUBBLE_ROWS))) };
  }
  if (chosen === 'versus') return { setup: formatSetup(chosen, seed, strength) };
  return { setup: formatSetup(chosen, seed, chosen === 'marathon' && level !== '1' ? level : '') };
}

export const dealer: Dealer = { deal, daily };
