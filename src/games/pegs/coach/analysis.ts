import { type Search, type SolverContext, within } from '../../../core/contract/coach';
import type { State } from '../rules';
import { afterJump, legalJumps } from '../rules/board';
import { cachedPlan, cacheWin, solverFor, isWin } from './plans';
import type { Decision, Solver } from './solver';
import { tableIfReady, waitForTable, tableMayHelp } from './solver/central';
import { isEnglish } from './solver/english';

/** How a position's jumps divide. Those in neither count are proven to lose. */
export interface JumpCounts {
  readonly jumps: number;
  readonly winning: number;
  readonly unsure: number;
}

/** Where a play stopped being winnable. */
export interface TurningPoint {
  /** The last state known to be winnable, or −1. */
  readonly turn: number;
  /** Whether the state after it, if there is one, is proven lost. */
  readonly isProven: boolean;
}

/** Weighs the positions of one play. One peg anywhere isWin. */
export class Analyser {
  readonly #solver: Solver;
  readonly #context: SolverContext;

  constructor(solver: Solver, context: SolverContext) {
    this.#solver = solver;
    this.#context = context;
  }

  *verdict(state: State, ms: number): Search<Decision['verdict']> {
    if (isWin(cachedPlan(state, this.#context))) return 'winnable';
    const found = yield* this.#solver.decide(state, ms);
    if (found.verdict === 'winnable') cacheWin(state, found.line, this.#context);
    return found.verdict;
  }

  /** A quick look at every jump comes first, so that the hard countBits share what time is left. */
  *countJumps(state: State, ms: number): Search<JumpCounts> {
    const end = this.#context.now() + ms;
    const children = legalJumps(state).map((jump) => afterJump(state, jump));
    let [open, winning] = [children, 0];
    for (const share of [0.25, 1]) {
      const unsure: State[] = [];
      for (const [index, child] of open.entries()) {
        const verdict = yield* this.verdict(child, (share * (end - this.#context.now())) / (open.length - index));
        if (verdict === 'winnable') winning++;
        if (verdict === 'unsure') unsure.push(child);
      }
      open = unsure;
    }
    return { jumps: children.length, winning, unsure: open.length };
  }

  /** A lost play stays lost, so halving finds the place. */
  *turningPoint(states: readonly State[], msEach: number): Search<TurningPoint> {
    let [turn, beyond, isProven] = [-1, states.length, true];
    while (beyond - turn > 1) {
      const middle = (turn + beyond) >> 1;
      const done = 1 - Math.log2(beyond - turn) / Math.log2(states.length + 1);
      const verdict = yield* within(done, done, this.verdict(states[middle], msEach));
      if (verdict === 'winnable') turn = middle;
      else [beyond, isProven] = [middle, verdict === 'lost'];
    }
    return { turn, isProven };
  }
}

/** The largest of the patterns. */
const DECIDABLE_PEGS = 24;
/** Far longer than it takes, so that a slow phone is exact too. */
const EXACT_MS = 20_000;
const WITHOUT_TABLE_MS = 200;

/** The time to allow: the usual, or as long as it takes where the answer is within reach. */
export const timeBudget = (state: State, usual: number): number =>
  state.variant === 'english' || (isEnglish(state) && state.pegs <= DECIDABLE_PEGS) ? EXACT_MS : usual;

/** Waits for the table, if it bears on this play. */
export function* analyserFor(start: State, context: SolverContext): Search<Analyser> {
  return new Analyser(solverFor(start, yield* waitForTable(start, context), context), context);
}

export interface Enquiry<Answer> {
  readonly ms: number;
  ask(analyser: Analyser, ms: number): Search<Answer>;
  isSure(answer: Answer): boolean;
}

/** Waits for the table only if a quick search without it leaves the answer in doubt. */
export function* enquire<Answer>(start: State, context: SolverContext, enquiry: Enquiry<Answer>): Search<Answer> {
  if (tableMayHelp(start) && !tableIfReady(start, context)) {
    const answer = yield* enquiry.ask(new Analyser(solverFor(start, undefined, context), context), WITHOUT_TABLE_MS);
    if (enquiry.isSure(answer)) return answer;
  }
  return yield* enquiry.ask(yield* analyserFor(start, context), enquiry.ms);
}
