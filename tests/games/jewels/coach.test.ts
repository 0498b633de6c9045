import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { afterSwap } from '../../../src/games/jewels/coach/turns';
import { journey } from '../../../src/games/jewels/journey';
import { rules } from '../../../src/games/jewels/rules';
import { greedyScore, greedySwap } from '../../../src/games/jewels/rules/baseline-bot';
import { parseSwap } from '../../../src/games/jewels/rules/notation';
import { countingContext } from '../../support/solver-context';
import { dealt, draw, playOut, startOn } from './boards';
import { wordedCoach } from '../../support/words';
import { casesFrom } from '../../support/sweep';

const coach = wordedCoach('jewels');

const hintFor = (state, ms = 10) => finish(coach.hint(state, ms, countingContext()));

test('a hint marks its swap and says why', () => {
  expect(hintFor(startOn(draw('rr.r', '', '', '', '', '', '..r', 'rr.rr')))).toEqual({
    moves: ['c7-c8'],
    cells: [
      { x: 2, y: 6 },
      { x: 2, y: 7 },
    ],
    annotations: [
      { role: 'concerned', shape: 'rings', cells: [0, 1, 2, 3, 4].map((x) => ({ x, y: x === 2 ? 6 : 7 })) },
    ],
    text: 'This swap makes a prism.',
    detail: 'Swap c7 and c8.',
  });
});

test('the last swap spends the specials', () => {
  const state = { ...startOn(draw('rr.r', '', '', '...BC')), swaps: 29 };
  expect(hintFor(state)).toMatchObject({
    text: 'Swap these two specials to take 39 jewels.',
    detail: 'Swap d4 and e4.',
  });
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

test('the greedy score that sets a daily’s target is what the real rules give', () => {
  for (let seed = 0; seed < 30; seed++) {
    const { board } = dealt('thirty', seed);
    const random = new Random(seed);
    const score = playOut(startOn(board, { mode: 'thirty' }, seed), (state) => greedySwap(state, random));
    expect(greedyScore(board, seed, 30, new Random(seed))).toBe(score);
  }
});

test('following hints wins every stop', () => {
  for (const { setup } of casesFrom(journey.stops)) {
    let state = unwrap(rules.start(setup));
    while (state.phase === 'open') state = afterSwap(state, parseSwap(hintFor(state).moves[0]));
    expect([setup, rules.status(state).outcome]).toEqual([setup, 'won']);
  }
});

test('a hint in a stop passes over a larger match for the goal, whatever the refills', () => {
  for (const seed of [1, 2, 3]) {
    const state = unwrap(rules.start(`stop,9,7,ice3 ${seed} 00200/34056/56341/1*1*2*12`));
    expect(hintFor(state)).toMatchObject({ text: 'This swap reaches the goal.', detail: 'Swap c4 and d4.' });
  }
});

test('near the end of a stop, the outlook is what trying every line finds', () => {
  const canWin = (state) =>
    state.phase === 'open'
      ? state.possible.some((swap) => canWin(afterSwap(state, swap)))
      : rules.status(state).outcome === 'won';
  const states = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((seed) =>
    unwrap(rules.start(`stop,2,5,ruby6 ${seed} 00102/12341/34023/21314`)),
  );
  const outlooks = states.map((state) => finish(coach.outlook(state, countingContext())));
  expect(outlooks).toEqual(states.map((state) => (canWin(state) ? 'winnable' : 'unwinnable')));
  expect(new Set(outlooks).size).toBe(2);
});
