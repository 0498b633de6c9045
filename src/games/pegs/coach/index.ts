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
import { enquire, timeBudget, type Analyser, analyserFor, type JumpCounts } from './analysis';
import { planFor } from './plans';
import { Solver } from './solver';
import { type CentralGame, tableIfReady, waitForTable, tableMayHelp } from './solver/central';
import { hintFrom, liveLine, mistakeText, rewindText, summaryOf } from './words';

const VERDICT_MS = 400;
const GRAPH_MS = 3000;

/** From the last state to the first, so that each proof builds on those of the smaller positions. */
function* countsAlong(analyser: Analyser, winnable: readonly State[]): Search<JumpCounts[]> {
  const allCounts: JumpCounts[] = [];
  for (const state of winnable.toReversed()) {
    const done = allCounts.length / winnable.length;
    const ms = timeBudget(state, GRAPH_MS / winnable.length);
    const counts = yield* within(done, done, analyser.countJumps(state, ms));
    // A winnable position has a winning jump, found or not; and a won game's graph should not end like a lost one's.
    allCounts.unshift({ ...counts, winning: Math.max(1, counts.winning) });
  }
  return allCounts;
}

/** One jump at most loses a game of Pegs: the first after which it cannot be won. */
export function* review(states: readonly State[], moves: readonly Move[], context: SolverContext): Search<Review> {
  const analyser = yield* within(0, 0.3, analyserFor(states[0], context));
  const turningPoint = yield* within(0.3, 0.5, analyser.turningPoint(states, timeBudget(states[0], VERDICT_MS)));
  const { turn, isProven } = turningPoint;
  const allCounts = yield* within(0.5, 1, countsAlong(analyser, states.slice(0, turn + 1)));
  const mistakes: Mistake[] = [];
  if (turn >= 0 && turn < moves.length) {
    const better = hintFrom(states[turn], yield* within(1, 1, planFor(states[turn], VERDICT_MS, context)));
    mistakes.push({ turn, reason: mistakeText(moves[turn], allCounts[turn], isProven), better });
  }
  return {
    exact: isProven && allCounts.every(({ unsure }) => unsure === 0),
    summary: summaryOf(turningPoint, moves.length, states[moves.length]),
    values: states.map((_, index) => allCounts.at(index)?.winning ?? 0),
    mistakes,
  };
}

/** The share of the time for a try without the table, which most positions never need. */
const FIRST_TRY = 0.2;

/** Here a finish is binding. */
export function* solve(board: Board, ms: number, context: SolverContext): Search<Solution> {
  const solverWith = (central: CentralGame | undefined): Solver =>
    new Solver(board, { finish: board.finish, central, isCentral: false }, context);
  const isWaiting = tableMayHelp(board) && !tableIfReady(board, context);
  const first = isWaiting ? yield* solverWith(undefined).decide(board, ms * FIRST_TRY) : undefined;
  const found =
    first && first.verdict !== 'unsure'
      ? first
      : yield* solverWith(yield* waitForTable(board, context)).decide(board, first ? ms * (1 - FIRST_TRY) : ms);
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
  *hint(state, ms, context) {
    return hintFrom(state, yield* planFor(state, ms, context));
  },

  *assess(state, context) {
    const standing = yield* enquire(state, context, {
      ms: VERDICT_MS,
      *ask(analyser, ms) {
        const verdict = yield* analyser.verdict(state, ms);
        return verdict === 'winnable' ? yield* analyser.countJumps(state, TALLY_MS) : verdict;
      },
      isSure: (answer) => answer !== 'unsure',
    });
    return liveLine(standing);
  },

  *rewind(states, context) {
    const turningPoint = yield* enquire(states[0], context, {
      ms: timeBudget(states[0], VERDICT_MS),
      ask: (analyser, ms) => analyser.turningPoint(states, ms),
      isSure: ({ isProven }) => isProven,
    });
    return {
      turn: turningPoint.turn < 0 ? undefined : turningPoint.turn,
      reason: rewindText(turningPoint, states.length - 1),
    };
  },

  review,

  *judge(state, move, { better }, context) {
    if (better.moves[0] === move) return { good: true, reason: TRIES.winnable };
    const after = rules.play(state, move, 0)?.state;
    if (!after) return { good: false, reason: 'That is not a jump here.' };
    const verdict = yield* (yield* analyserFor(state, context)).verdict(after, timeBudget(state, JUDGE_MS));
    return { good: verdict === 'winnable', reason: TRIES[verdict] };
  },

  *solve(position, ms, context) {
    const board = parsePosition(position);
    return board.ok ? ok(yield* solve(board.value, ms, context)) : board;
  },
};
