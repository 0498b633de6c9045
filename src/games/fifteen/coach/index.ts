import type { Coach, Search, SolverContext } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { steadyContext } from '../../../core/steady-context';
import { parsePosition } from '../positions-reader';
import { pathOf, readMove, type State } from '../rules';
import { type Board, isSolvable, type Path, slide } from '../rules/board';
import { aimedAt } from './aims';
import { type Distance, distanceOf, type FifteenAnswers, type Loss } from './answers';
import { isCore } from './solver/edges';
import { hintFor } from './hints';
import { betterOf, cacheOf, type Plan } from './solver/plans';
import { DEAL_STEPS, review } from './review';
import { bestBound, findPlan, isSmall, readyBound, type SearchOptions } from './solver/search';

const ASSESS_MS = { core: 2000, larger: 300 };
/** For the live line, where there is no plan to start from. */
const FIRST_ASSESS_MS = { core: 6000, larger: 1500 };
const JUDGE_STEPS = { core: 400, larger: 400 };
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

function* measure(board: Board, budget: typeof DEAL_STEPS, context: SolverContext): Search<Plan> {
  const ms = isCore(board) ? budget.core : budget.larger;
  return yield* planFrom(board, { bound: yield* bestBound(board, context), ms, context });
}

/** Par is worked out once for a deal, so that the readout and the review agree. */
function* par(start: State, context: SolverContext): Search<Distance> {
  const cache = cacheOf(context);
  const found = cache.pars.get(start.stamp) ?? (yield* measure(start, DEAL_STEPS, steadyContext(context)));
  const plan = cache.pars.get(start.stamp) ?? betterOf(cache.at(start) ?? found, found);
  cache.pars.set(start.stamp, plan);
  cache.add(start, plan);
  return distanceOf(plan);
}

function* assess(state: State, context: SolverContext): Search<Distance> {
  if (state.moves === 0) return yield* par(state, context);
  const cache = cacheOf(context);
  // With no plan to start from, a short search would give a far poorer figure than par's.
  const { path, proven } = yield* measure(state, cache.near(state) ? ASSESS_MS : FIRST_ASSESS_MS, context);
  // The player can always take every move back and follow par's way.
  const byPar = state.moves + (cache.pars.get(state.stamp)?.path.length ?? Infinity);
  return { length: Math.min(path.length, byPar), proven };
}

function* lossBy(board: Board, path: Path, context: SolverContext): Search<Loss> {
  const before = yield* measure(board, JUDGE_STEPS, context);
  const after = yield* measure(slide(board, path), JUDGE_STEPS, context);
  const loss = path.length + after.path.length - before.path.length;
  return { loss, proven: before.proven && after.proven };
}

export const coach: Coach<State, FifteenAnswers> = {
  review,
  assess,
  par,
  *hint(state, budget, context) {
    const cache = cacheOf(context);
    const ms = cache.at(state) ? budget * RETRY_SHARE : budget;
    const plan = yield* planFrom(state, { bound: readyBound(state, context), ms, context });
    return hintFor(state, (state.moves === 0 && cache.pars.get(state.stamp)) || plan);
  },
  *outlook(start) {
    yield 0;
    return isSolvable(start) ? 'winnable' : 'unwinnable';
  },
  /** A move is good if it wastes nothing for the moment's aim, or is proven to waste nothing for the whole board. */
  *judge(state, move, { better, later = [] }, shared) {
    const event = readMove(state, move);
    const { aim } = better.reason;
    if (event?.kind !== 'run') return { good: false, reason: { why: 'illegal', loss: 0, proven: true, part: 'rest' } };
    const path = pathOf(event);
    const board = aimedAt(state, aim);
    const context = steadyContext(shared);
    // A second try is measured against the review's own line.
    const line = [better, ...later].flatMap(({ reason: { run } }) => run?.tiles.map(() => run.direction) ?? []);
    cacheOf(context).add(board, { path: line, proven: better.reason.proven });
    const cost = better.moves[0].startsWith(move)
      ? { loss: 0, proven: better.reason.proven }
      : yield* lossBy(board, path, context);
    if (aim && cost.loss > 0 && isCore(state)) {
      const whole = yield* lossBy(state, path, context);
      if (whole.proven && whole.loss === 0) return { good: true, reason: { ...whole, why: 'good', part: 'rest' } };
    }
    const good = cost.loss <= 0;
    return { good, reason: { ...cost, why: good ? 'good' : 'costly', part: aim?.part ?? 'rest' } };
  },
  *solve(position, ms, context) {
    const board = parsePosition(position);
    if (!board.ok) return board;
    if (!isSolvable(board.value)) return ok({ verdict: 'unwinnable', moves: [] });
    const plan = yield* findPlan(board.value, { bound: yield* bestBound(board.value, context), ms, context });
    return ok({ verdict: 'solved', moves: plan.path, optimal: plan.proven });
  },
};
