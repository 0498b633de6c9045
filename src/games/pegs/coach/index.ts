import { type Coach, type Outlook, type Search, type SolverContext, within } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { steadyContext } from '../../../core/steady-context';
import { readPosition } from '../positions-reader';
import { isScoredByMoves, startState, type State } from '../rules';
import { formatJump } from '../rules/notation';
import { countJumps, findTurningPoint, type JumpCounts, searchTurningPoint, type TurningPoint } from './analysis';
import { DECIDE_MS, lacksTable, solverWithTable, TABLE_SHARE, WITHOUT_TABLE_MS } from './budgets';
import { hintFrom, type HintReason } from './hints';
import { outlookOf, planFor, shareWin } from './plans';
import type { MistakeReason } from './reasons';
import { judge, review } from './review';
import { Solver } from './solver';
import { CENTRAL_TABLE } from './solver/central';

const COUNT_MS = 700;
const OUTLOOK_MS = 1500;
/** The outlook of a winnable position, by whether it can be won in its goal hole. */
const BY_GOAL = { winnable: 'winnable', unwinnable: 'goalUnreachable', unknown: 'goalUnknown' } as const;

export interface PegsAnswers {
  readonly hint: HintReason;
  readonly assess: JumpCounts | Outlook;
  readonly rewind: TurningPoint;
  /** In a stop, `wasted` counts the moves that could have been saved, and `isComplete` says that there are no more. */
  readonly summary: TurningPoint & { pegs: number; wasted: number; isComplete: boolean };
  readonly mistake: MistakeReason;
  readonly judge: Outlook | 'illegal' | 'asShort' | 'longer' | 'maybeLonger';
}

function* assess(state: State, solver: Solver, ms: number): Search<PegsAnswers['assess']> {
  const outlook = yield* outlookOf(state, solver, ms);
  return outlook === 'winnable' ? yield* countJumps(state, solver, COUNT_MS) : outlook;
}

/** Only a position that is still in doubt after a quick search waits for the table. */
function* decide(start: State, context: SolverContext, finish?: number): Search<Outlook> {
  const quick = yield* new Solver(start, context, undefined, finish).decide(start, WITHOUT_TABLE_MS);
  if (quick.outlook !== 'unknown') return quick.outlook;
  const solver = yield* solverWithTable(start, context, finish);
  return (yield* solver.decide(start, OUTLOOK_MS)).outlook;
}

/** A proof without the table names the same jump as one with it, and spares the wait. */
function* lastWinnable(states: readonly State[], shared: SolverContext): Search<TurningPoint> {
  const [start] = states;
  const mayWait = lacksTable(start, shared);
  if (mayWait) {
    const solver = new Solver(start, shared);
    const quick = yield* within(0, 0, searchTurningPoint(states, solver, WITHOUT_TABLE_MS));
    if (quick.isProven) return quick;
  }
  const context = steadyContext(shared);
  const tableShare = mayWait ? TABLE_SHARE : 0;
  const solver = yield* within(0, tableShare, solverWithTable(start, context));
  const point = yield* within(tableShare, 1, findTurningPoint(states, solver));
  if (point.turn >= 0) shareWin(states[point.turn], context, shared);
  return point;
}

export const coach: Coach<State, PegsAnswers> = {
  review,
  judge,

  /** A hint waits for the table rather than say that it is not sure. */
  *hint(state, ms, context) {
    const mayWait = lacksTable(state, context);
    const plan = yield* within(0, mayWait ? 1 - TABLE_SHARE : 1, planFor(state, ms, context));
    if (plan.kind !== 'unsure' || !mayWait) return hintFrom(state, plan);
    yield* within(1 - TABLE_SHARE, 1, context.need(CENTRAL_TABLE));
    return hintFrom(state, yield* within(1, 1, planFor(state, ms, context)));
  },

  *assess(state, context) {
    const quick = lacksTable(state, context) && (yield* assess(state, new Solver(state, context), WITHOUT_TABLE_MS));
    return quick && quick !== 'unknown'
      ? quick
      : yield* assess(state, yield* solverWithTable(state, context), DECIDE_MS);
  },

  *outlook(start, shared) {
    const context = steadyContext(shared);
    const outlook = yield* decide(start, context);
    if (outlook !== 'winnable' || start.finish === undefined || isScoredByMoves(start)) return outlook;
    return BY_GOAL[yield* decide(start, context, start.finish)];
  },

  *rewind(states, shared) {
    const reason = yield* lastWinnable(states, shared);
    return { turn: reason.turn < 0 ? undefined : reason.turn, reason };
  },

  /** Here the goal hole is binding. A try without the table gets a fifth of the time. */
  *solve(position, ms, context) {
    const board = readPosition(position);
    if (!board.ok) return board;
    const start = startState(board.value);
    let found =
      lacksTable(start, context) &&
      (yield* new Solver(start, context, undefined, start.finish).decide(start, 0.2 * ms));
    if (!found || found.outlook === 'unknown')
      found = yield* (yield* solverWithTable(start, context, start.finish)).decide(start, found ? 0.8 * ms : ms);
    const moves = found.path.map((jump) => formatJump(start, jump));
    return ok({ verdict: found.outlook === 'winnable' ? 'solved' : found.outlook, moves });
  },
};
