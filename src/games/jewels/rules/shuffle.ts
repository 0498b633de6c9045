import type { Random } from '../../../core/random';
import { type Board, CELLS, columnOf, findSwaps, isJewel, type Jewel, KINDS, SIDE } from './board';
import { findMatches } from './matches';

const MOST_SHUFFLES = 100;

export const isPlayable = (board: Board): boolean => findMatches(board).length === 0 && findSwaps(board).length > 0;

/** New jewels in place of a board's own, with no match. */
export function unmatchedBoard(random: Random, layout: Board, kinds: number): Board {
  const board: Jewel[] = layout.slice();
  for (const cell of CELLS) {
    if (!isJewel(layout[cell])) continue;
    const repeats = (stride: number): boolean =>
      board[cell] === board[cell - stride] && board[cell] === board[cell - 2 * stride];
    do board[cell] = random.below(kinds);
    while ((columnOf(cell) >= 2 && repeats(1)) || repeats(SIDE));
  }
  return board;
}

/** A board with no match and at least one swap. */
export function freshBoard(random: Random): Board {
  for (;;) {
    const board = unmatchedBoard(random, CELLS, KINDS);
    if (isPlayable(board)) return board;
  }
}

/**
 * The same jewels in a playable order; or new ones, if there are so few kinds that no shuffle will do. A board with no
 * room for a match comes back as it was.
 */
export function reshuffled(board: Board, random: Random, kinds = KINDS): Board {
  for (let tries = 0; tries < 2 * MOST_SHUFFLES; tries++) {
    const next = tries < MOST_SHUFFLES ? shuffled(board, random) : unmatchedBoard(random, board, kinds);
    if (isPlayable(next)) return next;
  }
  return board;
}

function shuffled(board: Board, random: Random): Board {
  const jewels = random.shuffled(board.filter(isJewel));
  let next = 0;
  return board.map((jewel) => (isJewel(jewel) ? jewels[next++] : jewel));
}
