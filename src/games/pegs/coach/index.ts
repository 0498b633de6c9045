import type { Coach, Outlook, Search, SolverContext } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { readPosition } from '../positions-reader';
import { startState, type State } from '../rules';
import { formatJump } from '../rules/notation';
import { countJumps, findTurningPoint, type JumpCounts, type TurningPoint } from './analysis';
import { DECIDE_MS, solverAtHand, solverWithTable, timeBudget } from './budgets';
import { hintFrom, type HintReason } from './hints';
import { outlookOf, planFor } from './plans';
import type { MistakeReason } from './reasons';
import { judge, review } from './review';
import { Solver } from './solver';
import { tableIfReady, tableMayHelp } from './solver/central';

const WITHOUT_TABLE_MS = 200;
const COUNT_MS = 700;
const OUTLOOK_MS = 1500;

export interface PegsAnswers {
  readonly hint: HintReason;
  readonly assess: JumpCounts | Outlook;
  readonly rewind: TurningPoint;
  /** In a stop, `wasted` counts the moves that could have been saved, and `isComplete` says that there are no more. */
  readonly summary: TurningPoint & { pegs: number; wasted: number; isComplete: boolean };
  readonly mistake: MistakeReason;
  readonly judge: Outlook | 'illegal' | 'asShort' | 'longer' | 'maybeLonger';
}

/** Whether to try without the table first, which most positions never need. */
const lacksTable = (state: State, context: SolverContext): boolean =>
  tableMayHelp(state) && !tableIfReady(state, context);

function* assess(state: State, solver: Solver, ms: number): Search<PegsAnswers['assess']> {
  const outlook = yield* outlookOf(state, solver, ms);
  return outlook === 'winnable' ? yield* countJumps(state, solver, COUNT_MS) : outlook;
}

export const coach: Coach<State, PegsAnswers> = {
  review,
  judge,

  *hint(state, ms, context) {
    return hintFrom(state, yield* planFor(state, ms, context));
  },

  *assess(state, context) {
    const quick = lacksTable(state, context) && (yield* assess(state, new Solver(state, context), WITHOUT_TABLE_MS));
    return quick && quick !== 'unknown'
      ? quick
      : yield* assess(state, yield* solverWithTable(state, context), DECIDE_MS);
  },

  /** Never waits for the table, which takes seconds to build; a stored one has loaded by the second try. */
  *outlook(start, context) {
    const tryFor = (ms: number): Search<Outlook> => outlookOf(start, solverAtHand(start, context), ms);
    const quick = yield* tryFor(WITHOUT_TABLE_MS);
    return quick === 'unknown' ? yield* tryFor(OUTLOOK_MS) : quick;
  },

  *rewind(states, context) {
    const [start] = states;
    let reason =
      lacksTable(start, context) && (yield* findTurningPoint(states, new Solver(start, context), WITHOUT_TABLE_MS));
    if (!reason || !reason.isProven) {
      const solver = yield* solverWithTable(start, context);
      reason = yield* findTurningPoint(states, solver, timeBudget(start, solver, DECIDE_MS));
    }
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
