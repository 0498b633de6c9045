import { Random } from '../../../core/random';
import { type Board, findSwaps, KINDS, SIDE, type Swap, swapped } from './board';
import { resolve } from './cascade';
import { reshuffled } from './shuffle';
import type { State } from './state';
import { findWave } from './wave';

function pointsOf(before: Board, swap: Swap): number {
  const board = swapped(before, swap);
  return findWave(board, board, swap)?.points ?? 0;
}

/** One of the swaps whose first wave scores most. It sets the daily's target, so it must not change. */
export function greedySwap({ board, possible }: Pick<State, 'board' | 'possible'>, random: Random): Swap {
  const points = possible.map((swap) => pointsOf(board, swap));
  const most = Math.max(...points);
  return random.pick(possible.filter((_, index) => points[index] === most));
}

/** What greedy swaps score on a deal. It leaves out the clock and the stops, which the dealer need not download. */
export function greedyScore(start: Board, seed: number, swaps: number, random: Random): number {
  const seeds = new Random(seed);
  const refills = Array.from({ length: SIDE }, () => new Random(seeds.next()));
  const shuffles = new Random(seeds.next());
  let board = start;
  let score = 0;
  for (let made = 0; made < swaps; made++) {
    if (findSwaps(board).length === 0) board = reshuffled(board, shuffles);
    const swap = greedySwap({ board, possible: findSwaps(board) }, random);
    const cascade = resolve(board, swap, (column) => refills[column].below(KINDS));
    board = cascade.board;
    score += cascade.points;
  }
  return score;
}
