import { STOPS_IN_REGION } from '../../../core/contract/journey';
import { type Cell, findSwaps, isSpecial, specialOf, type Swap } from '../rules/board';
import { isMet, type Target } from '../rules/goals';
import { type State, swapsLeft } from '../rules/state';
import type { Shown } from './benefit';
import {
  carriedBy,
  cascadeOf,
  cellsOf,
  firedBy,
  foresee,
  isPair,
  preparedBy,
  rankOf,
  type Sight,
  stepsTowards,
  strongest,
} from './sight';
import { visibleResult } from './stop-value';

/** What the better swap does with the jewels in sight, and the player's does not. */
export type Reason =
  | { readonly why: 'wins' | 'winsNext' | 'carried' }
  | { readonly why: 'pair'; readonly count: number }
  | { readonly why: 'makes' | 'falls' | 'prepares' | 'spent'; readonly special: string }
  | { readonly why: 'setsOff' | 'cascade' | 'more' | 'followUp'; readonly count: number; readonly yours: number }
  | { readonly why: 'goal'; readonly target: Target; readonly count: number; readonly yours: number }
  | { readonly why: 'cost'; readonly inStop: boolean };

type Check = (state: State, yours: Sight, better: Sight) => Shown<Reason> | undefined;

const wins: Check = (state, yours, better) =>
  isMet(better) && !isMet(yours)
    ? [{ why: 'wins' }, state.goals.flatMap((goal) => stepsTowards(goal, state, better))]
    : undefined;

const pair: Check = (state, yours, { swap, taken }) =>
  isPair(state, swap) && !isPair(state, yours.swap)
    ? [{ why: 'pair', count: taken.filter(({ wave }) => wave === 0).length }, [swap.from, swap.to]]
    : undefined;

const makes: Check = (_, yours, better) => {
  const made = strongest(better.made);
  if (!made || rankOf(made) <= rankOf(strongest(yours.made))) return undefined;
  return [{ why: made.wave > 0 ? 'falls' : 'makes', special: made.special }, made.cells];
};

const carried: Check = (_, yours, better) =>
  carriedBy(better).length > 0 && carriedBy(yours).length === 0
    ? [{ why: 'carried' }, cellsOf(carriedBy(better))]
    : undefined;

const timesIn = (cells: readonly Cell[], cell: Cell): number => cells.filter((other) => other === cell).length;

/** The goal with the widest gap. Crates are in the way even where they are no goal. */
const goal: Check = (state, yours, better) => {
  const [widest] = [...state.goals, { target: 'crates', count: 1 } as const]
    .map((each) => ({ ...each, mine: stepsTowards(each, state, yours), steps: stepsTowards(each, state, better) }))
    .toSorted((a, b) => b.steps.length - b.mine.length - (a.steps.length - a.mine.length));
  const { target, mine, steps } = widest;
  if (steps.length <= mine.length) return undefined;
  const cells = target === 'luggage' ? steps.filter((cell) => timesIn(steps, cell) > timesIn(mine, cell)) : steps;
  return [{ why: 'goal', target, count: steps.length, yours: mine.length }, cells];
};

const winsNext: Check = (state, yours, better) => {
  const leavesWin = (sight: Sight): boolean =>
    findSwaps(sight.board).some((swap) => isMet(visibleResult(state.config, sight, swap)));
  const applies = state.goals.length > 0 && swapsLeft(state) > 1 && leavesWin(better) && !leavesWin(yours);
  return applies ? [{ why: 'winsNext' }] : undefined;
};

const prepares: Check = (state, yours, better) => {
  const prize = swapsLeft(state) > 1 ? preparedBy(better) : undefined;
  if (!prize || rankOf(prize) <= Math.max(rankOf(preparedBy(yours)), rankOf(strongest(yours.made)))) return undefined;
  return [{ why: 'prepares', special: prize.special }, prize.cells];
};

/** The cells of the specials that stood on the board and that only the first of two swaps sets off. */
const firedOnlyBy = ({ board }: State, sight: Sight, other: Sight): Cell[] =>
  cellsOf(firedBy(sight)).filter((cell) => isSpecial(board[cell]) && !cellsOf(other.taken).includes(cell));

const takesMore: Check = (state, yours, better) => {
  const counts = { count: better.taken.length, yours: yours.taken.length };
  if (counts.count <= counts.yours) return undefined;
  const fired = firedOnlyBy(state, better, yours);
  if (fired.length > 0) return [{ why: 'setsOff', ...counts }, fired.slice(0, 1)];
  const second = cascadeOf(better);
  const mine = cascadeOf(yours);
  return second.length > mine.length ? [{ why: 'cascade', ...counts }, cellsOf(second)] : [{ why: 'more', ...counts }];
};

const spent: Check = (state, yours, better) => {
  const [cell] = firedOnlyBy(state, yours, better).toSorted((a, b) => state.board[b] - state.board[a]);
  return cell !== undefined && swapsLeft(state) > 1
    ? [{ why: 'spent', special: specialOf(state.board[cell]) }, [cell]]
    : undefined;
};

const followUp: Check = (state, yours, better) => {
  const mostTaken = (sight: Sight): Cell[] =>
    findSwaps(sight.board)
      .map((swap) => cellsOf(foresee({ ...state, ...sight }, swap).taken).map((cell) => sight.origins[cell]))
      .reduce((most, cells) => (cells.length > most.length ? cells : most), []);
  if (state.goals.length > 0 || swapsLeft(state) < 2) return undefined;
  const cells = mostTaken(better);
  const mine = mostTaken(yours);
  return cells.length > mine.length ? [{ why: 'followUp', count: cells.length, yours: mine.length }, cells] : undefined;
};

/** What is most worth knowing comes first. */
const CHECKS = [wins, pair, makes, carried, goal, winsNext, prepares, spent, takesMore, followUp];

export function reasonFor(state: State, yours: Swap, better: Swap): Shown<Reason> {
  const sights = [foresee(state, yours), foresee(state, better)] as const;
  for (const check of CHECKS) {
    const found = check(state, ...sights);
    if (found) return found;
  }
  return [{ why: 'cost', inStop: state.config.mode === 'stop' }];
}

const CASCADE_STOP = 3;
const REGIONS: readonly Target[] = ['specials', 'ice', 'crates', 'luggage'];

/** The stop that teaches a reason: the first of its region, and the very first for collecting a kind. Ivy has no fixed stop. */
export function lessonFor(reason: Reason): number | undefined {
  const opening = (target: Target): number => (REGIONS.indexOf(target) + 1) * STOPS_IN_REGION + 1;
  if (reason.why === 'goal') return reason.target === 'ivy' ? undefined : opening(reason.target);
  if (reason.why === 'cascade' || reason.why === 'falls') return CASCADE_STOP;
  return 'special' in reason || reason.why === 'pair' || reason.why === 'setsOff' ? opening('specials') : undefined;
}
