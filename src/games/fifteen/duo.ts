import type { Search } from '../../core/contract/coach';
import type { Duo, Opponent } from '../../core/contract/duo';
import type { Setup } from '../../core/contract/rules';
import type { Random } from '../../core/random';
import { display } from './display';
import { game } from './game';
import * as t from './locales/duo';
import { homeCount } from './locales/game';
import { formatSetup, rules, type State } from './rules';
import { type Board, type Direction, legalDirections, manhattan, opposite } from './rules/board';
import { randomBoard, slide, tilesHome } from './rules/board';

const SIZE = { width: 3, height: 3 };
const TILES = 8;
/** Closer deals can be solved at a glance. */
const LEAST_DISTANCE = 12;

/** By strength: the milliseconds that the coach takes over a tile, and how many moves in a hundred are aimless. */
const HANDS = { 1: { pace: 2300, slips: 20 }, 2: { pace: 1500, slips: 12 }, 3: { pace: 900, slips: 5 } };

function* deal(random: Random): Search<Setup> {
  for (;;) {
    const board = randomBoard(SIZE, random);
    if (manhattan(board) >= LEAST_DISTANCE) return formatSetup('dealt', board);
    yield 0;
  }
}

function isWithin(board: Board, moves: number, last: Direction): boolean {
  const distance = manhattan(board);
  if (distance === 0 || distance > moves) return distance === 0;
  return legalDirections(board).some(
    (next) => next !== opposite(last) && isWithin(slide(board, [next]), moves - 1, next),
  );
}

/** The board is small enough to search without the solver's tables. */
function* bestMove(board: Board): Search<Direction> {
  // Every solution's length is odd or even as the distance is.
  for (let moves = manhattan(board); ; moves += 2) {
    for (const first of legalDirections(board)) {
      if (isWithin(slide(board, [first]), moves - 1, first)) return first;
      yield 0;
    }
  }
}

const coach: Opponent<State> = {
  *choose({ width, height, tiles }, strength, random) {
    const board = { width, height, tiles };
    return random.below(100) < HANDS[strength].slips ? random.pick(legalDirections(board)) : yield* bestMove(board);
  },
  pace: (strength, random) => HANDS[strength].pace / 2 + random.below(HANDS[strength].pace),
};

export const duo: Duo<State> = {
  race: {
    board: {
      ...game,
      // A race has no Shuffle.
      rules: { ...rules, play: (state, move, at) => (move.startsWith('S') ? undefined : rules.play(state, move, at)) },
      display: { ...display, readouts: () => [] },
    },
    // Numerals can be read from either side of a table.
    prefs: { picture: 'numbers' },
    rule: t.race,
    deal,
    coach,
    figure: (board) => homeCount({ home: tilesHome(board), count: TILES }),
  },
};
