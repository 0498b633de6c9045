import type { Search } from '../../../core/contract/coach';
import { hashText, Random } from '../../../core/random';
import { BLANK, type Board, findSwaps, isSpecial, KINDS, SIDE, specialOf, type Swap } from '../rules/board';
import { type Cascade, resolve } from '../rules/cascade';

/** Points that a special is expected to bring if it is kept. */
const WORTH = { blast: 150, cross: 250, prism: 700 };
/** With fewer swaps left than this, a kept special may never be used. */
const SWAPS_TO_SPEND = 6;
const BEST_NEXT_WEIGHT = 0.8;
const SECOND_NEXT_WEIGHT = 0.3;

/** What a swap does with the jewels in sight, if no new one matches anything. */
export const visibleCascade = (board: Board, swap: Swap): Cascade => resolve(board, swap, () => BLANK);

/** The worth of the specials on a board, which fades as the swaps to use them run out. */
function specialsValue(board: Board, swapsLeft: number): number {
  let worth = 0;
  for (const jewel of board) if (isSpecial(jewel)) worth += WORTH[specialOf(jewel)];
  return worth * Math.min(1, swapsLeft / SWAPS_TO_SPEND);
}

/** The value of a board: its specials, and the gain from its two best swaps. */
function boardValue(board: Board, swapsLeft: number): number {
  if (swapsLeft === 0) return 0;
  const held = specialsValue(board, swapsLeft - 1);
  let best = 0;
  let second = 0;
  for (const swap of findSwaps(board)) {
    const next = visibleCascade(board, swap);
    const gain = next.points + specialsValue(next.board, swapsLeft - 1) - held;
    second = Math.max(second, Math.min(best, gain));
    best = Math.max(best, gain);
  }
  return held + BEST_NEXT_WEIGHT * best + (swapsLeft > 1 ? SECOND_NEXT_WEIGHT * second : 0);
}

/** A swap's worth under one random refill. All candidates get the same seeds, so that luck cancels out. */
function sampleValue(board: Board, swap: Swap, swapsLeft: number, seed: number): number {
  const seeds = new Random(seed);
  const streams: Random[] = [];
  while (streams.length < SIDE) streams.push(new Random(seeds.next()));
  const outcome = resolve(board, swap, (column) => streams[column].below(KINDS));
  return outcome.points + boardValue(outcome.board, swapsLeft - 1);
}

interface Budget {
  /** Random refills to try, over all candidates. */
  readonly samples: number;
  isSpent(): boolean;
}

/** The most promising of some swaps, by successive halving. It is given the board alone, so it cannot see the refills. */
export function* bestSwap(board: Board, swaps: readonly Swap[], swapsLeft: number, budget: Budget): Search<Swap> {
  const random = new Random(hashText(board.join()));
  const rounds = Math.ceil(Math.log2(swaps.length));
  let candidates = swaps.map((swap) => ({ swap, total: 0 }));
  for (let round = 0; round < rounds; round++) {
    const samples = Math.ceil(budget.samples / rounds / candidates.length);
    for (let tried = 0; tried < samples; tried++) {
      const seed = random.next();
      for (const candidate of candidates) candidate.total += sampleValue(board, candidate.swap, swapsLeft, seed);
      if (budget.isSpent()) break;
      yield (round + tried / samples) / rounds;
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0].swap;
}
