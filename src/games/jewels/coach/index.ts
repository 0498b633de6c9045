import type { Coach } from '../../../core/contract/coach';
import { type Board, findSwaps, isCombination, isSpecial, pointOf, PRISM, type Swap, swapped } from '../rules/board';
import { swapLimit } from '../rules/modes';
import { formatSwap, nameOf } from '../rules/notation';
import type { State } from '../rules/state';
import { kindName, powerName } from '../words';
import { bestSwap, visibleCascade } from './lookahead';

/** A small budget, since a hint against the clock should not keep the player waiting. */
const SAMPLES = 400;

function reasonFor(board: Board, swap: Swap): string {
  const { waves, board: after } = visibleCascade(board, swap);
  const [{ emptied, specials, bursts }] = waves;
  const [a, b] = [board[swap.from], board[swap.to]];
  if (isSpecial(a) && isSpecial(b)) return `two specials together take ${emptied.length} jewels`;
  if (isCombination(board, swap.from, swap.to)) return `the prism takes every ${kindName(a === PRISM ? b : a)}`;
  if (specials[0]) return `it makes a ${powerName(specials[0].jewel)}`;
  if (bursts[0]) return `it sets off a ${bursts[0].shape} and takes ${emptied.length} jewels`;
  if (waves.length > 1) return 'it starts a cascade';
  if (emptied.length > 3) return 'it makes two matches at once';
  const [prepared] = findSwaps(after).flatMap((next) => visibleCascade(after, next).waves[0].specials);
  if (prepared) return `it leaves a ${powerName(prepared.jewel)} ready to make`;
  return `the ${kindName(swapped(board, swap)[emptied[0]])} match looks most promising`;
}

export const coach: Coach<State> = {
  *hint({ board, possible, config, swaps, phase }, ms, context) {
    if (phase !== 'open' || possible.length === 0)
      return { moves: [], cells: [], reason: 'There is no swap to make now.' };
    const deadline = context.now() + ms;
    const budget = { samples: SAMPLES, isSpent: () => context.now() >= deadline };
    const swap = yield* bestSwap(board, possible, swapLimit(config) - swaps, budget);
    const reason = `Swap ${nameOf(swap.from)} and ${nameOf(swap.to)}: ${reasonFor(board, swap)}.`;
    return { moves: [formatSwap(swap)], cells: [swap.from, swap.to].map(pointOf), reason };
  },
};
