import { type Bits, bitsOf, type Holes, type Layout } from './solver/layout';

/** How many jumps ahead each simulated player looks. */
const DEPTHS = [1, 2, 3];
/** How often a player jumps without looking. */
const CARELESS = 0.1;
const WON = 1000;

const found = new Int32Array(512);

export function legalLines(layout: Layout, [a, b, c]: Bits): number[] {
  const lines = [];
  for (let index = layout.legal(a, b, c, found, 0) - 1; index >= 0; index--) lines.push(found[index]);
  return lines;
}

export function pegsAfter(layout: Layout, pegs: Holes, line: number): number[] {
  const { from, over, to } = layout.lines[line];
  return [...pegs.filter((peg) => peg !== from && peg !== over), to];
}

/** The best that can be seen within `depth` jumps, this one first: a win, or else a jump to make and few lone pegs. */
function valueOf(layout: Layout, before: Holes, line: number, depth: number): number {
  if (before.length === 2) return WON;
  const pegs = pegsAfter(layout, before, line);
  const bits = bitsOf(pegs);
  const lines = legalLines(layout, bits);
  if (lines.length === 0) return -WON;
  if (depth > 1) return Math.max(...lines.map((next) => valueOf(layout, pegs, next, depth - 1)));
  return pegs.filter((peg) => bits.some((word, index) => word & layout.neighbours[3 * peg + index])).length;
}

/** The exact chance that one of the simulated players keeps the win for this many jumps. */
export function solvingChance(
  layout: Layout,
  start: Holes,
  turns: number,
  keepsWin: (pegs: Holes, line: number) => boolean,
): number {
  /** One chance for each player. */
  function chancesFrom(pegs: Holes, left: number): number[] {
    if (left === 0 || pegs.length === 1) return DEPTHS.map(() => 1);
    const lines = legalLines(layout, bitsOf(pegs));
    const onward = lines.map((line) =>
      keepsWin(pegs, line) ? chancesFrom(pegsAfter(layout, pegs, line), left - 1) : DEPTHS.map(() => 0),
    );
    return DEPTHS.map((depth, player) => {
      const values = lines.map((line) => valueOf(layout, pegs, line, depth));
      const chances = onward.map((each) => each[player]);
      const liked = chances.filter((_, index) => values[index] === Math.max(...values));
      return CARELESS * meanOf(chances) + (1 - CARELESS) * meanOf(liked);
    });
  }
  return meanOf(chancesFrom(start, turns));
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
