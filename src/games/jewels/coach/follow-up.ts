import type { Hint } from '../../../core/contract/coach';
import { findSwaps, type Swap } from '../rules/board';
import { isMet } from '../rules/goals';
import type { State } from '../rules/state';
import { type Benefit, hintOf } from './benefit';
import type { Reason } from './reasons';
import { foresee, isPair } from './sight';

function promisedSwap(state: State, reason: Reason): Swap | undefined {
  const swaps = findSwaps(state.board);
  const sights = swaps.map((swap) => foresee(state, swap));
  if (reason.why === 'winsNext') return sights.find((sight) => isMet(sight))?.swap;
  if (reason.why === 'followUp') return sights.toSorted((a, b) => b.taken.length - a.taken.length).at(0)?.swap;
  if (reason.why !== 'prepares') return undefined;
  if (reason.special === 'pair') return swaps.find((swap) => isPair(state, swap));
  return sights.find(({ made }) => made.some(({ special, wave }) => wave === 0 && special === reason.special))?.swap;
}

/** The second swap that a reason speaks of. It is found among the jewels in sight, so new ones may spoil it. */
export function followUpTo(state: State, better: Swap, reason: Reason): Hint<Benefit>[] | undefined {
  const { board, ice, goals } = foresee(state, better);
  const next = { ...state, board, ice, goals };
  const swap = promisedSwap(next, reason);
  return swap && [hintOf(next, swap)];
}
