import type { Answers, Coach } from '../../../core/contract/coach';
import {
  type Board,
  findSwaps,
  isSpecial,
  kindOf,
  pointOf,
  PRISM,
  specialOf,
  type Swap,
  swapped,
} from '../rules/board';
import { swapLimit } from '../rules/modes';
import { formatSwap, nameOf } from '../rules/notation';
import type { State } from '../rules/state';
import { bestSwap, visibleCascade } from './lookahead';

/** A small budget, since a hint against the clock should not keep the player waiting. */
const SAMPLES = 400;

type Benefit =
  | { readonly why: 'cascade' | 'twoMatches' }
  | { readonly why: 'prism' | 'match'; readonly kind: number }
  | { readonly why: 'makes' | 'prepares'; readonly special: string }
  | { readonly why: 'pair'; readonly count: number }
  | { readonly why: 'setsOff'; readonly special: string; readonly count: number };

export interface JewelsAnswers extends Answers {
  readonly hint: { readonly why: 'noSwap' } | (Benefit & { readonly from: string; readonly to: string });
}

function benefitOf(board: Board, swap: Swap): Benefit {
  const { waves, board: after } = visibleCascade(board, swap);
  const [{ emptied, specials, bursts }] = waves;
  const [a, b] = [board[swap.from], board[swap.to]];
  if (isSpecial(a) && isSpecial(b)) return { why: 'pair', count: emptied.length };
  if (a === PRISM || b === PRISM) return { why: 'prism', kind: kindOf(a === PRISM ? b : a) };
  if (specials[0]) return { why: 'makes', special: specialOf(specials[0].jewel) };
  if (bursts[0]) return { why: 'setsOff', special: bursts[0].shape, count: emptied.length };
  if (waves.length > 1) return { why: 'cascade' };
  if (emptied.length > 3) return { why: 'twoMatches' };
  const [prepared] = findSwaps(after).flatMap((next) => visibleCascade(after, next).waves[0].specials);
  if (prepared) return { why: 'prepares', special: specialOf(prepared.jewel) };
  return { why: 'match', kind: kindOf(swapped(board, swap)[emptied[0]]) };
}

export const coach: Coach<State, JewelsAnswers> = {
  *hint({ board, possible, config, swaps, phase }, ms, context) {
    if (phase !== 'open' || possible.length === 0) return { moves: [], cells: [], reason: { why: 'noSwap' } };
    const deadline = context.now() + ms;
    const budget = { samples: SAMPLES, isSpent: () => context.now() >= deadline };
    const swap = yield* bestSwap(board, possible, swapLimit(config) - swaps, budget);
    const reason = { ...benefitOf(board, swap), from: nameOf(swap.from), to: nameOf(swap.to) };
    return { moves: [formatSwap(swap)], cells: [swap.from, swap.to].map(pointOf), reason };
  },
};
