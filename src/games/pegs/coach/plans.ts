import { type Search, type SolverContext, within } from '../../../core/contract/coach';
import type { State } from '../rules';
import { afterJump, type Jump } from '../rules/board';
import { formatPosition } from '../rules/notation';
import { Solver } from './solver';
import { type CentralGame, tableAtHand } from './solver/central';

const MOST_REMEMBERED = 20_000;

/** The best line known from a position, and what is known about it. */
export interface Plan {
  /** `fewest` and `lost` are proven unwinnable; the first is also proven to leave as few pegs as can be. */
  readonly promise: 'goal' | 'win' | 'fewest' | 'lost' | 'unsure';
  readonly line: readonly Jump[];
}

/** A search may miss from the next position the line that it found from this one, so each line is kept. */
const memories = new WeakMap<SolverContext, Map<string, Plan>>();

export const recall = (state: State, bench: SolverContext): Plan | undefined =>
  memories.get(bench)?.get(formatPosition(state));

export const wins = (plan: Plan | undefined): plan is Plan & { promise: 'goal' | 'win' } =>
  plan?.promise === 'goal' || plan?.promise === 'win';

const worthOf = ({ promise, line }: Plan): number => line.length + Number(promise === 'goal');

function remember(state: State, plan: Plan, bench: SolverContext): Plan {
  const memory = memories.get(bench) ?? new Map<string, Plan>();
  if (memory.size > MOST_REMEMBERED) memory.clear();
  memories.set(bench, memory);
  let board = state;
  plan.line.forEach((jump, index) => {
    const [key, rest] = [formatPosition(board), { ...plan, line: plan.line.slice(index) }];
    const known = memory.get(key);
    if (!known || worthOf(rest) >= worthOf(known)) memory.set(key, rest);
    board = afterJump(board, jump);
  });
  return plan;
}

export function rememberWin(state: State, line: readonly Jump[], bench: SolverContext): Plan {
  return remember(state, { promise: line.at(-1)?.to === state.finish ? 'goal' : 'win', line }, bench);
}

/** A solver for which one peg anywhere wins, unless a finish is given. */
export const solverFor = (
  state: State,
  central: CentralGame | undefined,
  bench: SolverContext,
  finish?: number,
): Solver => new Solver(state, { finish, central, isCentral: state.variant === 'english' }, bench);

function* salvage(state: State, solver: Solver, isLost: boolean, ms: number, bench: SolverContext): Search<Plan> {
  const known = recall(state, bench);
  const { line, isProven } = yield* solver.longest(state, isLost ? 2 : 1, ms);
  if (line.length === state.pegs - 1) return rememberWin(state, line, bench);
  const promise = isProven ? 'fewest' : isLost ? 'lost' : 'unsure';
  return remember(state, { promise, line: known && known.line.length > line.length ? known.line : line }, bench);
}

/** A win in the goal hole if one is found, else any win, else as few pegs as can be found. */
export function* planFor(state: State, ms: number, bench: SolverContext): Search<Plan> {
  const central = tableAtHand(state, bench);
  const known = recall(state, bench);
  if (known?.promise === 'goal' || known?.promise === 'fewest') return known;
  const end = bench.now() + ms;
  const left = (share: number): number => Math.max(0, end - bench.now()) * share;
  const solver = solverFor(state, central, bench);
  if (known?.promise === 'lost') return yield* salvage(state, solver, true, left(0.6), bench);
  const found = wins(known)
    ? ({ verdict: 'winnable', line: known.line } as const)
    : yield* within(0, 0.8, solver.decide(state, left(0.85)));
  if (found.verdict !== 'winnable')
    return yield* within(0.8, 1, salvage(state, solver, found.verdict === 'lost', left(0.6), bench));
  const plan = rememberWin(state, found.line, bench);
  if (plan.promise === 'goal' || state.finish === undefined) return plan;
  const perfect = yield* within(0.8, 1, solverFor(state, central, bench, state.finish).decide(state, left(1)));
  return perfect.verdict === 'winnable' ? rememberWin(state, perfect.line, bench) : plan;
}
