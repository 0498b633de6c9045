import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { hashText, Random } from '../../../src/core/random';
import { dealer } from '../../../src/games/pegs/deal';
import { game } from '../../../src/games/pegs/game';
import { GRADES, STARTS } from '../../../src/games/pegs/rules/starts';
import { countingContext } from '../../support/solver-context';
import { followHints, startOf, stateOf } from './support';

const deal = (prefs, seed) => stateOf(finish(dealer.deal(prefs, new Random(seed), 'upright')).setup);
const endOf = (start) => game.display.ending(followHints(start, 600, countingContext()).end).title;

test.each(STARTS)('following the hints wins $id in its goal hole', ({ id }) => {
  expect(endOf(startOf(id))).toBe('A perfect finish');
});

test('a mode deals its own start', () => {
  expect(deal({ mode: 'french' }, 1).variant).toBe('french');
  expect(deal({ mode: 'pattern', pattern: 'arrow' }, 1).variant).toBe('arrow');
});

test.each(GRADES.map((grade, index) => [grade, [8, 12, 17][index]]))(
  '%s puzzles have %i pegs, differ, and can be won in the goal hole',
  (grade, pegs) => {
    const puzzles = [1, 2, 3, 4].map((seed) => deal({ mode: 'puzzle', grade }, seed));
    expect(new Set(puzzles.map(({ cells }) => cells)).size).toBe(4);
    for (const puzzle of puzzles)
      expect([puzzle.variant, puzzle.pegs, endOf(puzzle)]).toEqual([grade, pegs, 'A perfect finish']);
  },
);

test('the dailies never change', () => {
  const daily = (date) => finish(dealer.daily(new Random(hashText(`${date} pegs`)), date));
  expect(daily('2027-01-01').target).toBe(1n);
  expect(['2027-01-01', '2028-02-29', '2035-07-14'].map((date) => daily(date).setup)).toMatchInlineSnapshot(`
    [
      "medium ##ooo##/##oxx##/oooxoxx/oooxxoo/xoxxxoo/##oxo##/##ooo## finish=d4",
      "medium ##ooo##/##ooo##/oxooxxo/oxoxxxx/oxxooxo/##oxo##/##ooo## finish=d4",
      "medium ##ooo##/##ooo##/oooxoxx/oxoooxx/xxooooo/##xxx##/##oox## finish=d4",
    ]
  `);
});
