import type { Dealer, Search } from '../../core/contract/coach';
import type { Random } from '../../core/random';
import { type Board, hasGroup, countShapes } from './rules/board';
import { type Clearable, makeClearable } from './rules/clearable';
import { type Layout, layoutIn } from './rules/layouts';
import { formatSetup, originIn, scoringIn } from './rules/setup';

/** A small board can miss a shape by chance, and would then rank with other boards; or have no move at all. */
const isFair = (board: Board, { shapes }: Layout): boolean => countShapes(board).size === shapes && hasGroup(board);

export function randomBoard(layout: Layout, random: Random): Board {
  const { width, height, shapes } = layout;
  for (;;) {
    const board = { width, height, cells: Array.from({ length: width * height }, () => random.below(shapes)) };
    if (isFair(board, layout)) return board;
  }
}

export function* clearableBoard(layout: Layout, random: Random): Search<Clearable> {
  for (;;) {
    const found = makeClearable(randomBoard(layout, random), random);
    if (found && isFair(found.board, layout)) return found;
    yield 0;
  }
}

export const dealer: Pick<Dealer, 'deal'> = {
  *deal(prefs, random, screen) {
    const layout = layoutIn(prefs, screen);
    const origin = originIn(prefs);
    const board = origin === 'random' ? randomBoard(layout, random) : (yield* clearableBoard(layout, random)).board;
    return { setup: formatSetup({ board, scoring: scoringIn(prefs), origin }) };
  },
};
