import { type Search, type SolverContext, within } from '../../../core/contract/coach';
import type { State } from '../rules';
import { afterJump, type Jump } from '../rules/board';
import { formatPosition } from '../rules/notation';
import { Solver } from './solver';
import { type CentralGame, tableIfReady } from './solver/central';

const CACHE_LIMIT = 20_000;

/** The best line known from a position, and what is known about it. */
export interface Plan {
  /** `fewest` and `lost` are proven unwinnable; the first is also proven to leave as few pegs as can be. */
  readonly promise: 'goal' | 'win' | 'fewest' | 'lost' | 'unsure';
  readonly line: readonly Jump[];
}

/** A search may miss from the next position the line that it found from this one, so each line is kept. */
const planCaches = new WeakMap<SolverContext, Map<string, Plan>>();

export const cachedPlan = (state: State, context: SolverContext): Plan | undefined =>
  planCaches.get(context)?.get(formatPosition(state));

export const isWin = (plan: Plan | undefined): plan is Plan & { promise: 'goal' | 'win' } =>
  plan?.promise === 'goal' || plan?.promise === 'win';

const qualityOf = ({ promise, line }: Plan): number => line.length + Number(promise === 'goal');

function cachePlan(state: State, plan: Plan, context: SolverContext): Plan {
  const cache = planCaches.get(context) ?? new Map<string, Plan>();
  if (cache.size > CACHE_LIMIT) cache.clear();
  planCaches.set(context, cache);
  let board = state;
  plan.line.forEach((jump, index) => {
    const [key, rest] = [formatPosition(board), { ...plan, line: plan.line.slice(index) }];
    const known = cache.get(key);
    if (!known || qualityOf(rest) >= qualityOf(known)) cache.set(key, rest);
    board = afterJump(board, jump);
  });
  return plan;
}

export function cacheWin(state: State, line: readonly Jump[], context: SolverContext): Plan {
  return cachePlan(state, { promise: line.at(-1)?.to === state.finish ? 'goal' : 'win', line }, context);
}

/** A solver for which one peg anywhere isWin, unless a finish is given. */
export const solverFor = (
  state: State,
  central: CentralGame | undefined,
  context: SolverContext,
  finish?: number,
): Solver => new Solver(state, { finish, central, isCentral: state.variant === 'english' }, context);

function* planFewestPegs(
  state: State,
  solver: Solver,
  isLost: boolean,
  ms: number,
  context: SolverContext,
): Search<Plan> {
  const known = cachedPlan(state, context);
  const { line, isProven } = yield* solver.longest(state, isLost ? 2 : 1, ms);
  if (line.length === state.pegs - 1) return cacheWin(state, line, context);
  const promise = isProven ? 'fewest' : isLost ? 'lost' : 'unsure';
  return cachePlan(state, { promise, line: known && known.line.length > line.length ? known.line : line }, context);
}

/** A win in the goal hole if one is found, else any win, else as few pegs as can be found. */
export function* planFor(state: State, ms: number, context: SolverContext): Search<Plan> {
  const central = tableIfReady(state, context);
  const known = cachedPlan(state, context);
  if (known?.promise === 'goal' || known?.promise === 'fewest') return known;
  const end = context.now() + ms;
  const left = (share: number): number => Math.max(0, end - context.now()) * share;
  const solver = solverFor(state, central, context);
  if (known?.promise === 'lost') return yield* planFewestPegs(state, solver, true, left(0.6), context);
  const found = isWin(known)
    ? ({ verdict: 'winnable', line: known.line } as const)
    : yield* within(0, 0.8, solver.decide(state, left(0.85)));
  if (found.verdict !== 'winnable')
    return yield* within(0.8, 1, planFewestPegs(state, solver, found.verdict === 'lost', left(0.6), context));
  const plan = cacheWin(state, found.line, context);
  if (plan.promise === 'goal' || state.finish === undefined) return plan;
  const perfect = yield* within(0.8, 1, solverFor(state, central, context, state.finish).decide(state, left(1)));
  return perfect.verdict === 'winnable' ? cacheWin(state, perfect.line, context) : plan;
}
