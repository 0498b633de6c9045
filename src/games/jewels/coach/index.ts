import type { Answers, Coach, Hint } from '../../../core/contract/coach';
import {
  type Board,
  CELLS,
  SIDE,
  findSwaps,
  isSpecial,
  kindOf,
  LUGGAGE,
  CRATE,
  STRONG_CRATE,
  rowOf,
  pointOf,
  PRISM,
  specialOf,
  type Swap,
  swapped,
} from '../rules/board';
import { type Field, isMet, type Target } from '../rules/goals';
import { formatSwap, nameOf } from '../rules/notation';
import { type State, swapsLeft } from '../rules/state';
import { bestSwap, visibleCascade } from './lookahead';
import { findWin } from './stop-search';
import { rateSwaps, visibleResult } from './stop-value';
import { atRest } from './turns';

/** A small budget, since a hint against the clock should not keep the player waiting. */
const SAMPLES = 400;
/** A stop's search is budgeted in positions, so that a slow phone gives the same hints. */
const POSITIONS = 600;

type Benefit =
  | { readonly why: 'cascade' | 'twoMatches' | 'wins' }
  | { readonly why: 'goal'; readonly target: Target }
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

/** A figure that falls with every step towards a goal, even one that its count does not show. */
function stepsLeft({ board, ice, goals }: Field, index: number): number {
  const { target, count } = goals[index];
  const stepsAt = (cell: number): number => {
    if (target === 'ice') return ice[cell];
    if (target === 'crates') return [CRATE, STRONG_CRATE].indexOf(board[cell]) + 1;
    return target === 'luggage' && board[cell] === LUGGAGE ? SIDE - rowOf(cell) : 0;
  };
  return CELLS.reduce((sum, cell) => sum + stepsAt(cell), count);
}

/** In a stop, what a swap does for a goal comes first, unless it makes or uses a special. */
function stopBenefitOf(state: State, swap: Swap): Benefit {
  const after = visibleResult(state.config, state, swap);
  if (isMet(after)) return { why: 'wins' };
  const benefit = benefitOf(state.board, swap);
  const goal = state.goals.find(({ count }, index) => count > 0 && stepsLeft(after, index) < stepsLeft(state, index));
  const isAboutSpecial = ['pair', 'prism', 'makes', 'setsOff'].includes(benefit.why);
  return goal && !isAboutSpecial ? { why: 'goal', target: goal.target } : benefit;
}

const hintOf = (swap: Swap, benefit: Benefit): Hint<JewelsAnswers['hint']> => ({
  moves: [formatSwap(swap)],
  cells: [swap.from, swap.to].map(pointOf),
  reason: { ...benefit, from: nameOf(swap.from), to: nameOf(swap.to) },
});

export const coach: Coach<State, JewelsAnswers> = {
  *hint(state, ms, context) {
    const { board, possible, config, phase } = state;
    if (phase !== 'open' || possible.length === 0) return { moves: [], cells: [], reason: { why: 'noSwap' } };
    if (config.mode === 'stop') {
      const { swap = rateSwaps(state)[0].swap } = yield* findWin(state, POSITIONS);
      return hintOf(swap, stopBenefitOf(state, swap));
    }
    const deadline = context.now() + ms;
    const budget = { samples: SAMPLES, isSpent: () => context.now() >= deadline };
    const swap = yield* bestSwap(board, possible, swapsLeft(state), budget);
    return hintOf(swap, benefitOf(board, swap));
  },

  *outlook(start) {
    if (start.config.mode !== 'stop') return 'unknown';
    const state = atRest(start);
    if (state.phase === 'ended') return isMet(state) ? 'winnable' : 'unwinnable';
    return (yield* findWin(state, POSITIONS)).outlook;
  },
};
