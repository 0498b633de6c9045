import { type Mistake, type Review, type Search, within, type SolverContext } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { patienceFor, surveyOf } from './patience';
import { planFor } from './plans';
import type { State } from '../rules';
import type { Survey, Tally } from './survey';
import { hintFrom, mistakeText, summaryOf } from './words';

const VERDICT_MS = 400;
const GRAPH_MS = 3000;

/** From the last state to the first, so that each proof builds on those of the smaller positions. */
function* talliesOf(survey: Survey, winnable: readonly State[]): Search<Tally[]> {
  const tallies: Tally[] = [];
  for (const state of winnable.toReversed()) {
    const done = tallies.length / winnable.length;
    const ms = patienceFor(state, GRAPH_MS / winnable.length);
    const tally = yield* within(done, done, survey.tally(state, ms));
    // A winnable position has a winning jump, found or not; and a won game's graph should not end like a lost one's.
    tallies.unshift({ ...tally, winning: Math.max(1, tally.winning) });
  }
  return tallies;
}

/** One jump at most loses a game of Pegs: the first after which it cannot be won. */
export function* review(states: readonly State[], moves: readonly Move[], bench: SolverContext): Search<Review> {
  const survey = yield* within(0, 0.3, surveyOf(states[0], bench));
  const turning = yield* within(0.3, 0.5, survey.turning(states, patienceFor(states[0], VERDICT_MS)));
  const { turn, isProven } = turning;
  const tallies = yield* within(0.5, 1, talliesOf(survey, states.slice(0, turn + 1)));
  const mistakes: Mistake[] = [];
  if (turn >= 0 && turn < moves.length) {
    const better = hintFrom(states[turn], yield* within(1, 1, planFor(states[turn], VERDICT_MS, bench)));
    mistakes.push({ turn, reason: mistakeText(moves[turn], tallies[turn], isProven), better });
  }
  return {
    exact: isProven && tallies.every(({ unsure }) => unsure === 0),
    summary: summaryOf(turning, moves.length, states[moves.length]),
    values: states.map((_, index) => tallies.at(index)?.winning ?? 0),
    mistakes,
  };
}
