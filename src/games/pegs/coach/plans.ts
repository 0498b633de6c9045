import { type Outlook, type Search, type SolverContext, within } from '../../../core/contract/coach';
import { isProblem, isScoredByMoves, type State, stateAfter, stopScore } from '../rules';
import { afterJump, type Jump } from '../rules/board';
import { formatPosition } from '../rules/notation';
import { Solver } from './solver';
import { tableIfReady } from './solver/central';

const CACHE_LIMIT = 20_000;

/** The best path known from a position, and what is known about it. */
export interface Plan {
  /** `fewest` and `lost` are proven unwinnable; the first is also proven to leave as few pegs as can be. */
  readonly kind: 'goal' | 'win' | 'fewest' | 'lost' | 'unsure';
  readonly path: readonly Jump[];
  /** For a win in a stop: the score that the path ends with, and whether it is proven that none is lower. */
  readonly target?: { readonly score: number; readonly isProven: boolean };
}

export const isWin = (plan: Pick<Plan, 'kind'> | undefined): boolean => plan?.kind === 'goal' || plan?.kind === 'win';

/** What wins in free play may lose a problem, so they share no plan. */
const keyOf = (state: State): string => `${formatPosition(state)} ${isProblem(state)}`;

/** Every winning path is cached, since a search from its next position might not find it again. */
const caches = new WeakMap<SolverContext, Map<string, Plan>>();

const cached = (state: State, context: SolverContext): Plan | undefined => caches.get(context)?.get(keyOf(state));

const qualityOf = ({ kind, path }: Plan): number => path.length + Number(kind === 'goal');

function cachePlan(state: State, plan: Plan, context: SolverContext): Plan {
  const cache = caches.get(context) ?? new Map<string, Plan>();
  if (cache.size > CACHE_LIMIT) cache.clear();
  caches.set(context, cache);
  let board = state;
  plan.path.forEach((jump, index) => {
    const key = keyOf(board);
    const rest = { ...plan, path: plan.path.slice(index) };
    const known = cache.get(key);
    if (!known || qualityOf(rest) >= qualityOf(known)) cache.set(key, rest);
    board = afterJump(board, jump);
  });
  return plan;
}

const cacheWin = (state: State, path: readonly Jump[], context: SolverContext): Plan =>
  cachePlan(state, { kind: path.at(-1)?.to === state.finish ? 'goal' : 'win', path }, context);

/** Hands a win that was found in one context to the hints of another. */
export function shareWin(state: State, from: SolverContext, to: SolverContext): void {
  const plan = cached(state, from);
  if (plan && isWin(plan)) cachePlan(state, plan, to);
}

/** Asks the solver unless a win is cached, and caches a win that it finds. */
export function* outlookOf(state: State, solver: Solver, ms: number): Search<Outlook> {
  if (isWin(cached(state, solver.context))) return 'winnable';
  const { outlook, path } = yield* solver.decide(state, ms);
  cacheWin(state, path, solver.context);
  return outlook;
}

/** A win in the goal hole if one is found, else any win, else as few pegs as can be found. */
function* fewestPegsPlan(state: State, ms: number, context: SolverContext): Search<Plan> {
  const central = tableIfReady(state, context);
  const known = cached(state, context);
  if (known?.kind === 'goal' || known?.kind === 'fewest') return known;
  const end = context.now() + ms;
  const left = (share: number): number => Math.max(0, end - context.now()) * share;
  const solver = new Solver(state, context, central);
  const outlook = known?.kind === 'lost' ? 'unwinnable' : yield* within(0, 0.8, outlookOf(state, solver, left(0.85)));
  if (outlook === 'winnable') {
    // A won game has no jumps to cache.
    const win = cached(state, context) ?? { kind: 'win', path: [] };
    if (win.kind === 'goal' || state.finish === undefined) return win;
    const perfect = yield* within(0.8, 1, new Solver(state, context, central, state.finish).decide(state, left(1)));
    return perfect.outlook === 'winnable' ? cacheWin(state, perfect.path, context) : win;
  }
  const isLost = outlook === 'unwinnable';
  const floor = isLost && !isProblem(state) ? 2 : 1;
  const { path, isProven } = yield* within(0.8, 1, solver.longest(state, floor, left(0.6)));
  const leavesOne = path.length === state.pegs - 1;
  if (leavesOne && (!isProblem(state) || path.at(-1)?.to === state.finish)) return cacheWin(state, path, context);
  const unproven = isLost ? 'lost' : 'unsure';
  const kind = isProven && (isLost || !leavesOne) ? 'fewest' : unproven;
  return cachePlan(state, { kind, path: known && known.path.length > path.length ? known.path : path }, context);
}

/** The last win that was hinted in a stop. While the player follows it, the next hint is at least as good. */
const stopPlans = new WeakMap<SolverContext, { state: State; plan: Plan }>();

function restOfStopPlan(state: State, context: SolverContext): Plan | undefined {
  const last = stopPlans.get(context);
  const made = last ? last.state.pegs - state.pegs : -1;
  if (!last || made < 0) return undefined;
  const reached = last.plan.path.slice(0, made).reduce(stateAfter, last.state);
  const isFollowed = keyOf(reached) === keyOf(state) && reached.mover === state.mover && reached.moves === state.moves;
  return isFollowed ? { ...last.plan, path: last.plan.path.slice(made) } : undefined;
}

/** In a stop or a problem, any win is found first, and the time that is left goes to finding one in fewer moves. */
export function* planFor(state: State, ms: number, context: SolverContext): Search<Plan> {
  if (!isScoredByMoves(state)) return yield* fewestPegsPlan(state, ms, context);
  const end = context.now() + ms;
  const known = restOfStopPlan(state, context) ?? (yield* within(0, 0.3, fewestPegsPlan(state, ms, context)));
  if (known.target?.isProven || !isWin(known)) return known;
  const toBeat = stopScore(known.path.reduce(stateAfter, state));
  const search = new Solver(state, context).shortest(state, toBeat, end - context.now());
  const { path = known.path, ...target } = yield* within(0.3, 1, search);
  const plan = { ...cacheWin(state, path, context), target };
  stopPlans.set(context, { state, plan });
  return plan;
}
