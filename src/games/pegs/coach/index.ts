import {
  type Coach,
  type Mistake,
  type Review,
  type Search,
  type Solution,
  type SolverContext,
  within,
} from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { ok } from '../../../core/result';
import { rules, type State } from '../rules';
import type { Board } from '../rules/board';
import { formatJump, parsePosition } from '../rules/notation';
import { enquire, patienceFor, type Survey, surveyOf, type Tally } from './analysis';
import { planFor } from './plans';
import { Solver } from './solver';
import { type CentralGame, tableAtHand, tableFor, tableMayHelp } from './solver/central';
import { hintFrom, liveLine, mistakeText, rewindText, summaryOf } from './words';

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

/** The share of the time for a try without the table, which most positions never need. */
const FIRST_TRY = 0.2;

/** Here a finish is binding. */
export function* solve(board: Board, ms: number, bench: SolverContext): Search<Solution> {
  const solverWith = (central: CentralGame | undefined): Solver =>
    new Solver(board, { finish: board.finish, central, isCentral: false }, bench);
  const isWaiting = tableMayHelp(board) && !tableAtHand(board, bench);
  const first = isWaiting ? yield* solverWith(undefined).decide(board, ms * FIRST_TRY) : undefined;
  const found =
    first && first.verdict !== 'unsure'
      ? first
      : yield* solverWith(yield* tableFor(board, bench)).decide(board, first ? ms * (1 - FIRST_TRY) : ms);
  if (found.verdict === 'winnable')
    return { verdict: 'solved', moves: found.line.map((jump) => formatJump(board, jump)) };
  return { verdict: found.verdict === 'lost' ? 'unwinnable' : 'unknown', moves: [] };
}

const TALLY_MS = 700;
const JUDGE_MS = 1500;

const TRIES = {
  winnable: 'Yes: that keeps it winnable.',
  lost: 'That loses too. Try another jump.',
  unsure: 'The coach found no win after that. Try another jump.',
};

export const coach: Coach<State> = {
  *hint(state, ms, bench) {
    return hintFrom(state, yield* planFor(state, ms, bench));
  },

  *assess(state, bench) {
    const standing = yield* enquire(state, bench, {
      ms: VERDICT_MS,
      *ask(survey, ms) {
        const verdict = yield* survey.verdict(state, ms);
        return verdict === 'winnable' ? yield* survey.tally(state, TALLY_MS) : verdict;
      },
      isSure: (answer) => answer !== 'unsure',
    });
    return liveLine(standing);
  },

  *rewind(states, bench) {
    const turning = yield* enquire(states[0], bench, {
      ms: patienceFor(states[0], VERDICT_MS),
      ask: (survey, ms) => survey.turning(states, ms),
      isSure: ({ isProven }) => isProven,
    });
    return { turn: turning.turn < 0 ? undefined : turning.turn, reason: rewindText(turning, states.length - 1) };
  },

  review,

  *judge(state, move, { better }, bench) {
    if (better.moves[0] === move) return { good: true, reason: TRIES.winnable };
    const after = rules.play(state, move, 0)?.state;
    if (!after) return { good: false, reason: 'That is not a jump here.' };
    const verdict = yield* (yield* surveyOf(state, bench)).verdict(after, patienceFor(state, JUDGE_MS));
    return { good: verdict === 'winnable', reason: TRIES[verdict] };
  },

  *solve(position, ms, bench) {
    const board = parsePosition(position);
    return board.ok ? ok(yield* solve(board.value, ms, bench)) : board;
  },
};
