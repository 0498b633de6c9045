import { type Search, within } from '../../../core/contract/coach';
import type { State } from '../rules';
import { afterJump, legalJumps } from '../rules/board';
import { outlookOf } from './plans';
import type { Solver } from './solver';

/** How a position's jumps divide. Those in neither count are proven to lose. */
export interface JumpCounts {
  readonly jumps: number;
  readonly winning: number;
  readonly unsure: number;
}

/** Where a play stopped being winnable. */
export interface TurningPoint {
  /** The last state known to be winnable, or −1. */
  readonly turn: number;
  readonly played: number;
  /** Whether the state after it, if there is one, is proven lost. */
  readonly isProven: boolean;
}

/** A quick look at every jump comes first, so that the hard ones share what time is left. */
export function* countJumps(state: State, solver: Solver, ms: number): Search<JumpCounts> {
  const end = solver.context.now() + ms;
  const children = legalJumps(state).map((jump) => ({ ...afterJump(state, jump), pegs: state.pegs - 1 }));
  let [open, winning] = [children, 0];
  for (const share of [0.25, 1]) {
    const unsure: State[] = [];
    for (const [index, child] of open.entries()) {
      const outlook = yield* outlookOf(child, solver, (share * (end - solver.context.now())) / (open.length - index));
      if (outlook === 'winnable') winning++;
      if (outlook === 'unknown') unsure.push(child);
    }
    open = unsure;
  }
  return { jumps: children.length, winning, unsure: open.length };
}

/** A lost play stays lost, so a binary search finds the place. */
export function* findTurningPoint(states: readonly State[], solver: Solver, msEach: number): Search<TurningPoint> {
  let [turn, beyond, isProven] = [-1, states.length, true];
  while (beyond - turn > 1) {
    const middle = (turn + beyond) >> 1;
    const done = 1 - Math.log2(beyond - turn) / Math.log2(states.length + 1);
    const outlook = yield* within(done, done, outlookOf(states[middle], solver, msEach));
    if (outlook === 'winnable') turn = middle;
    else [beyond, isProven] = [middle, outlook === 'unwinnable'];
  }
  return { turn, played: states.length - 1, isProven };
}
