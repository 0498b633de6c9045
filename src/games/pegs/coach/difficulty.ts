import type { RightTurn } from '../../../core/puzzle-rating';
import { PuzzleRating, picksOfBest } from '../../../core/puzzle-rating';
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

/** A position's rating as a puzzle of one jump, of two, and so on. */
export function* ratingsOf(
  layout: Layout,
  start: Holes,
  keepsWin: (pegs: Holes, line: number) => boolean,
): Generator<number, void> {
  const rightTurnsAt = (pegs: Holes): RightTurn<Holes>[] => {
    const bits = bitsOf(pegs);
    const lines = layout.legalLines(bits);
    const valuesAt = (depth: number): number[] => lines.map((line) => valueOf(layout, bits, pegs.length, line, depth));
    const picks = DEPTHS.map((depth) => picksOfBest(valuesAt(depth), CARELESS));
    return lines.flatMap((line, index) =>
      keepsWin(pegs, line) ? { next: layout.pegsAfter(pegs, line), picks: picks.map((player) => player[index]) } : [],
    );
  };
  const rating = new PuzzleRating(start, DEPTHS.length, (pegs) => bitsOf(pegs).join());
  for (let left = start.length; left > 1; left--) {
    rating.addTurn(rightTurnsAt);
    yield rating.value;
  }
}
