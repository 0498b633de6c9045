import type { Layout } from './layout';

const vectorOf = (holes: readonly number[]): bigint => holes.reduce((bits, hole) => bits | (1n << BigInt(hole)), 0n);

const reduced = (basis: readonly bigint[], vector: bigint): bigint =>
  basis.reduce((rest, row) => ((rest ^ row) < rest ? rest ^ row : rest), vector);

/**
 * The position-class test, for any shape of board. A jump flips three holes, so whatever is left of a position after
 * cancelling all such triples (elimination modulo 2) never changes. Returns the holes where a last peg could stand.
 */
export function possibleFinishes(layout: Layout, pegs: readonly number[]): number[] {
  const basis: bigint[] = [];
  for (const { from, over, to } of layout.lines) {
    const row = reduced(basis, vectorOf([from, over, to]));
    if (row !== 0n) basis.push(row);
  }
  const remainder = reduced(basis, vectorOf(pegs));
  return layout.opposite([]).filter((hole) => reduced(basis, vectorOf([hole])) === remainder);
}
