import type { Random } from '../../../core/random';
import { rateSwaps, type RatedSwap, visibleResult, workLeft } from '../coach/stop-value';
import { formatSwap } from '../rules/notation';
import type { State } from '../rules/state';
import type { SimulatedPlayers } from '../../../core/contract/stop-maker';

/** Swaps whose values differ by less than this look alike to a player. */
const MARGIN = 0.75;

function oneOfTheBest(rated: readonly RatedSwap[], random: Random): string[] {
  const best = Math.max(...rated.map(({ value }) => value));
  return [formatSwap(random.pick(rated.filter(({ value }) => value > best - MARGIN)).swap)];
}

/** By what each swap's own match does for the goals. */
const rateMatches = (state: State): RatedSwap[] =>
  state.possible.map((swap) => ({ swap, value: -workLeft(state.config, visibleResult(state.config, state, swap, 1)) }));

export const players: SimulatedPlayers<State> = {
  random: (state, random) => [formatSwap(random.pick(state.possible))],
  greedy: (state, random) => oneOfTheBest(rateMatches(state), random),
  lookahead: (state, random) => oneOfTheBest(rateSwaps(state), random),
};
