import type { Coach, Search } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { counted } from '../../../text/format';
import { hintFor } from './advice';
import { type Board, isSolvable, slide } from '../rules/board';
import { parsePosition } from '../rules/notation';
import { review } from './review';
import { readMove, type State, pathOf } from '../rules';
import { isCore } from './layout';
import { betterOf, type Plan } from './line';
import { cacheOf } from './plans';
import { bestBound, readyBound, type SearchOptions, findPlan, isSmall } from './search';

/** A search of a core stops at its proof, usually far sooner. A larger board's takes all that it is given. */
const PAR_MS = { core: 6000, larger: 1500 };
const ASSESS_MS = { core: 2000, larger: 300 };
const JUDGE_MS = 700;
/** The part of its budget that a hint spends trying to better a line that is already being followed. */
const RETRY_SHARE = 0.25;

const budgetFor = (board: Board, { core, larger }: typeof PAR_MS): number => (isCore(board) ? core : larger);

/** Searches on from what is remembered, and remembers the answer. */
function* planFrom(board: Board, options: SearchOptions): Search<Plan> {
  const cache = cacheOf(options.context);
  const found = yield* findPlan(board, isSmall(board) ? { ...options, ms: Infinity } : options, cache.near(board));
  // Another question may have been answered meanwhile.
  const plan = betterOf(cache.at(board) ?? found, found);
  cache.add(board, plan);
  return plan;
}

export const coach: Coach<State> = {
  review,
  *hint(state, budget, context) {
    const ms = cacheOf(context).at(state) ? budget * RETRY_SHARE : budget;
    return hintFor(state, yield* planFrom(state, { bound: readyBound(state, context), ms, context }));
  },
  *assess(state, context) {
    const options = { bound: yield* bestBound(state, context), ms: budgetFor(state, ASSESS_MS), context };
    const { path, proven } = yield* planFrom(state, options);
    return `${proven ? '' : 'At most '}${counted(path.length, 'move')} from solved`;
  },
  *par(start, context) {
    const options = { bound: yield* bestBound(start, context), ms: budgetFor(start, PAR_MS), context };
    const { path, proven } = yield* planFrom(start, options);
    return { label: 'Par', text: `${proven ? '' : '≤ '}${path.length}` };
  },
  *judge(state, move, { better }, context) {
    const event = readMove(state, move);
    if (!event) return { good: false, reason: 'That move cannot be made here.' };
    const options = { bound: yield* bestBound(state, context), ms: JUDGE_MS, context };
    const before = yield* planFrom(state, options);
    const after = yield* planFrom(slide(state, pathOf(event)), options);
    const loss = pathOf(event).length + after.path.length - before.path.length;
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
  *solve(position, ms, context) {
    const board = parsePosition(position);
    if (!board.ok) return board;
    if (!isSolvable(board.value)) return ok({ verdict: 'unwinnable', moves: [] });
    const { path, proven } = yield* findPlan(board.value, {
      bound: yield* bestBound(board.value, context),
      ms,
      context,
    });
    return ok({ verdict: 'solved', moves: path, optimal: proven });
  },
};
