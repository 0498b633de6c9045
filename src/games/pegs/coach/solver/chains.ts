import type { Search } from '../../../../core/contract/coach';
import { isProblem, MISSED_GOAL, type State } from '../../rules';
import type { Jump } from '../../rules/board';
import { costOfJump, weightsFor } from './beam';
import { bitsOf, type Layout } from './layout';
import { PositionSet } from './position-set';

/** About a millisecond's work. */
const BATCH_SIZE = 300;
/** What a peg costs wherever it stands, beside the weights of the beam search. */
const PEG_COST = 30;

export interface ShortWin {
  /** Undefined if nothing beat the score that was given. */
  readonly path: readonly Jump[] | undefined;
  readonly score: number;
  /** No win has a lower score. */
  readonly isProven: boolean;
}

/** A position, and the jumps that led to it. */
interface Reached {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly pegs: number;
  readonly cost: number;
  readonly line: number;
  readonly before: Reached | undefined;
}

const linesTo = ({ before, line }: Reached): number[] => (before ? [...linesTo(before), line] : []);

/**
 * Searches a stop breadth first, a whole chain of jumps at a time, for a win with a score below `toBeat`. It keeps the
 * `width` cheapest positions after each move, and the answer is proven if it never had to drop one.
 */
export function* fewestMoves(layout: Layout, state: State, toBeat: number, width: number): Search<ShortWin> {
  const { flips, jumps } = layout;
  const weights = weightsFor(layout, [], 0);
  const legal = new Int32Array(jumps.length * state.pegs);
  const missCost = isProblem(state) ? Infinity : MISSED_GOAL;
  const seen = new PositionSet();
  const [a, b, c] = bitsOf(layout.pegsOf(state));
  const root: Reached = { a, b, c, pegs: state.pegs, cost: 0, line: -1, before: undefined };
  let next = [root];
  let moves = state.moves;
  let score = toBeat;
  let isProven = true;
  let work = 0;
  let best: Reached | undefined;

  /** Follows every chain by the peg in the cell `mover`, or by any peg. */
  function extend(before: Reached, mover: number | undefined, start: number): void {
    const end = layout.legal(before.a, before.b, before.c, legal, start);
    for (let index = start; index < end; index++) {
      const line = legal[index];
      const { from, to } = jumps[line];
      if (mover !== undefined && from !== mover) continue;
      const reached: Reached = {
        a: before.a ^ flips[3 * line],
        b: before.b ^ flips[3 * line + 1],
        c: before.c ^ flips[3 * line + 2],
        pegs: before.pegs - 1,
        cost: before.cost - PEG_COST + costOfJump(layout, weights, line, before.a, before.b, before.c),
        line,
        before,
      };
      const total = moves + (to === (state.finish ?? to) ? 0 : missCost);
      if (reached.pegs === 1 && total < score) {
        best = reached;
        score = total;
      }
      if (seen.add(reached.a, reached.b, reached.c)) next.push(reached);
      extend(reached, to, end);
    }
  }

  if (state.mover !== undefined) extend(root, state.mover, 0);
  while (next.length > 0 && ++moves < score) {
    isProven &&= next.length <= width;
    const layer = next.length <= width ? next : next.sort((one, other) => one.cost - other.cost).slice(0, width);
    next = [];
    for (const reached of layer) {
      extend(reached, undefined, 0);
      if (++work % BATCH_SIZE === 0) yield 1 - reached.pegs / state.pegs;
    }
  }
  return { path: best && linesTo(best).map((line) => jumps[line]), score, isProven };
}
