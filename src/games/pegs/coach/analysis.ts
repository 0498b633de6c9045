import { type Search, type SolverContext, within } from '../../../core/contract/coach';
import type { State } from '../rules';
import { afterJump, legalJumps } from '../rules/board';
import { recall, rememberWin, solverFor, wins } from './plans';
import type { Finding, Solver } from './solver';
import { tableAtHand, tableFor, tableMayHelp } from './solver/central';
import { isEnglish } from './solver/english';

/** How a position's jumps divide. Those in neither count are proven to lose. */
export interface Tally {
  readonly jumps: number;
  readonly winning: number;
  readonly unsure: number;
}

/** Where a play stopped being winnable. */
export interface Turning {
  /** The last state known to be winnable, or −1. */
  readonly turn: number;
  /** Whether the state after it, if there is one, is proven lost. */
  readonly isProven: boolean;
}

/** Weighs the positions of one play. One peg anywhere wins. */
export class Survey {
  readonly #solver: Solver;
  readonly #bench: SolverContext;

  constructor(solver: Solver, bench: SolverContext) {
    this.#solver = solver;
    this.#bench = bench;
  }

  *verdict(state: State, ms: number): Search<Finding['verdict']> {
    if (wins(recall(state, this.#bench))) return 'winnable';
    const found = yield* this.#solver.decide(state, ms);
    if (found.verdict === 'winnable') rememberWin(state, found.line, this.#bench);
    return found.verdict;
  }

  /** A quick look at every jump comes first, so that the hard ones share what time is left. */
  *tally(state: State, ms: number): Search<Tally> {
    const end = this.#bench.now() + ms;
    const children = legalJumps(state).map((jump) => afterJump(state, jump));
    let [open, winning] = [children, 0];
    for (const share of [0.25, 1]) {
      const unsure: State[] = [];
      for (const [index, child] of open.entries()) {
        const verdict = yield* this.verdict(child, (share * (end - this.#bench.now())) / (open.length - index));
        if (verdict === 'winnable') winning++;
        if (verdict === 'unsure') unsure.push(child);
      }
      open = unsure;
    }
    return { jumps: children.length, winning, unsure: open.length };
  }

  /** A lost play stays lost, so halving finds the place. */
  *turning(states: readonly State[], msEach: number): Search<Turning> {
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
const SETTLEABLE_PEGS = 24;
/** Far longer than it takes, so that a slow phone is exact too. */
const PATIENT_MS = 20_000;
const WITHOUT_TABLE_MS = 200;

/** The time to allow: the usual, or as long as it takes where the answer is within reach. */
export const patienceFor = (state: State, usual: number): number =>
  state.variant === 'english' || (isEnglish(state) && state.pegs <= SETTLEABLE_PEGS) ? PATIENT_MS : usual;

/** Waits for the table, if it bears on this play. */
export function* surveyOf(start: State, bench: SolverContext): Search<Survey> {
  return new Survey(solverFor(start, yield* tableFor(start, bench), bench), bench);
}

export interface Enquiry<Answer> {
  readonly ms: number;
  ask(survey: Survey, ms: number): Search<Answer>;
  isSure(answer: Answer): boolean;
}

/** Waits for the table only if a quick search without it leaves the answer in doubt. */
export function* enquire<Answer>(start: State, bench: SolverContext, enquiry: Enquiry<Answer>): Search<Answer> {
  if (tableMayHelp(start) && !tableAtHand(start, bench)) {
    const answer = yield* enquiry.ask(new Survey(solverFor(start, undefined, bench), bench), WITHOUT_TABLE_MS);
    if (enquiry.isSure(answer)) return answer;
  }
  return yield* enquiry.ask(yield* surveyOf(start, bench), enquiry.ms);
}
