import { describe, expect, test } from 'vitest';
import { playTurn } from '../../../src/core/engine/line';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { afterSwap } from '../../../src/games/jewels/coach/turns';
import { describeCell } from '../../../src/games/jewels/display';
import { game } from '../../../src/games/jewels/game';
import { journey } from '../../../src/games/jewels/journey';
import { rules } from '../../../src/games/jewels/rules';
import {
  BLANK,
  CELLS,
  columnOf,
  EMPTY,
  HOLE,
  isCrate,
  isLoose,
  LUGGAGE,
  rowOf,
} from '../../../src/games/jewels/rules/board';
import { collapse } from '../../../src/games/jewels/rules/gravity';
import { findMatches } from '../../../src/games/jewels/rules/matches';
import { nameOf, parseSwap } from '../../../src/games/jewels/rules/notation';
import { PIECES } from '../../../src/games/jewels/rules/setup';
import { isPlayable, reshuffled } from '../../../src/games/jewels/rules/shuffle';
import { freshPlay } from '../../support/games';
import { causeOf } from '../../support/words';
import { names, settled } from './boards';

const start = (goals, rows, swaps = 5) => unwrap(rules.start(`stop,${swaps},7,${goals} 1 ${rows}`));
const firstWave = (state, move) => rules.play(state, move, 0);
const labelAt = (state, name) =>
  describeCell(
    state,
    CELLS.find((cell) => nameOf(cell) === name),
  );
const countsOf = ({ goals }) => goals.map(({ count }) => count);
const where = (board, is) => names(CELLS.filter((cell) => is(board[cell])));
const NO_WAVE = { emptied: [], specials: [] };

function drawn(text) {
  const rows = text.split('/');
  return CELLS.map((cell) => rows[rowOf(cell)]?.[columnOf(cell)] ?? '#').map((mark) => PIECES[mark] ?? Number(mark));
}

/** The cells that a jewel could get to from above, worked out row by row. */
function reachable(board) {
  const reached = [];
  for (const cell of CELLS) {
    const isTop = CELLS.every((other) => other >= cell || columnOf(other) !== columnOf(cell) || board[other] === HOLE);
    const isFed = reached.some(
      (other) => rowOf(other) === rowOf(cell) - 1 && Math.abs(columnOf(other) - columnOf(cell)) < 2,
    );
    if (board[cell] !== HOLE && !isCrate(board[cell]) && (isTop || isFed)) reached.push(cell);
  }
  return reached;
}

describe('goals', () => {
  test('a match collects its kind, and breaks one layer of the ice under it', () => {
    const before = start('ruby9,ice3', '0*0**10/2*345/4523');
    expect(['a1', 'b1'].map((name) => labelAt(before, name))).toEqual(['ruby, on ice', 'ruby, on ice, thick']);
    const { state } = firstWave(before, 'd1-c1');
    expect([countsOf(state), state.ice.slice(0, 2), state.ice[8]]).toEqual([[6, 2], [0, 1], 1]);
  });

  test('a match hits the crates beside it once, and not those at its corners', () => {
    const { state } = firstWave(start('crates3', '0010/xX4x/4523'), 'd1-c1');
    expect([countsOf(state), where(state.board, isCrate), labelAt(state, 'b2')]).toEqual([[2], 'b2 d2', 'crate']);
  });

  test('a cross reaches crates past a hole, and spares luggage', () => {
    const { state } = firstWave(start('specials2,crates2', 'g010L#x/2345231/4523452'), 'd1-c1');
    expect([countsOf(state), where(state.board, (piece) => piece === LUGGAGE)]).toEqual([[1, 1], 'e1']);
  });

  test('luggage leaves from the bottom row, but not from a ledge', () => {
    const before = start('luggage2', '23452/LL121/00302/#4523');
    expect(['b2', 'b4'].map((name) => labelAt(before, name))).toEqual(['luggage', 'amethyst, exit']);
    expect(countsOf(settled(firstWave(before, 'd3-c3')).state)).toEqual([2]);
    expect(countsOf(settled(firstWave(start('luggage2', '23452/LL121/00302'), 'd3-c3')).state)).toEqual([0]);
  });

  test('luggage is swapped only for a match, and crates never', () => {
    const { possible } = start('luggage4', '00L0#1/LL2Lx1/vx3514');
    expect(possible).toEqual(['c1-d1', 'e3-f3'].map(parseSwap));
  });

  test('spare swaps go off and score, and the last swap can still win', () => {
    const [spare, last] = [5, 1].map((swaps) => settled(firstWave(start('ruby3', '0010/2345/4523', swaps), 'd1-c1')));
    expect([spare, last].map(({ state }) => [rules.status(state).outcome, state.fired])).toEqual([
      ['won', 4],
      ['won', 0],
    ]);
    expect(spare.state.score).toBeGreaterThan(last.state.score + 4 * 250);
    expect(game.display.ending(spare.state).text).toBe('4 swaps to spare.');
  });

  test('running out of swaps loses', () => {
    const { state } = settled(firstWave(start('ruby30', '0010/2345/4523', 1), 'd1-c1'));
    expect([rules.status(state).outcome, game.display.ending(state).title]).toEqual(['over', 'Out of swaps']);
  });
});

