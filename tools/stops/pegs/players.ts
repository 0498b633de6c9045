import { type Bits, bitsOf, type Layout } from '../../../src/games/pegs/coach/solver/layout';
import type { State } from '../../../src/games/pegs/rules';
import { formatJump } from '../../../src/games/pegs/rules/notation';
import type { SimulatedPlayer, SimulatedPlayers } from '../simulation';
import { layoutOf } from './positions';

const WON = 1000;
const found = new Int32Array(512);

function legalLines(layout: Layout, [a, b, c]: Bits): number[] {
  const lines = [];
  for (let index = layout.legal(a, b, c, found, 0) - 1; index >= 0; index--) lines.push(found[index]);
  return lines;
}

function pegsWithNeighbours({ cells, neighbours }: Layout, bits: Bits): number {
  let count = 0;
  for (let hole = 0; hole < cells.length; hole++) {
    const beside =
      (bits[0] & neighbours[3 * hole]) | (bits[1] & neighbours[3 * hole + 1]) | (bits[2] & neighbours[3 * hole + 2]);
    if (beside !== 0) count += (bits[hole >> 5] >> hole) & 1;
  }
  return count;
}

/** The best that can be seen within `depth` jumps, this one first: a win, or else a jump to make and few lone pegs. */
function valueOf(line: number, layout: Layout, [a, b, c]: Bits, pegs: number, depth: number): number {
  if (pegs === 2) return WON;
  const { flips } = layout;
  const bits: Bits = [a ^ flips[3 * line], b ^ flips[3 * line + 1], c ^ flips[3 * line + 2]];
  const lines = legalLines(layout, bits);
  if (lines.length === 0) return -WON;
  if (depth === 1) return pegsWithNeighbours(layout, bits);
  return Math.max(...lines.map((next) => valueOf(next, layout, bits, pegs - 1, depth - 1)));
}

const seeing =
  (depth: number): SimulatedPlayer<State> =>
  (state, random) => {
    const layout = layoutOf(state);
    const bits = bitsOf(layout.pegsOf(state));
    const lines = legalLines(layout, bits);
    const values = lines.map((line) => (depth === 0 ? 0 : valueOf(line, layout, bits, state.pegs, depth)));
    const best = lines.filter((_, index) => values[index] === Math.max(...values));
    return [formatJump(state, layout.jumps[random.pick(best)])];
  };

export const players: SimulatedPlayers<State> = { random: seeing(0), greedy: seeing(1), lookahead: seeing(3) };
