import {
  type Judgement,
  type Mistake,
  type Outlook,
  type Review,
  type Search,
  type SolverContext,
  within,
} from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { steadyContext } from '../../../core/steady-context';
import { isScoredByMoves, rules, type State, stopScore } from '../rules';
import type { PegsAnswers } from '.';
import { countJumps, findTurningPoint, type JumpCounts } from './analysis';
import { DECIDE_MS, lacksTable, solverWithTable, TABLE_SHARE, timeBudget, WITHOUT_TABLE_MS } from './budgets';
import { outlookOf, planFor, shareWin } from './plans';
import { explainLoss, jumpOf } from './reasons';
import { Solver } from './solver';
import { findWaste } from './waste';

const JUDGE_MS = 1500;
const GRAPH_MS = 1200;
const MOST_MISTAKES = 4;

/** From the last state to the first, so that each proof builds on those of the smaller positions. */
function* countsAlong(winnable: readonly State[], solver: Solver): Search<JumpCounts[]> {
  const all: JumpCounts[] = [];
  for (const state of winnable.toReversed()) {
    const done = all.length / winnable.length;
    const ms = timeBudget(state, solver, GRAPH_MS / winnable.length);
    const counts = yield* within(done, done, countJumps(state, solver, ms));
    // A winnable position has a winning jump, found or not; and a won game's graph should not end like a lost one's.
    all.unshift({ ...counts, winning: Math.max(1, counts.winning) });
  }
  return all;
}

const costOf = ({ reason }: Mistake<PegsAnswers>): number => ('cost' in reason ? reason.cost : Number.MAX_VALUE);

/** One jump at most loses a game of Pegs: the first after which it cannot be won. */
export function* review(
  states: readonly State[],
  moves: readonly Move[],
  shared: SolverContext,
): Search<Review<PegsAnswers>> {
  const context = steadyContext(shared);
  const tableShare = lacksTable(states[0], shared) ? TABLE_SHARE : 0;
  const solver = yield* within(0, tableShare, solverWithTable(states[0], context));
  const findings = yield* within(tableShare, 1, reviewWith(states, moves, solver));
  for (const { turn } of findings.mistakes) shareWin(states[turn], context, shared);
  return findings;
}

function* reviewWith(states: readonly State[], moves: readonly Move[], solver: Solver): Search<Review<PegsAnswers>> {
  const [start] = states;
  const { context } = solver;
  const point = yield* within(0, 0.4, findTurningPoint(states, solver));
  const { turn, played, isProven } = point;
  const winnable = states.slice(0, turn + 1);
  const jumps = moves.flatMap((move, index) => jumpOf(states[index], move) ?? []);
  const counts = yield* within(0.4, 0.8, countsAlong(winnable, solver));
  const waste =
    isScoredByMoves(start) && turn >= 0 ? yield* within(0.8, 0.8, findWaste(winnable, jumps, solver)) : undefined;
  const mistakes = [...(waste?.mistakes ?? [])];
  if (turn >= 0 && turn < played) {
    const plan = yield* within(0.9, 0.9, planFor(states[turn], DECIDE_MS / 2, context));
    const moment = { turn, state: states[turn], played: jumps[turn], plan };
    mistakes.push(yield* within(1, 1, explainLoss(moment, counts[turn], isProven, context)));
  }
  const costliest = mistakes.toSorted((one, other) => costOf(other) - costOf(one)).slice(0, MOST_MISTAKES);
  return {
    exact: isProven && counts.every(({ unsure }) => unsure === 0) && waste?.isComplete !== false,
    summary: { ...point, pegs: states[played].pegs, wasted: waste?.moves ?? 0, isComplete: waste?.isComplete ?? false },
    values: states.map((_, index) => counts.at(index)?.winning ?? 0),
    mistakes: mistakes.filter((mistake) => costliest.includes(mistake)),
  };
}

/** Only a position that is still in doubt waits for the table. */
function* outlookAfter(state: State, after: State, context: SolverContext): Search<Outlook> {
  const quick = yield* outlookOf(after, new Solver(state, context), WITHOUT_TABLE_MS);
  if (quick !== 'unknown') return quick;
  const solver = yield* solverWithTable(state, context);
  return yield* outlookOf(after, solver, timeBudget(state, solver, JUDGE_MS));
}

export function* judge(
  state: State,
  move: Move,
  { better, reason }: Mistake<PegsAnswers>,
  shared: SolverContext,
): Search<Judgement<PegsAnswers['judge']>> {
  const context = steadyContext(shared);
  const after = rules.play(state, move, 0)?.state;
  if (!after) return { good: false, reason: 'illegal' };
  const isAnswer = better.moves[0] === move;
  const outlook = isAnswer ? 'winnable' : yield* outlookAfter(state, after, context);
  if (outlook !== 'winnable' || !('score' in reason)) return { good: outlook === 'winnable', reason: outlook };
  if (isAnswer) return { good: true, reason: 'asShort' };
  const { score, isProven } =
    after.pegs === 1
      ? { score: stopScore(after), isProven: true }
      : yield* new Solver(state, context).shortest(after, reason.score + 1, JUDGE_MS);
  const good = score <= reason.score;
  if (good) return { good, reason: 'asShort' };
  return { good, reason: isProven ? 'longer' : 'maybeLonger' };
}
