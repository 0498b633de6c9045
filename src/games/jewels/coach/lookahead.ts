import type { Search } from '../../../core/contract/coach';
import { hashText, Random } from '../../../core/random';
import {
  BLANK,
  type Board,
  CROSS,
  isSpecial,
  type Jewel,
  KINDS,
  PRISM,
  powerOf,
  SIDE,
  type Swap,
  swapped,
} from '../rules/board';
import { findSwaps } from '../rules/swaps';
import { collapse, findWave, type Wave } from '../rules/wave';

/** Points that a special is expected to bring if it is kept. */
const WORTH = { blast: 150, cross: 250, prism: 700 };
/** With fewer swaps left than this, a kept special may never be used. */
const SWAPS_TO_SPEND = 6;
const BEST_NEXT_WEIGHT = 0.8;
const SECOND_NEXT_WEIGHT = 0.3;

interface Outcome {
  readonly board: Board;
  readonly points: number;
  readonly waves: readonly Wave[];
}

/** Plays a swap to the end of its cascade. */
function resolve(before: Board, swap: Swap, draw: (column: number) => Jewel): Outcome {
  let board = swapped(before, swap);
  let points = 0;
  const waves: Wave[] = [];
  for (let wave = findWave(board, board, swap); wave; wave = findWave(board, board)) {
    points += wave.points * waves.push(wave);
    board = collapse(board, wave, draw);
  }
  return { board, points, waves };
}

/** What a swap does with the jewels in sight, if no new one matches anything. */
export const foresee = (board: Board, swap: Swap): Outcome => resolve(board, swap, () => BLANK);

/** The worth of the specials on a board, which fades as the swaps to use them run out. */
function treasure(board: Board, swapsLeft: number): number {
  let worth = 0;
  for (const jewel of board) {
    if (!isSpecial(jewel)) continue;
    worth += jewel === PRISM ? WORTH.prism : powerOf(jewel) === CROSS ? WORTH.cross : WORTH.blast;
  }
  return worth * Math.min(1, swapsLeft / SWAPS_TO_SPEND);
}

/** What a board promises: its specials, and the gain from its two best swaps. */
function promise(board: Board, swapsLeft: number): number {
  if (swapsLeft === 0) return 0;
  const held = treasure(board, swapsLeft - 1);
  let best = 0;
  let second = 0;
  for (const swap of findSwaps(board)) {
    const next = foresee(board, swap);
    const gain = next.points + treasure(next.board, swapsLeft - 1) - held;
    second = Math.max(second, Math.min(best, gain));
    best = Math.max(best, gain);
  }
  return held + BEST_NEXT_WEIGHT * best + (swapsLeft > 1 ? SECOND_NEXT_WEIGHT * second : 0);
}

/** A swap's worth in one imagined future. Rival swaps meet the same futures, so that luck cancels out. */
function imagine(board: Board, swap: Swap, swapsLeft: number, future: number): number {
  const seeds = new Random(future);
  const streams: Random[] = [];
  while (streams.length < SIDE) streams.push(new Random(seeds.next()));
  const outcome = resolve(board, swap, (column) => streams[column].below(KINDS));
  return outcome.points + promise(outcome.board, swapsLeft - 1);
}

interface Budget {
  /** Imagined futures in all. */
  readonly futures: number;
  isSpent(): boolean;
}

/** The most promising of some swaps, by successive halving. It is given the board alone, so it cannot see the refills. */
export function* bestSwap(board: Board, swaps: readonly Swap[], swapsLeft: number, budget: Budget): Search<Swap> {
  const random = new Random(hashText(board.join()));
  const rounds = Math.ceil(Math.log2(swaps.length));
  let rivals = swaps.map((swap) => ({ swap, total: 0 }));
  for (let round = 0; round < rounds; round++) {
    const futures = Math.ceil(budget.futures / rounds / rivals.length);
    for (let tried = 0; tried < futures; tried++) {
      const future = random.next();
      for (const rival of rivals) rival.total += imagine(board, rival.swap, swapsLeft, future);
      if (budget.isSpent()) break;
      yield (round + tried / futures) / rounds;
    }
    rivals = rivals.sort((a, b) => b.total - a.total).slice(0, Math.ceil(rivals.length / 2));
  }
  return rivals[0].swap;
}
