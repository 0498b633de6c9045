import type { Hint, Annotation } from '../../../core/contract/coach';
import { type Cell, kindOf, pointOf, PRISM, type Swap, swapped } from '../rules/board';
import { isMet, type Target } from '../rules/goals';
import { formatSwap } from '../rules/notation';
import { type State, swapsLeft } from '../rules/state';
import { findWave } from '../rules/wave';
import { carriedBy, cascadeOf, cellsOf, firedBy, foresee, isPair, preparedBy, stepsTowards, strongest } from './sight';

/** What a swap does, as far as the jewels in sight show. */
export type Benefit =
  | { readonly why: 'cascade' | 'twoMatches' | 'wins' | 'carried' }
  | { readonly why: 'goal'; readonly target: Target }
  | { readonly why: 'prism' | 'match'; readonly kind: number }
  | { readonly why: 'makes' | 'prepares'; readonly special: string }
  | { readonly why: 'pair'; readonly count: number }
  | { readonly why: 'setsOff'; readonly special: string; readonly count: number };

/** A reason, and the cells that it concerns. */
export type Shown<Reason> = readonly [reason: Reason, cells?: readonly Cell[]];

export const ringsRound = (cells: readonly Cell[] = []): Annotation[] =>
  cells.length > 0 ? [{ role: 'concerned', shape: 'rings', cells: [...new Set(cells)].map(pointOf) }] : [];

/** Specials come first, and then a stop's goals. */
function benefitOf(state: State, swap: Swap): Shown<Benefit> {
  const sight = foresee(state, swap);
  const board = swapped(state.board, swap);
  const first = sight.taken.filter(({ wave }) => wave === 0);
  const a = board[swap.from];
  const b = board[swap.to];
  if (isMet(sight)) return [{ why: 'wins' }];
  if (isPair(state, swap)) return [{ why: 'pair', count: first.length }];
  if (a === PRISM || b === PRISM) return [{ why: 'prism', kind: kindOf(a === PRISM ? b : a) }];
  const made = strongest(sight.made.filter(({ isCarried }) => !isCarried));
  if (made) return [{ why: 'makes', special: made.special }, made.cells];
  const burst = findWave(board, board, swap)?.bursts[0];
  if (burst) return [{ why: 'setsOff', special: burst.shape, count: first.length }, [firedBy(sight)[0].cell]];
  if (carriedBy(sight).length > 0) return [{ why: 'carried' }, cellsOf(carriedBy(sight))];
  for (const goal of state.goals) {
    const steps = stepsTowards(goal, state, sight);
    if (steps.length > 0) return [{ why: 'goal', target: goal.target }, steps];
  }
  if (cascadeOf(sight).length > 0) return [{ why: 'cascade' }, cellsOf(cascadeOf(sight))];
  if (first.length > 3) return [{ why: 'twoMatches' }, cellsOf(first)];
  const prepared = swapsLeft(state) > 1 && preparedBy(sight);
  if (prepared) return [{ why: 'prepares', special: prepared.special }, prepared.cells];
  return [{ why: 'match', kind: kindOf(first[0].jewel) }];
}

export function hintOf(state: State, swap: Swap): Hint<Benefit> {
  const [reason, cells] = benefitOf(state, swap);
  const hint = { moves: [formatSwap(swap)], cells: [swap.from, swap.to].map(pointOf), reason };
  return cells ? { ...hint, annotations: ringsRound(cells) } : hint;
}
