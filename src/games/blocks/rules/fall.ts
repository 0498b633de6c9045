import type { Time } from '../../../core/contract/rules';
import { bottomOf, type Piece } from './pieces';
import { isResting, type Stack } from './stack';
import { type Fall, hasGravity, levelOf, MODES, type State } from './state';

const LOCK_DELAY = 500;
const MOST_RESETS = 15;
const MICROSECONDS = 1000;

/** Microseconds a row, or 0 where nothing falls. */
export const fallInterval = (state: Pick<State, 'mode' | 'firstLevel' | 'tally'>): number =>
  MODES[state.mode].gravity[levelOf(state) - 1] ?? 0;

/** When a piece next falls a row, counting from now. */
export const nextStepAt = (state: Pick<State, 'mode' | 'firstLevel' | 'tally'>, at: Time): number =>
  at * MICROSECONDS + fallInterval(state);

/** The fall of a piece that has just entered, or reached a new lowest row. */
export const freshFall = (stack: Stack, piece: Piece, at: Time, stepAt: number): Fall => ({
  stepAt,
  lockAt: isResting(stack, piece) ? at + LOCK_DELAY : undefined,
  resets: 0,
  lowest: bottomOf(piece),
});

/** The fall after the piece has gone down, by gravity or by hand. */
export function afterDescent({ stack, fall }: State, piece: Piece, at: Time, stepAt: number): Fall {
  if (bottomOf(piece) < fall.lowest) return freshFall(stack, piece, at, stepAt);
  return { ...fall, stepAt, lockAt: isResting(stack, piece) ? lockOnLanding(fall, at) : fall.lockAt };
}

/** The fall after a shift or a rotation, which puts off the lock a limited number of times. */
export function afterMove(state: State, piece: Piece, at: Time): Fall {
  const { stack, fall } = state;
  const wasResting = isResting(stack, state.piece);
  const stepAt = wasResting ? nextStepAt(state, at) : fall.stepAt;
  if (bottomOf(piece) < fall.lowest) return freshFall(stack, piece, at, stepAt);
  if (fall.lockAt !== undefined && fall.resets < MOST_RESETS) {
    return { ...fall, stepAt, lockAt: at + LOCK_DELAY, resets: fall.resets + 1 };
  }
  return { ...fall, stepAt, lockAt: !wasResting && isResting(stack, piece) ? lockOnLanding(fall, at) : fall.lockAt };
}

/** Never at the very instant of landing, so that moves made together all reach the same piece. */
const lockOnLanding = ({ lockAt, resets }: Fall, at: Time): Time =>
  lockAt === undefined || resets < MOST_RESETS ? at + LOCK_DELAY : Math.max(lockAt, at + 1);

export function nextTickAt(state: State): Time {
  if (state.outcome !== 'playing' || !hasGravity(state)) return Infinity;
  const { lockAt, stepAt } = state.fall;
  return lockAt !== undefined && isResting(state.stack, state.piece) ? lockAt : Math.ceil(stepAt / MICROSECONDS);
}
