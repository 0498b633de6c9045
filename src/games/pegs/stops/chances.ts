import { type Board, holesOf, pegsOf } from '../rules/board';
import type { Package } from './packages';
import { linesOf } from './positions';

/** Open when the holes in `reads` hold just the pegs in `needs`. */
interface Step {
  readonly reads: number;
  readonly needs: number;
  readonly flips: number;
}

/**
 * The exact chance that jumps picked at random win, for a player who clears one of these packages whenever they can.
 * The board may have 32 holes at most.
 */
export function winChance(board: Board, packages: readonly Package[] = []): number {
  const holes = holesOf(board);
  const maskOf = (cells: readonly number[]): number =>
    cells.reduce((mask, cell) => mask | (1 << holes.indexOf(cell)), 0);
  const stepOf = (pegs: readonly number[], hole: number, flips: readonly number[]): Step => ({
    reads: maskOf([...pegs, hole]),
    needs: maskOf(pegs),
    flips: maskOf(flips),
  });
  const jumps = linesOf(board).map(({ from, over, to }) => stepOf([from, over], to, [from, over, to]));
  const first = packages.map(({ block, helper, space }) => stepOf([...block, helper], space, block));
  const known = new Map<number, number>();
  function chanceFrom(pegs: number): number {
    if ((pegs & (pegs - 1)) === 0) return 1;
    let chance = known.get(pegs);
    if (chance !== undefined) return chance;
    const isOpen = ({ reads, needs }: Step): boolean => (pegs & reads) === needs;
    const open = (first.some(isOpen) ? first : jumps).filter(isOpen);
    chance = open.reduce((sum, { flips }) => sum + chanceFrom(pegs ^ flips) / open.length, 0);
    known.set(pegs, chance);
    return chance;
  }
  return chanceFrom(maskOf(pegsOf(board)));
}
