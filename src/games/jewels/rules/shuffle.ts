import type { Random } from '../../../core/random';
import { type Board, CELLS, columnOf, findSwaps, type Jewel, KINDS, SIDE } from './board';
import { findMatches } from './matches';

const MOST_SHUFFLES = 100;

export const isPlayable = (board: Board): boolean => findMatches(board).length === 0 && findSwaps(board).length > 0;

function unmatchedBoard(random: Random): Board {
  const board: Jewel[] = [];
  for (const cell of CELLS) {
    const repeats = (stride: number): boolean =>
      board[cell] === board[cell - stride] && board[cell] === board[cell - 2 * stride];
    do board[cell] = random.below(KINDS);
    while ((columnOf(cell) >= 2 && repeats(1)) || repeats(SIDE));
  }
  return board;
}

/** A board with no match and at least one swap. */
export function freshBoard(random: Random): Board {
  for (;;) {
    const board = unmatchedBoard(random);
    if (isPlayable(board)) return board;
  }
}

/** The same jewels in a playable order; or new ones, if there are so few kinds that no shuffle will do. */
export function reshuffled(board: Board, random: Random): Board {
  for (let tries = 0; tries < MOST_SHUFFLES; tries++) {
    const shuffled = random.shuffled(board);
    if (isPlayable(shuffled)) return shuffled;
  }
  return freshBoard(random);
}
