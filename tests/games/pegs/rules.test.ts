import { expect, test } from 'vitest';
import { game } from '../../../src/games/pegs/game';
import { formatPosition } from '../../../src/games/pegs/rules/notation';
import { rules } from '../../../src/games/pegs/rules';
import { after, bruteForce, DEAD_END, movesOf, startOf, stateOf, sum } from './support';

test('a jump takes the peg that it passes over', () => {
  const { state, events } = rules.play(stateOf('xxo/oxo/ooo'), 'a1-c1', 0);
  expect(formatPosition(state)).toBe('oox/oxo/ooo');
  expect(events).toEqual([{ from: 0, over: 1, to: 2 }]);
  expect(rules.status(state)).toEqual({ outcome: 'over', score: 2n, moves: 1 });
});

test.each([
  ['onto a peg', 'xxx/xoo/ooo', 'a1-c1'],
  ['over a hole', 'xoo/xoo/ooo', 'a1-c1'],
  ['from a hole', 'oxo/xxo/ooo', 'a1-c1'],
  ['over a gap in the board', 'x#o/xoo/ooo', 'a1-c1'],
  ['on a slant', 'xxo/oxo/ooo', 'a1-c3'],
  ['round the edge', 'oxx/ooo/ooo', 'b1-a2'],
  ['against the triangle’s grain', 'triangle:o/oo/ooo/oxoo/xoooo', 'a5-c3'],
  ['that is not a move', 'xxo', 'a1-c1-e1'],
])('a jump %s is refused', (_, position, move) => {
  expect(rules.play(stateOf(position), move, 0)).toBeUndefined();
});

test('the English start has four jumps, and 12, 60 and 400 ways to make two, three and four', () => {
  const ways = (state, depth) =>
    depth === 0 ? 1 : sum(movesOf(state).map((move) => ways(after(state, [move]), depth - 1)));
  expect(movesOf(startOf('english'))).toEqual(['d2-d4', 'b4-d4', 'f4-d4', 'd6-d4']);
  expect([2, 3, 4].map((depth) => ways(startOf('english'), depth))).toEqual([12, 60, 400]);
});

test('the triangle has 29,760 solutions from a corner, 6,816 of them ending there', () => {
  const count = (isWin) => bruteForce((pegs) => Number(pegs.length === 1 && isWin(pegs[0])), sum)(startOf('triangle'));
  expect(count(() => true)).toBe(29_760);
  expect(count((peg) => peg === 0)).toBe(6816);
});

test('the game ends when no jump is left, and one peg anywhere wins', () => {
  expect(game.display.ending(after(startOf('english'), DEAD_END))).toEqual({
    title: 'Out of jumps',
    text: '26 pegs left. To win, leave only one.',
  });
  const [perfect, plain] = ['b1-d1', 'c1-a1'].map((move) => after(stateOf('oxxo finish=d1'), [move]));
  expect([perfect.outcome, plain.outcome]).toEqual(['won', 'won']);
  expect([perfect, plain].map((state) => game.display.ending(state).title)).toEqual(['A perfect finish', 'You won']);
});

test('a setup is known by its board or its grade', () => {
  const setups = ['triangle:o/xx/xxx/xxxx/xxxxx', 'triangle:x/ox/xxx/xxxx/xxxxx', 'hard xxo'];
  expect(setups.map((setup) => stateOf(setup).variant)).toEqual(['triangle', 'custom', 'hard']);
});

test('boards and patterns are fixed starts, all through a play; puzzles and own boards are not', () => {
  const isFixed = (state) => game.scoring.isFixedStart(state);
  const fixed = [startOf('english'), after(startOf('english'), DEAD_END), startOf('cross')];
  expect(fixed.map(isFixed)).toEqual([true, true, true]);
  expect(['hard xxo', 'xxo'].map(stateOf).map(isFixed)).toEqual([false, false]);
});
