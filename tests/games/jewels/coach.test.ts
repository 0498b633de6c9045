import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { greedySwap, playOut } from '../../../src/games/jewels/rules/baseline-bot';
import { parseSwap } from '../../../src/games/jewels/rules/notation';
import { countingContext } from '../../support/solver-context';
import { dealt, draw, startOn } from './boards';
import { wordedCoach } from '../../support/words';

const coach = wordedCoach('jewels');

const hintFor = (state, ms = 10) => finish(coach.hint(state, ms, countingContext()));

test('a hint names its swap and says why', () => {
  expect(hintFor(startOn(draw('rr.r', '', '', '', '', '', '..r', 'rr.rr')))).toEqual({
    moves: ['c7-c8'],
    cells: [
      { x: 2, y: 6 },
      { x: 2, y: 7 },
    ],
    text: 'Swap c7 and c8: it makes a prism.',
  });
});

test('the last swap spends the specials', () => {
  const state = { ...startOn(draw('rr.r', '', '', '...BC')), swaps: 29 };
  expect(hintFor(state).text).toBe('Swap d4 and e4: two specials together take 39 jewels.');
});

test('hints do not depend on the refills', () => {
  for (let seed = 0; seed < 5; seed++) {
    const state = dealt('levels', seed);
    const { refills, shuffleSeed } = dealt('levels', seed + 100);
    expect(hintFor({ ...state, refills, shuffleSeed })).toEqual(hintFor(state));
  }
});

test('there is no hint after the last swap', () => {
  expect(hintFor({ ...dealt('thirty', 1), phase: 'closing' }).moves).toEqual([]);
});

test('even hurried hints outscore a greedy player', () => {
  const total = (choose) => [1, 2, 3, 4, 5, 6].reduce((sum, seed) => sum + playOut(dealt('thirty', seed), choose), 0);
  const random = new Random(1);
  expect(total((state) => parseSwap(hintFor(state, 2).moves[0]))).toBeGreaterThan(
    1.2 * total((state) => greedySwap(state, random)),
  );
});
