// Frozen: every device must deal the same board and target for a date, so nothing here may change its result.
import type { Daily, Search } from '../../../core/contract/coach';
import type { Random } from '../../../core/random';
import { type Board, collapse, groupsOf, tilesLeft } from './board';
import { CLEARING_BONUS, standardPoints } from '.';
import { formatSetup } from './setup';

export const SIDE = 9;
/** Tiles of each of the four shapes, in some order: one is plainly the one to save up. */
const COUNTS = [29, 19, 17, 16];
const TRIES = 40;
const CLEARS_NEEDED = 3;
/** A board that none of this many tries clears is dropped at once. */
const TRIES_WITHOUT_CLEAR = 10;

/** Plays as a newcomer who has read the help: at random, but saving one shape. Undefined unless that clears. */
function casualScore(dealt: Board, saved: number, random: Random): number | undefined {
  let board = dealt;
  let score = CLEARING_BONUS;
  for (let groups = groupsOf(board); groups.length > 0; groups = groupsOf(board)) {
    const { cells } = board;
    const others = groups.filter((group) => cells[group[0]] !== saved);
    const group = random.pick(others.length > 0 ? others : groups);
    score += standardPoints(group.length);
    board = collapse(board, group).board;
  }
  return tilesLeft(board) === 0 ? score : undefined;
}

function casualClears(board: Board, saved: number, random: Random): number[] {
  const scores: number[] = [];
  for (let tried = 0; tried < (scores.length > 0 ? TRIES : TRIES_WITHOUT_CLEAR); tried++) {
    const score = casualScore(board, saved, random);
    if (score !== undefined) scores.push(score);
  }
  return scores.sort((a, b) => a - b);
}

/** A board that casual play clears now and then. The target is the middle score of those clears, in round tens. */
export function* daily(random: Random): Search<Daily> {
  const order = random.shuffled([0, 1, 2, 3]);
  const tiles = order.flatMap((shape, rank) => Array<number>(COUNTS[rank]).fill(shape));
  for (;;) {
    const board = { width: SIDE, height: SIDE, cells: random.shuffled(tiles) };
    const scores = casualClears(board, order[0], random);
    if (scores.length >= CLEARS_NEEDED) {
      const middle = scores[(scores.length - 1) >> 1];
      const setup = formatSetup({ board, scoring: 'standard', origin: 'clearable' });
      return { setup, target: BigInt(middle - (middle % 10)) };
    }
    yield 0;
  }
}
