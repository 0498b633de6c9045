import { type Outlook, type Search, within } from '../../../core/contract/coach';
import type { State } from '../rules';
import { afterJump, legalJumps } from '../rules/board';
import { DECIDE_MS, timeBudget } from './budgets';
import { outlookOf } from './plans';
import type { Solver } from './solver';

/** A second, longer look at the position after the jump that seems to have lost. */
const DOUBT_MS = 700;

/** How a position's jumps divide. Those in neither count are proven to lose. */
export interface JumpCounts {
  readonly jumps: number;
  readonly winning: number;
  readonly unsure: number;
}

/** The turn at which a play stopped being winnable. */
export interface TurningPoint {
  /** The last state known to be winnable, or −1. */
  readonly turn: number;
  readonly played: number;
  /** Whether the state after it, if there is one, is proven lost. */
  readonly isProven: boolean;
}

/** For each legal jump. A quick look at every one comes first, so that the hard ones share what time is left. */
export function* outlooksAfter(state: State, solver: Solver, ms: number): Search<Outlook[]> {
  const end = solver.context.now() + ms;
  const children = legalJumps(state).map((jump) => ({ ...afterJump(state, jump), pegs: state.pegs - 1 }));
  const outlooks = children.map((): Outlook => 'unknown');
  for (const share of [0.25, 1]) {
    const open = [...outlooks.keys()].filter((child) => outlooks[child] === 'unknown');
    for (const [index, child] of open.entries()) {
      const each = (share * (end - solver.context.now())) / (open.length - index);
      outlooks[child] = yield* outlookOf(children[child], solver, each);
    }
  }
  return outlooks;
}

export function* countJumps(state: State, solver: Solver, ms: number): Search<JumpCounts> {
  const outlooks = yield* outlooksAfter(state, solver, ms);
  const count = (outlook: Outlook): number => outlooks.filter((each) => each === outlook).length;
  return { jumps: outlooks.length, winning: count('winnable'), unsure: count('unknown') };
}

/** A lost play stays lost, so a binary search finds the place. Given a state `known` to be winnable, it steps on from there. */
export function* searchTurningPoint(
  states: readonly State[],
  solver: Solver,
  msEach: number,
  known?: number,
): Search<TurningPoint> {
  let turn = known ?? states.findLastIndex(({ outcome }) => outcome === 'won');
  let beyond = states.length;
  let isProven = true;
  while (beyond - turn > 1) {
    const middle = known === undefined ? (turn + beyond) >> 1 : turn + 1;
    const done = 1 - Math.log2(beyond - turn) / Math.log2(states.length + 1);
    const outlook = yield* within(done, done, outlookOf(states[middle], solver, msEach));
    if (outlook === 'winnable') turn = middle;
    else {
      beyond = middle;
      isProven = outlook === 'unwinnable';
    }
  }
  return { turn, played: states.length - 1, isProven };
}

/** Review, rewind and training all ask this, so that they name the same jump. */
export function* findTurningPoint(states: readonly State[], solver: Solver): Search<TurningPoint> {
  const ms = timeBudget(states[0], solver, DECIDE_MS / 2);
  const point = yield* within(0, 0.5, searchTurningPoint(states, solver, ms));
  return point.isProven ? point : yield* within(0.5, 1, searchTurningPoint(states, solver, DOUBT_MS, point.turn));
}
