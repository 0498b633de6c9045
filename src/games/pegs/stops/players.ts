import { valueOf } from '../coach/difficulty';
import { bitsOf } from '../coach/solver/layout';
import type { State } from '../rules';
import { formatJump } from '../rules/notation';
import type { SimulatedPlayer, SimulatedPlayers } from '../../../core/contract/stop-maker';
import { layoutOf } from './positions';

const seeing =
  (depth: number): SimulatedPlayer<State> =>
  (state, random) => {
    const layout = layoutOf(state);
    const bits = bitsOf(layout.pegsOf(state));
    const lines = layout.legalLines(bits);
    const values = lines.map((line) => (depth === 0 ? 0 : valueOf(layout, bits, state.pegs, line, depth)));
    const best = lines.filter((_, index) => values[index] === Math.max(...values));
    return [formatJump(state, layout.jumps[random.pick(best)])];
  };

export const players: SimulatedPlayers<State> = { random: seeing(0), greedy: seeing(1), lookahead: seeing(3) };
