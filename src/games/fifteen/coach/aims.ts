import type { Search } from '../../../core/contract/coach';
import { type Board, opposite, type Path, slide } from '../rules/board';
import type { Aim, Loss } from './answers';
import { distanceBound } from './solver/bound';
import { coreOf } from './solver/edges';
import { cacheOf, joined, type Plan } from './solver/plans';
import { findPlan, isSmall, type SearchOptions, untilSolved } from './solver/search';

export type Budget = Omit<SearchOptions, 'bound'>;

export const aimedAt = (board: Board, aim: Aim | undefined): Board => (aim ? { ...board, goal: aim.goal } : board);

/** A short way to a board's goal, with no table. `known` must get there, and may go on past it. */
export function* shorten(board: Board, known: Path, { ms, context }: Budget): Search<Plan> {
  const cached = cacheOf(context).at(board);
  const given = { path: untilSolved(board, known), proven: false };
  if (cached && cached.path.length <= given.path.length) return cached;
  const options = { bound: distanceBound(coreOf(board)), ms: isSmall(board) ? Infinity : ms, context };
  const plan = yield* findPlan(board, options, given);
  cacheOf(context).add(board, plan);
  return plan;
}

/** What some moves cost beside a plan: the moves that they take, less the progress that they make. */
export function* lossOf(board: Board, path: Path, plan: Plan, budget: Budget): Search<Loss> {
  const rest = yield* shorten(slide(board, path), joined(path.map(opposite).reverse(), plan.path), budget);
  const loss = path.length + rest.path.length - plan.path.length;
  return { loss, proven: plan.proven && (rest.proven || loss === 0) };
}
