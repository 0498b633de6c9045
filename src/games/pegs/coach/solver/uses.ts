import type { Search } from '../../../../core/contract/coach';
import { bitsOf, type Holes, type Layout, possibleFinishes } from './layout';
import { PositionSet } from './position-set';
import { PROOF_BATCH, Prover } from './prover';

const MOST_POSITIONS = 1500;
const PROOF_STEPS = 30_000;

/** Whether it is proven that no win first uses this peg in this way: to jump `from` its hole, or to be jumped `over`. */
export function* noWinUses(layout: Layout, start: Holes, peg: number, use: 'from' | 'over'): Search<boolean> {
  const prover = new Prover(layout, possibleFinishes(layout, start));
  const seen = new PositionSet();
  const open = [start];
  let work = 0;
  for (let pegs = open.pop(); pegs; pegs = open.pop()) {
    for (const line of layout.legalLines(bitsOf(pegs))) {
      const jump = layout.lines[line];
      const next = layout.pegsAfter(pegs, line);
      if (jump[use === 'from' ? 'over' : 'from'] === peg || !seen.add(...bitsOf(next))) continue;
      const proof = prover.prove(next, PROOF_STEPS);
      // A budget in steps counts each yield as a batch of work, and most of these proofs are far smaller.
      work += PROOF_STEPS - prover.stepsLeft;
      for (; work >= PROOF_BATCH; work -= PROOF_BATCH) yield seen.size / MOST_POSITIONS;
      if (proof === 'lost') continue;
      if (proof === 'open' || jump[use] === peg || seen.size > MOST_POSITIONS) return false;
      open.push(next);
    }
  }
  return true;
}
