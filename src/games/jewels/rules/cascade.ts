import { type Board, type Jewel, type Swap, swapped } from './board';
import { collapse } from './gravity';
import { findWave, type Wave } from './wave';

export interface Cascade {
  readonly board: Board;
  readonly points: number;
  readonly waves: readonly Wave[];
}

/** Plays a swap to the end of its cascade at once, on a board of jewels alone. */
export function resolve(before: Board, swap: Swap, draw: (column: number) => Jewel): Cascade {
  let board = swapped(before, swap);
  let points = 0;
  const waves: Wave[] = [];
  for (let wave = findWave(board, board, swap); wave; wave = findWave(board, board)) {
    points += wave.points * waves.push(wave);
    board = collapse(board, wave, draw);
  }
  return { board, points, waves };
}
