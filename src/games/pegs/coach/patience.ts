import type { Search, SolverContext } from '../../../core/contract/coach';
import { solverFor } from './plans';
import type { State } from '../rules';
import { isEnglish } from './solver/english';
import { tableAtHand, tableFor, tableMayHelp } from './solver/table-use';
import { Survey } from './survey';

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
