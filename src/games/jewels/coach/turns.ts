import { rules } from '../rules';
import type { Swap } from '../rules/board';
import { formatSwap } from '../rules/notation';
import { isFalling, type State } from '../rules/state';

/** The state once nothing is falling, in a play with no clock. */
export function atRest(from: State): State {
  let state = from;
  while (isFalling(state)) state = rules.wake(state).state;
  return state;
}

export function afterSwap(state: State, swap: Swap): State {
  const step = rules.play(state, formatSwap(swap), 0);
  if (!step) throw new Error('An illegal swap was chosen.');
  return atRest(step.state);
}
