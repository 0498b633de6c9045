import type { Random } from '../../../core/random';
import { rules } from '.';
import { type Board, type Swap, swapped } from './board';
import { formatSwap } from './notation';
import { isFalling, type State } from './state';
import { findWave } from './wave';

function pointsOf(before: Board, swap: Swap): number {
  const board = swapped(before, swap);
  return findWave(board, board, swap)?.points ?? 0;
}

/** One of the swaps whose first wave scores most. It sets the daily's target, so it must not change. */
export function greedySwap({ board, possible }: State, random: Random): Swap {
  const points = possible.map((swap) => pointsOf(board, swap));
  const most = Math.max(...points);
  return random.pick(possible.filter((_, index) => points[index] === most));
}

/** The final score of an untimed play in which `choose` makes each swap once the board is still. */
export function playOut(start: State, choose: (state: State) => Swap): number {
  let state = start;
  while (state.phase !== 'ended') {
    const step = isFalling(state) ? rules.wake(state) : rules.play(state, formatSwap(choose(state)), 0);
    if (!step) throw new Error('An illegal swap was chosen.');
    state = step.state;
  }
  return state.score;
}