test('no swap is taken while anything falls, and undo and redo go by whole swaps', () => {
  const { setup, line } = journey.stops[9];
  const play = freshPlay(game, setup);
  expect(firstWave(play.snapshot.state, line[0]).state.possible).toEqual([]);
  const states = line.slice(0, 3).map((move) => playTurn(game, play, [move]) && play.snapshot.state);
  play.rewind(1);
  expect(play.snapshot.state).toEqual(states[0]);
  play.redo();
  playTurn(game, play, []);
  expect(play.snapshot.state).toEqual(states[1]);
});

test.each([
  ['stop,5,3,ruby3 1 0010/2345', /no mode/],
  ['stop,5,5,pearl3 1 0010/2345', /no mode/],
  ['stop,5,5 1 0010/2345', /no mode/],
  ['stop,5,5,ruby3 1 0010/234', /equal rows/],
  ['stop,5,5,ruby3 1 001023452', /equal rows/],
  ['stop,5,5,ruby3 1 0010***', /equal rows/],
  ['stop,5,5,ruby3 1 ', /at least one swap/],
])('%s is refused', (setup, cause) => {
  expect(causeOf(rules.start(setup))).toMatch(cause);
});

describe('falling', () => {
  test.each([
    ['straight down comes first', '123/4.5/0.6', '173/475/026'],
    ['a jewel slides in under a crate', '1x#/2.#', '7x#/21#'],
    ['gaps under a hole fill from the next column', '51/#2/.3/.4', '57/#7/12/34'],
    ['new jewels enter under the holes at the top', '#1/.2', '#1/72'],
    ['a sealed cell stays empty', '123/xxx/...', '123/xxx/...'],
  ])('%s', (_, before, after) => {
    expect(collapse(drawn(before), NO_WAVE, () => BLANK)).toEqual(drawn(after));
  });

  test('on any board, whatever can be reached is filled, a row at a time, and nothing is lost', () => {
    const random = new Random(1);
    for (let round = 0; round < 300; round++) {
      const before = CELLS.map((cell) => PIECES[random.pick('#x...LJJJ'.split(''))] ?? 100 + cell);
      const routes = [];
      const after = collapse(before, NO_WAVE, () => 0, routes);
      const kept = (board) => board.filter((piece) => piece !== 0 && piece !== EMPTY).sort((a, b) => a - b);
      expect(kept(after)).toEqual(kept(before));
      expect(reachable(before).filter((cell) => after[cell] === EMPTY)).toEqual([]);
      const moved = CELLS.filter((cell) => routes[cell]);
      expect(moved.map((cell) => after[cell])).toEqual(
        moved.map((cell) => (isLoose(before[routes[cell][0]]) ? before[routes[cell][0]] : 0)),
      );
      const isStep = (from, to) => rowOf(to) > rowOf(from) && Math.abs(columnOf(to) - columnOf(from)) < 2;
      expect(
        moved.filter((cell) => !routes[cell].slice(1).every((to, step) => isStep(routes[cell][step], to))),
      ).toEqual([]);
    }
  });
});

describe('a board with no swap', () => {
  test('is reshuffled round all that is not a jewel', () => {
    for (const [seed, { setup }] of journey.stops.entries()) {
      const { board, config } = unwrap(rules.start(setup));
      const after = reshuffled(board, new Random(seed), config.kinds);
      const others = (pieces) => pieces.map((piece) => Math.min(0, piece));
      expect([after !== board, isPlayable(after), others(after)]).toEqual([true, true, others(board)]);
    }
  });

  test('ends the stop if it has no room for a match', () => {
    const { state } = settled(firstWave(start('ruby30', 'XXXX/0010'), 'd2-c2'));
    expect([rules.status(state).outcome, state.swaps]).toEqual(['over', 1]);
  });
});

test('random play of every stop, under other refills too, always leaves a full, still board with a swap', () => {
  const random = new Random(1);
  for (const { setup } of [...journey.stops, ...journey.stops]) {
    let state = unwrap(rules.start(setup.replace(/ \w+ /, ` ${random.below(9999)} `)));
    const open = state.board.map((piece) => (isCrate(piece) ? EMPTY : piece));
    expect(reachable(open)).toEqual(CELLS.filter((cell) => open[cell] !== HOLE));
    while (state.phase === 'open') {
      const { board, possible, goals } = state;
      expect([reachable(board).filter((cell) => board[cell] === EMPTY), findMatches(board)]).toEqual([[], []]);
      expect(board.filter((piece) => piece === LUGGAGE).length).toBe(
        goals.find(({ target }) => target === 'luggage')?.count ?? 0,
      );
      state = afterSwap(state, random.pick(possible));
    }
    expect(state.swaps + state.fired).toBe(state.config.swaps);
  }
});
