import { valueOf } from '../../../src/games/pegs/coach/difficulty';
import { bitsOf } from '../../../src/games/pegs/coach/solver/layout';
import type { State } from '../../../src/games/pegs/rules';
import { formatJump } from '../../../src/games/pegs/rules/notation';
import type { SimulatedPlayer, SimulatedPlayers } from '../simulation';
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
