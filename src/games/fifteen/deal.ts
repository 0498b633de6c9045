import type { Deal, Dealer, Search } from '../../core/contract/coach';
import type { Random } from '../../core/random';
import {
  type Board,
  isSolved,
  legalDirections,
  randomBoard,
  slide,
  solvedBoard,
  manhattan,
  randomWalk,
} from './rules/board';
import { formatSetup } from './rules';

/** By side. The gap must visit every tile often enough to carry it across the board. */
const OPENING_LENGTHS: Readonly<Record<number, number>> = { 3: 100, 4: 200, 5: 800, 6: 2000 };
const DAILY_PAR = 24;

const sideOf = (size: string | undefined): number => Number(/^([3-6])x/.exec(size ?? '')?.[1] ?? 4);

function* shuffled(side: number, random: Random): Search<Deal> {
  const solved = solvedBoard({ width: side, height: side });
  for (;;) {
    const path = randomWalk(solved, OPENING_LENGTHS[side], random);
    const board = slide(solved, path);
    // A walk may end close to solved.
    if (manhattan(board) > board.tiles.length) return { setup: formatSetup('dealt', board), opening: path.join('') };
    yield 0;
  }
}

function* uniform(side: number, random: Random): Search<Deal> {
  for (;;) {
    const board = randomBoard({ width: side, height: side }, random);
    if (!isSolved(board)) return { setup: formatSetup('speed', board) };
    yield 0;
  }
}

/**
 * Takes a tile further from home with every move, unless it meets a dead end. So the way back is provably shortest,
 * and a player can find it by looking: some tile can always step towards home.
 */
function walkAway(random: Random): Board | undefined {
  let board = solvedBoard({ width: 4, height: 4 });
  for (let made = 0; made < DAILY_PAR; made++) {
    const neighbours = legalDirections(board).map((direction) => slide(board, [direction]));
    const further = neighbours.filter((next) => manhattan(next) > made);
    if (further.length === 0) return undefined;
    board = random.pick(further);
  }
  return board;
}

export const dealer: Dealer = {
  deal: ({ mode, size }, random) => (mode === 'speed' ? uniform(sideOf(size), random) : shuffled(sideOf(mode), random)),
  *daily(random) {
    for (;;) {
      const board = walkAway(random);
      if (board) return { setup: formatSetup('daily', board), target: BigInt(DAILY_PAR) };
      yield 0;
    }
  },
};
