import type { Search, SolverContext } from '../../../core/contract/coach';
import type { State } from '../rules';
import { Solver } from './solver';
import { CENTRAL_TABLE, tableIfReady, tableMayHelp } from './solver/central';
import { isEnglish } from './solver/english';

export const DECIDE_MS = 400;
/** Far longer than an exact answer takes, so that a slow phone is exact too. */
export const EXACT_MS = 20_000;
/** The largest of the patterns. */
const DECIDABLE_PEGS = 24;
/** Without the table, a larger position can take seconds. */
const QUICK_PEGS = 18;

/** The usual time, or as long as it takes where an exact answer is within reach. */
export function timeBudget(state: State, { hasTable }: Solver, usual: number): number {
  const isInReach = hasTable ? state.variant === 'english' || state.pegs <= DECIDABLE_PEGS : state.pegs <= QUICK_PEGS;
  return isEnglish(state) && isInReach ? EXACT_MS : usual;
}

/** With the table if it is ready. An earlier solver is kept, with its proofs, unless the table has come since. */
export function solverAtHand(start: State, context: SolverContext, earlier?: Solver): Solver {
  const table = tableIfReady(start, context);
  return earlier && (earlier.hasTable || !table) ? earlier : new Solver(start, context, table);
}

export function* solverWithTable(start: State, context: SolverContext, finish?: number): Search<Solver> {
  if (tableMayHelp(start)) yield* context.need(CENTRAL_TABLE);
  return new Solver(start, context, tableIfReady(start, context), finish);
}
