import type { Thumbnail } from '../../core/contract/game';
import type { Guide } from '../../core/contract/guide';
import { Random } from '../../core/random';
import { thumbnailOf } from './display';
import * as t from './locales/guide';
import { SHUFFLE_LENGTH } from './rules';
import { type Board, DEALT_SIDES, parsePath, randomWalk, slide, solvedBoard } from './rules/board';

const PREVIEW_MOVES = 300;

/** A board, and the same after each further series of moves. */
const sequence = (board: Board, ...paths: string[]): Thumbnail[] =>
  ['', ...paths].map((_, made) => thumbnailOf(slide(board, parsePath(paths.slice(0, made).join('')))));

export const guide: Guide = {
  help: [
    {
      title: t.slideTitle,
      text: t.slide,
      pictures: sequence({ width: 3, height: 3, tiles: [1, 2, 3, 0, 4, 5, 7, 8, 6] }, 'LL', 'U'),
    },
    {
      title: t.pairTitle,
      text: t.pair,
      pictures: sequence({ width: 3, height: 3, tiles: [1, 0, 2, 4, 5, 3, 7, 8, 6], goal: [1, 2, 3] }, 'L', 'U'),
    },
    {
      title: t.rowsTitle,
      text: t.rows,
      pictures: sequence({ width: 3, height: 2, tiles: [4, 1, 2, 0, 5, 3], goal: [1, 4] }, 'D', 'L'),
    },
    { title: t.scoreTitle, text: () => t.score({ count: SHUFFLE_LENGTH }) },
    { title: t.speedTitle, text: t.speed },
    { title: t.keyboardTitle, text: t.keyboard, isForKeyboard: true },
  ],
  preview({ mode, size }) {
    const isSpeed = mode === 'speed';
    const side = DEALT_SIDES.find((n) => (isSpeed ? size : mode) === `${n}x${n}`) ?? DEALT_SIDES[0];
    const solved = solvedBoard({ width: side, height: side });
    const speed = { ...solved, origin: 'speed' };
    if (isSpeed) return { picture: thumbnailOf(speed), variant: `speed-${side}x${side}` };
    const mixed = slide(solved, randomWalk(solved, PREVIEW_MOVES, new Random(side)));
    return { picture: thumbnailOf(mixed), variant: `${side}x${side}` };
  },
};
