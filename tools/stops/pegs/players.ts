import type { State } from '../../../src/games/pegs/rules';
import { HOLE, isLegal, type Jump, legalJumps, PEG } from '../../../src/games/pegs/rules/board';
import { formatJump } from '../../../src/games/pegs/rules/notation';
import type { SimulatedPlayer, SimulatedPlayers } from '../simulation';
import { linesOf } from './positions';

const WON = 1000;

function flip(cells: string[], { from, over, to }: Jump): void {
  for (const cell of [from, over, to]) cells[cell] = cells[cell] === PEG ? HOLE : PEG;
}

/** The best that can be seen `depth` jumps ahead: a win, or else a jump still to make and few pegs on their own. */
function valueOf(cells: string[], lines: readonly Jump[], pegs: number, depth: number): number {
  if (pegs === 1) return WON;
  const jumps = lines.filter((line) => isLegal(cells, line));
  if (jumps.length === 0) return -WON;
  if (depth > 0) return Math.max(...jumps.map((jump) => valueAfter(jump, cells, lines, pegs, depth)));
  const pairs = lines.filter(({ from, over }) => cells[from] === PEG && cells[over] === PEG);
  return new Set(pairs.flatMap(({ from, over }) => [from, over])).size;
}

function valueAfter(jump: Jump, cells: string[], lines: readonly Jump[], pegs: number, depth: number): number {
  flip(cells, jump);
  const value = valueOf(cells, lines, pegs - 1, depth - 1);
  flip(cells, jump);
  return value;
}

const seeing =
  (depth: number): SimulatedPlayer<State> =>
  (state, random) => {
    const [cells, lines] = [Array.from(state.cells), linesOf(state)];
    const jumps = lines.filter((line) => isLegal(cells, line));
    const values = jumps.map((jump) => valueAfter(jump, cells, lines, state.pegs, depth));
    return [formatJump(state, random.pick(jumps.filter((_, index) => values[index] === Math.max(...values))))];
  };

export const players: SimulatedPlayers<State> = {
  random: (state, random) => [formatJump(state, random.pick(legalJumps(state)))],
  greedy: seeing(1),
  lookahead: seeing(3),
};
