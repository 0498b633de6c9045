import { type Board, pegsOf } from '../../../src/games/pegs/rules/board';
import type { Package } from './packages';
import { linesOf } from './positions';

/** Open when the cells in `reads` hold just the pegs in `needs`. */
interface Step {
  readonly reads: bigint;
  readonly needs: bigint;
  readonly flips: bigint;
}

const maskOf = (cells: readonly number[]): bigint => cells.reduce((mask, cell) => mask | (1n << BigInt(cell)), 0n);

const stepOf = (pegs: readonly number[], hole: number, flips: readonly number[]): Step => ({
  reads: maskOf([...pegs, hole]),
  needs: maskOf(pegs),
  flips: maskOf(flips),
});

/** The exact chance that jumps picked at random win, for a player who clears one of these packages whenever they can. */
export function winChance(board: Board, packages: readonly Package[] = []): number {
  const jumps = linesOf(board).map(({ from, over, to }) => stepOf([from, over], to, [from, over, to]));
  const first = packages.map(({ block, helper, space }) => stepOf([...block, helper], space, block));
  const known = new Map<bigint, number>();
  function chanceFrom(pegs: bigint): number {
    if ((pegs & (pegs - 1n)) === 0n) return 1;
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
