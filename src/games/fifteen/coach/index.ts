import type { Coach, Search, SolverContext } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { parsePosition } from '../positions-reader';
import { pathOf, readMove, type State } from '../rules';
import { type Board, isSolvable, slide } from '../rules/board';
import { type Distance, distanceOf, type FifteenAnswers, hintFor } from './answers';
import { isCore } from './edges';
import { betterOf, cacheOf, type Plan } from './plans';
import { review } from './review';
import { bestBound, findPlan, isSmall, readyBound, type SearchOptions } from './search';

/** A search of a core stops at its proof, usually far sooner. A larger board's takes all that it is given. */
const PAR_MS = { core: 6000, larger: 1500 };
const ASSESS_MS = { core: 2000, larger: 300 };
const JUDGE_MS = { core: 700, larger: 700 };
/** The part of its budget that a hint spends trying to shorten a plan that is already being followed. */
const RETRY_SHARE = 0.25;

/** Searches on from what is cached, and caches the answer. */
function* planFrom(board: Board, options: SearchOptions): Search<Plan> {
  const cache = cacheOf(options.context);
  const found = yield* findPlan(board, isSmall(board) ? { ...options, ms: Infinity } : options, cache.near(board));
  // Another question may have been answered meanwhile.
  const plan = betterOf(cache.at(board) ?? found, found);
  cache.add(board, plan);
  return plan;
}

function* measure(board: Board, budget: typeof PAR_MS, context: SolverContext): Search<Distance> {
  const ms = isCore(board) ? budget.core : budget.larger;
  return distanceOf(yield* planFrom(board, { bound: yield* bestBound(board, context), ms, context }));
}

export const coach: Coach<State, FifteenAnswers> = {
  review,
  *hint(state, budget, context) {
    const ms = cacheOf(context).at(state) ? budget * RETRY_SHARE : budget;
    return hintFor(state, yield* planFrom(state, { bound: readyBound(state, context), ms, context }));
  },
  assess: (state, context) => measure(state, ASSESS_MS, context),
  par: (start, context) => measure(start, PAR_MS, context),
  *outlook(start) {
    yield 0;
    return isSolvable(start) ? 'winnable' : 'unwinnable';
  },
  *judge(state, move, { better }, context) {
    const event = readMove(state, move);
    if (!event) return { good: false, reason: { why: 'illegal', loss: 0, proven: true } };
    const before = yield* measure(state, JUDGE_MS, context);
    const after = yield* measure(slide(state, pathOf(event)), JUDGE_MS, context);
    const loss = pathOf(event).length + after.length - before.length;
    const good = loss <= 0 || better.moves[0].startsWith(move);
    const proven = before.proven && after.proven && (!good || loss === 0);
    return { good, reason: { why: good ? 'good' : 'costly', loss, proven } };
  },
  *solve(position, ms, context) {
    const board = parsePosition(position);
    if (!board.ok) return board;
    if (!isSolvable(board.value)) return ok({ verdict: 'unwinnable', moves: [] });
    const plan = yield* findPlan(board.value, { bound: yield* bestBound(board.value, context), ms, context });
    return ok({ verdict: 'solved', moves: plan.path, optimal: plan.proven });
  },
};
