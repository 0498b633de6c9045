import type { Coach, Search } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { counted } from '../../../text/format';
import { hintFor } from './advice';
import { type Board, isSolvable, slide } from '../rules/board';
import { parsePosition } from '../rules/notation';
import { review } from './review';
import { readMove, type State, waysOf } from '../rules';
import { isCore } from './layout';
import { betterOf, type Line } from './line';
import { memoryOf } from './plans';
import { bestBound, boundAtHand, type Effort, findLine, isSmall } from './search';

/** A search of a core stops at its proof, usually far sooner. A larger board's takes all that it is given. */
const PAR_MS = { core: 6000, larger: 1500 };
const ASSESS_MS = { core: 2000, larger: 300 };
const JUDGE_MS = 700;
/** The part of its budget that a hint spends trying to better a line that is already being followed. */
const SECOND_LOOK = 0.25;

const budgetFor = (board: Board, { core, larger }: typeof PAR_MS): number => (isCore(board) ? core : larger);

/** Searches on from what is remembered, and remembers the answer. */
function* lineFrom(board: Board, effort: Effort): Search<Line> {
  const memory = memoryOf(effort.bench);
  const found = yield* findLine(board, isSmall(board) ? { ...effort, ms: Infinity } : effort, memory.near(board));
  // Another question may have been answered meanwhile.
  const line = betterOf(memory.at(board) ?? found, found);
  memory.keep(board, line);
  return line;
}

export const coach: Coach<State> = {
  review,
  *hint(state, budget, bench) {
    const ms = memoryOf(bench).at(state) ? budget * SECOND_LOOK : budget;
    return hintFor(state, yield* lineFrom(state, { bound: boundAtHand(state, bench), ms, bench }));
  },
  *assess(state, bench) {
    const effort = { bound: yield* bestBound(state, bench), ms: budgetFor(state, ASSESS_MS), bench };
    const { ways, proven } = yield* lineFrom(state, effort);
    return `${proven ? '' : 'At most '}${counted(ways.length, 'move')} from solved`;
  },
  *par(start, bench) {
    const effort = { bound: yield* bestBound(start, bench), ms: budgetFor(start, PAR_MS), bench };
    const { ways, proven } = yield* lineFrom(start, effort);
    return { label: 'Par', text: `${proven ? '' : '≤ '}${ways.length}` };
  },
  *judge(state, move, { better }, bench) {
    const event = readMove(state, move);
    if (!event) return { good: false, reason: 'That move cannot be made here.' };
    const effort = { bound: yield* bestBound(state, bench), ms: JUDGE_MS, bench };
    const before = yield* lineFrom(state, effort);
    const after = yield* lineFrom(slide(state, waysOf(event)), effort);
    const loss = waysOf(event).length + after.ways.length - before.ways.length;
    const isSure = before.proven && after.proven;
    if (loss <= 0 || better.moves[0].startsWith(move)) {
      const isShortest = isSure && loss === 0;
      return {
        good: true,
        reason: isShortest ? 'Yes: that is on a shortest way.' : 'Yes: about as good as the best found.',
      };
    }
    return { good: false, reason: `That costs ${isSure ? '' : 'about '}${counted(loss, 'move')}. Try another.` };
  },
  *solve(position, ms, bench) {
    const board = parsePosition(position);
    if (!board.ok) return board;
    if (!isSolvable(board.value)) return ok({ verdict: 'unwinnable', moves: [] });
    const { ways, proven } = yield* findLine(board.value, { bound: yield* bestBound(board.value, bench), ms, bench });
    return ok({ verdict: 'solved', moves: ways, optimal: proven });
  },
};
