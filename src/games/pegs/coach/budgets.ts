import type { Search, SolverContext } from '../../../core/contract/coach';
import type { State } from '../rules';
import { Solver } from './solver';
import { CENTRAL_TABLE, tableIfReady, tableMayHelp } from './solver/central';
import { isEnglish } from './solver/english';

// In a steady context these count steps, each of about a millisecond's work.
export const DECIDE_MS = 400;
/** For a try before waiting for the table. */
export const WITHOUT_TABLE_MS = 200;
/** The part of a progress bar that building the table takes. */
export const TABLE_SHARE = 0.9;
/** Far longer than an exact answer takes. */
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

/** Whether to try without the table first, which most positions never need. */
export const lacksTable = (state: State, context: SolverContext): boolean =>
  tableMayHelp(state) && !tableIfReady(state, context);

export function* solverWithTable(start: State, context: SolverContext, finish?: number): Search<Solver> {
  if (tableMayHelp(start)) yield* context.need(CENTRAL_TABLE);
  return new Solver(start, context, tableIfReady(start, context), finish);
}
