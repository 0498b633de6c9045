import { cellAt } from '../../../core/cell';
import {
  type Coach,
  type Hint,
  type Outlook,
  type Search,
  type SolverContext,
  within,
} from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { readPosition } from '../positions-reader';
import { rules, startState, type State } from '../rules';
import { holeName } from '../rules/board';
import { formatJump } from '../rules/notation';
import { countJumps, findTurningPoint, type JumpCounts, type TurningPoint } from './analysis';
import { outlookOf, type Plan, planFor } from './plans';
import { Solver } from './solver';
import { CENTRAL_TABLE, tableIfReady, tableMayHelp } from './solver/central';
import { isEnglish } from './solver/english';

const WITHOUT_TABLE_MS = 200;
const DECIDE_MS = 400;
const COUNT_MS = 700;
const JUDGE_MS = 1500;
const OUTLOOK_MS = 1500;
const GRAPH_MS = 3000;
/** Far longer than an exact answer takes, so that a slow phone is exact too. */
const EXACT_MS = 20_000;
/** The largest of the patterns. */
const DECIDABLE_PEGS = 24;

export interface PegsAnswers {
  /** Undefined when no jump is left. */
  readonly hint: (Omit<Plan, 'path'> & { from: string; to: string; pegs: number; left: number }) | undefined;
  readonly assess: JumpCounts | Outlook;
  readonly rewind: TurningPoint;
  readonly summary: TurningPoint & { pegs: number };
  readonly mistake: JumpCounts & { from: string; to: string; isProven: boolean };
  readonly judge: Outlook | 'illegal';
}

/** The usual time, or as long as it takes where an exact answer is within reach. */
const timeBudget = (state: State, usual: number): number =>
  state.variant === 'english' || (isEnglish(state) && state.pegs <= DECIDABLE_PEGS) ? EXACT_MS : usual;

/** Whether to try without the table first, which most positions never need. */
const lacksTable = (state: State, context: SolverContext): boolean =>
  tableMayHelp(state) && !tableIfReady(state, context);

function* solverWithTable(start: State, context: SolverContext, finish?: number): Search<Solver> {
  if (tableMayHelp(start)) yield* context.need(CENTRAL_TABLE);
  return new Solver(start, context, tableIfReady(start, context), finish);
}

function* assess(state: State, solver: Solver, ms: number): Search<PegsAnswers['assess']> {
  const outlook = yield* outlookOf(state, solver, ms);
  return outlook === 'winnable' ? yield* countJumps(state, solver, COUNT_MS) : outlook;
}

function* hint(state: State, ms: number, context: SolverContext): Search<Hint<PegsAnswers['hint']>> {
  const { path, ...plan } = yield* planFor(state, ms, context);
  if (path.length === 0) return { moves: [], cells: [], reason: undefined };
  const ends = [path[0].from, path[0].to];
  const [from, to] = ends.map((end) => holeName(state, end));
  const reason = { ...plan, from, to, pegs: state.pegs, left: state.pegs - path.length };
  return { moves: [formatJump(state, path[0])], cells: ends.map((end) => cellAt(state, end)), reason };
}

/** From the last state to the first, so that each proof builds on those of the smaller positions. */
function* countsAlong(winnable: readonly State[], solver: Solver): Search<JumpCounts[]> {
  const all: JumpCounts[] = [];
  for (const state of winnable.toReversed()) {
    const done = all.length / winnable.length;
    const counts = yield* within(done, done, countJumps(state, solver, timeBudget(state, GRAPH_MS / winnable.length)));
    // A winnable position has a winning jump, found or not; and a won game's graph should not end like a lost one's.
    all.unshift({ ...counts, winning: Math.max(1, counts.winning) });
  }
  return all;
}

export const coach: Coach<State, PegsAnswers> = {
  hint,

  *assess(state, context) {
    const quick = lacksTable(state, context) && (yield* assess(state, new Solver(state, context), WITHOUT_TABLE_MS));
    return quick && quick !== 'unknown'
      ? quick
      : yield* assess(state, yield* solverWithTable(state, context), DECIDE_MS);
  },

  /** Never waits for the table, which takes seconds to build; a stored one has loaded by the second try. */
  *outlook(start, context) {
    const tryFor = (ms: number): Search<Outlook> =>
      outlookOf(start, new Solver(start, context, tableIfReady(start, context)), ms);
    const quick = yield* tryFor(WITHOUT_TABLE_MS);
    return quick === 'unknown' ? yield* tryFor(OUTLOOK_MS) : quick;
  },

  *rewind(states, context) {
    const [start] = states;
    let reason =
      lacksTable(start, context) && (yield* findTurningPoint(states, new Solver(start, context), WITHOUT_TABLE_MS));
    if (!reason || !reason.isProven)
      reason = yield* findTurningPoint(states, yield* solverWithTable(start, context), timeBudget(start, DECIDE_MS));
    return { turn: reason.turn < 0 ? undefined : reason.turn, reason };
  },

  /** One jump at most loses a game of Pegs: the first after which it cannot be won. */
  *review(states, moves, context) {
    const solver = yield* within(0, 0.3, solverWithTable(states[0], context));
    const point = yield* within(0.3, 0.5, findTurningPoint(states, solver, timeBudget(states[0], DECIDE_MS)));
    const { turn, played, isProven } = point;
    const counts = yield* within(0.5, 1, countsAlong(states.slice(0, turn + 1), solver));
    const mistakes = [];
    if (turn >= 0 && turn < played) {
      const [from, to] = moves[turn].split('-');
      const better = yield* within(1, 1, hint(states[turn], DECIDE_MS, context));
      mistakes.push({ turn, reason: { ...counts[turn], from, to, isProven }, better });
    }
    return {
      exact: isProven && counts.every(({ unsure }) => unsure === 0),
      summary: { ...point, pegs: states[played].pegs },
      values: states.map((_, index) => counts.at(index)?.winning ?? 0),
      mistakes,
    };
  },

  *judge(state, move, { better }, context) {
    if (better.moves[0] === move) return { good: true, reason: 'winnable' };
    const after = rules.play(state, move, 0)?.state;
    if (!after) return { good: false, reason: 'illegal' };
    const reason = yield* outlookOf(after, yield* solverWithTable(state, context), timeBudget(state, JUDGE_MS));
    return { good: reason === 'winnable', reason };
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
