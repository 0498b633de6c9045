import {
  BLANK,
  type Cell,
  CELLS,
  CRATE,
  findSwaps,
  isJewel,
  isSpecial,
  IVY,
  type Jewel,
  kindOf,
  LUGGAGE,
  rowOf,
  specialOf,
  STRONG_CRATE,
  type Swap,
  swapped,
} from '../rules/board';
import { type Field, type Goal, isMet, luggageAtExits, strike, TARGETS } from '../rules/goals';
import { collapse, type Routes } from '../rules/gravity';
import { sizeOf } from '../rules/modes';
import type { State } from '../rules/state';
import { carriedFrom, hasBelts } from '../rules/stirring';
import { findWave } from '../rules/wave';

/** From the weakest to the strongest. A `pair` is two specials side by side. */
const PRIZES = ['blast', 'cross', 'prism', 'pair'] as const;

export interface Prize {
  readonly special: (typeof PRIZES)[number];
  readonly cells: readonly Cell[];
}

interface Taken {
  readonly cell: Cell;
  readonly jewel: Jewel;
  /** 0 for the swap's own match. */
  readonly wave: number;
  /** Whether it goes only once the conveyors have run. */
  readonly isCarried: boolean;
}

/** What a swap does if no new jewel matches anything. Its cells are where the jewels stood before the swap. */
export interface Sight extends Field {
  readonly swap: Swap;
  readonly taken: readonly Taken[];
  readonly made: readonly (Prize & Pick<Taken, 'wave' | 'isCarried'>)[];
  /** For each cell of the board that is left, where its piece came from. It means nothing for a new jewel. */
  readonly origins: readonly Cell[];
}

export function foresee({ config, board: start, ice, goals }: State, swap: Swap): Sight {
  let field: Field = { board: swapped(start, swap), ice, goals };
  let origins = swapped(CELLS, swap);
  const taken: Taken[] = [];
  const made: Sight['made'][number][] = [];
  let isCarried = false;
  for (let wave = 0; !isMet(field); wave++) {
    const { board } = field;
    const found = findWave(board, board, wave ? undefined : swap, luggageAtExits(config, board));
    if (!found && (isCarried || !hasBelts(config))) break;
    if (!found) {
      const sources = carriedFrom(config, board);
      field = { ...field, board: sources.map((cell) => board[cell]) };
      origins = sources.map((cell) => origins[cell]);
      isCarried = true;
      continue;
    }
    for (const cell of [...found.emptied, ...found.specials.map((special) => special.cell)])
      if (isJewel(board[cell]) && board[cell] !== BLANK)
        taken.push({ cell: origins[cell], jewel: board[cell], wave, isCarried });
    for (const { jewel, from } of found.specials)
      made.push({ special: specialOf(jewel), cells: from.map((cell) => origins[cell]), wave, isCarried });
    const struck = strike(field, found);
    const routes: Routes = [];
    field = { board: collapse(struck.board, struck.wave, () => BLANK, routes), ice: struck.ice, goals: struck.goals };
    origins = CELLS.map((cell) => origins[routes[cell]?.[0] ?? cell]);
  }
  return { ...field, swap, taken, made, origins };
}

export const cellsOf = (taken: readonly Taken[]): Cell[] => taken.map(({ cell }) => cell);

export const firedBy = ({ taken }: Sight): Taken[] => taken.filter(({ jewel }) => isSpecial(jewel));

export const cascadeOf = ({ taken }: Sight): Taken[] => taken.filter(({ wave }) => wave > 0);

export const carriedBy = ({ taken }: Sight): Taken[] => taken.filter(({ isCarried }) => isCarried);

export const isPair = ({ board }: Field, { from, to }: Swap): boolean => isSpecial(board[from]) && isSpecial(board[to]);

export const rankOf = (prize: Prize | undefined): number => (prize ? PRIZES.indexOf(prize.special) : -1);

export const strongest = <Kind extends Prize>(prizes: readonly Kind[]): Kind | undefined =>
  prizes.toSorted((a, b) => rankOf(b) - rankOf(a))[0];

/** The strongest thing that the swap after this one could make, or a pair that it could set off. */
export function preparedBy(sight: Sight): Prize | undefined {
  const prizes = findSwaps(sight.board).flatMap((swap): Prize[] => {
    const board = swapped(sight.board, swap);
    const origins = swapped(sight.origins, swap);
    if (isPair(sight, swap)) return [{ special: 'pair', cells: [origins[swap.from], origins[swap.to]] }];
    return (findWave(board, board, swap)?.specials ?? []).map(({ jewel, from }) => ({
      special: specialOf(jewel),
      cells: from.map((cell) => origins[cell]),
    }));
  });
  return strongest(prizes);
}

const strengthOf = (jewel: Jewel): number => [CRATE, STRONG_CRATE].indexOf(jewel) + 1;

/** A cell for each step towards a goal: a jewel collected, a layer of ice, a hit on a crate or ivy, a row that luggage falls. */
export function stepsTowards({ target, count }: Goal, before: State, sight: Sight): Cell[] {
  const each = (steps: (cell: Cell) => number): Cell[] =>
    CELLS.flatMap((cell) => Array.from({ length: steps(cell) }, () => cell));
  const rowAfter = (cell: Cell): number => {
    const now = CELLS.find((other) => sight.origins[other] === cell && sight.board[other] === LUGGAGE);
    return now === undefined ? sizeOf(before.config).height : rowOf(now);
  };
  if (count === 0) return [];
  if (target === 'ice') return each((cell) => before.ice[cell] - sight.ice[cell]);
  if (target === 'crates') return each((cell) => strengthOf(before.board[cell]) - strengthOf(sight.board[cell]));
  if (target === 'ivy') return CELLS.filter((cell) => before.board[cell] === IVY && sight.board[cell] !== IVY);
  if (target === 'luggage') return each((cell) => (before.board[cell] === LUGGAGE ? rowAfter(cell) - rowOf(cell) : 0));
  const wanted =
    target === 'specials'
      ? firedBy(sight)
      : sight.taken.filter(({ jewel }) => kindOf(jewel) === TARGETS.indexOf(target));
  return cellsOf(wanted).slice(0, count);
}
