import type { Outlook, Search } from '../../../core/contract/coach';
import type { Swap } from '../rules/board';
import { isMet } from '../rules/goals';
import type { State } from '../rules/state';
import { rateSwaps } from './stop-value';
import { afterSwap } from './turns';

export interface Finding {
  readonly outlook: Outlook;
  /** The first swap of a win, if one was found. */
  readonly swap?: Swap;
}

/**
 * Looks for a win under the real refills, by limited discrepancy search: first along the swaps that look best, then
 * along lines that stray from them by one place, by two, and so on. So what is hidden decides only where what is in
 * sight would lose. The rest of a line is found again within the same budget, so following the answers wins.
 */
export function* findWin(start: State, positions: number): Search<Finding> {
  let tried = 0;
  const pass = { isComplete: false };

  function* search(state: State, slack: number): Search<Swap | undefined> {
    for (const [place, { swap }] of rateSwaps(state).entries()) {
      if (place > slack || tried >= positions) {
        pass.isComplete = false;
        break;
      }
      yield tried++ / positions;
      const next = afterSwap(state, swap);
      if (isMet(next) || (next.phase === 'open' && (yield* search(next, slack - place)))) return swap;
    }
    return undefined;
  }

  for (let slack = 0; !pass.isComplete; slack += 1 + (slack >> 1)) {
    if (tried >= positions) return { outlook: 'unknown' };
    pass.isComplete = true;
    const swap = yield* search(start, slack);
    if (swap) return { outlook: 'winnable', swap };
  }
  return { outlook: 'unwinnable' };
}
