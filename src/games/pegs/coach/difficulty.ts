import { type Bits, bitsOf, type Holes, type Layout } from './solver/layout';

/** How many jumps ahead each simulated player looks. */
const DEPTHS = [1, 2, 3];
/** How often a player jumps without looking. */
const CARELESS = 0.1;
const WON = 1000;

function pegsWithNeighbours({ neighbours }: Layout, bits: Bits): number {
  let count = 0;
  for (let word = 0; word < 3; word++)
    for (let rest = bits[word]; rest !== 0; rest &= rest - 1) {
      const at = 3 * (32 * word + 31 - Math.clz32(rest & -rest));
      if ((bits[0] & neighbours[at]) | (bits[1] & neighbours[at + 1]) | (bits[2] & neighbours[at + 2])) count++;
    }
  return count;
}

/** The best that can be seen within `depth` jumps, this one first: a win, or else a jump to make and few lone pegs. */
export function valueOf(layout: Layout, before: Bits, pegs: number, line: number, depth: number): number {
  if (pegs === 2) return WON;
  const { flips } = layout;
  const bits: Bits = [before[0] ^ flips[3 * line], before[1] ^ flips[3 * line + 1], before[2] ^ flips[3 * line + 2]];
  const lines = layout.legalLines(bits);
  if (lines.length === 0) return -WON;
  if (depth === 1) return pegsWithNeighbours(layout, bits);
  return lines.reduce((best, next) => Math.max(best, valueOf(layout, bits, pegs - 1, next, depth - 1)), -WON);
}

/** The chance that a player picks each of these lines. */
function choices(layout: Layout, pegs: Holes, lines: readonly number[], depth: number): number[] {
  const values = lines.map((line) => valueOf(layout, bitsOf(pegs), pegs.length, line, depth));
  const best = Math.max(...values);
  const ties = values.filter((value) => value === best).length;
  return values.map((value) => CARELESS / lines.length + (value === best ? (1 - CARELESS) / ties : 0));
}

/** The exact chance that one of the simulated players keeps the win for one jump, for two, and so on. */
export function* solvingChances(
  layout: Layout,
  start: Holes,
  keepsWin: (pegs: Holes, line: number) => boolean,
): Generator<number, void> {
  let reached = [{ pegs: start, shares: DEPTHS.map(() => 1 / DEPTHS.length) }];
  while (reached[0].pegs.length > 1) {
    const next = new Map<string, (typeof reached)[number]>();
    for (const { pegs, shares } of reached) {
      const lines = layout.legalLines(bitsOf(pegs));
      const picks = DEPTHS.map((depth) => choices(layout, pegs, lines, depth));
      for (const [index, line] of lines.entries()) {
        if (!keepsWin(pegs, line)) continue;
        const after = layout.pegsAfter(pegs, line);
        const key = bitsOf(after).join();
        const sums = shares.map((share, player) => share * picks[player][index] + (next.get(key)?.shares[player] ?? 0));
        next.set(key, { pegs: after, shares: sums });
      }
    }
    reached = [...next.values()];
    yield reached.flatMap(({ shares }) => shares).reduce((sum, share) => sum + share);
  }
}
