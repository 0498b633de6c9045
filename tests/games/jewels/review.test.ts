import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { coach as plain } from '../../../src/games/jewels/coach';
import { foresee, isPair } from '../../../src/games/jewels/coach/sight';
import { afterSwap } from '../../../src/games/jewels/coach/turns';
import { journey } from '../../../src/games/jewels/journey';
import { formatSwap, parseSwap } from '../../../src/games/jewels/rules/notation';
import { isFalling } from '../../../src/games/jewels/rules/state';
import { countingContext } from '../../support/solver-context';
import { wordedCoach } from '../../support/words';
import { draw, startOn } from './boards';
import { casual, played, setupOf } from './played';

const coach = wordedCoach('jewels');
const reviewOf = ([states, moves]) => finish(coach.review(states, moves, countingContext()));

function playing(start, ...moves) {
  const states = [start];
  for (const move of moves) states.push(afterSwap(states.at(-1), parseSwap(move)));
  return [states, moves];
}

const PRISM_ON = startOn(draw('rr.r', '', '', '', '', '', '..r', 'rr.rr'));

test('a missed prism is shown with both swaps, its jewels and its lesson', () => {
  const { mistakes, summary, values, exact } = reviewOf(playing(PRISM_ON, 'c1-d1'));
  expect(mistakes).toMatchObject([
    {
      turn: 0,
      text: 'These jewels could have made a prism.',
      detail: 'Swap c1 and d1.',
      lesson: 11,
      better: { moves: ['c7-c8'], text: 'This swap makes a prism.' },
    },
  ]);
  expect(mistakes[0].annotations.map(({ role, cells }) => `${role} ${cells.length}`)).toEqual([
    'concerned 5',
    'yours 2',
    'better 2',
  ]);
  expect(summary).toBe('There were stronger swaps to find.');
  expect([exact, values[0], values[1] >= 150]).toEqual([false, 0, true]);
});

test('a chance that is taken on the next swap was not missed', () => {
  expect(reviewOf(playing(PRISM_ON, 'c1-d1', 'c8-c7')).mistakes).toEqual([]);
});

test('a reason that speaks of the next swap comes with that swap', () => {
  const moments = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const [states, moves] = played(setupOf('thirty', seed), casual, { seed });
    const { mistakes } = finish(plain.review(states, moves, countingContext()));
    return mistakes.map((mistake) => ({ ...mistake, state: states[mistake.turn] }));
  });
  const setUps = moments.filter(({ reason }) => ['prepares', 'followUp'].includes(reason.why));
  expect(new Set(setUps.map(({ reason }) => reason.why)).size).toBe(2);
  for (const { state, reason, better, later } of setUps) {
    const next = { ...state, ...foresee(state, parseSwap(better.moves[0])) };
    const swap = parseSwap(later[0].moves[0]);
    const { taken, made } = foresee(next, swap);
    if (reason.why === 'followUp') expect(taken).toHaveLength(reason.count);
    else if (reason.special === 'pair') expect(isPair(next, swap)).toBe(true);
    else expect(made.map(({ special }) => special)).toContain(reason.special);
  }
});

test('the praise is for the specials that were made', () => {
  expect(reviewOf(playing(PRISM_ON, 'c7-c8')).praise).toBe('You made a special');
});

test('a stop won in one swap is praised', () => {
  const { setup, line } = journey.stops[0];
  expect(reviewOf(played(setup, () => line[0]))).toMatchObject({
    praise: expect.stringMatching(/^You scored [\d,]+ points$/),
    summary: 'The coach saw no weak swap.',
    mistakes: [],
    values: [0, 0, 0],
  });
});

test.each([setupOf('thirty', 1), journey.stops[25].setup])(
  'review and second tries ignore the refills: %s',
  (setup) => {
    const [states, moves] = played(setup, casual);
    const others = states.map((state) => ({
      ...state,
      refills: state.refills.map((seed) => seed + 1),
      shuffleSeed: 1,
    }));
    const found = finish(plain.review(states, moves, countingContext()));
    expect(finish(plain.review(others, moves, countingContext()))).toEqual(found);
    expect([found.values.length, found.mistakes.length > 0]).toEqual([states.length, true]);
    for (const mistake of found.mistakes) {
      const isGood = (move) => finish(plain.judge(others[mistake.turn], move, mistake, countingContext())).good;
      expect([mistake.better.moves[0], moves[mistake.turn], 'a1-h8'].map(isGood)).toEqual([true, false, false]);
    }
  },
);

test('a second try may be another strong swap, but not another weak one', () => {
  const start = startOn(draw('rr.rr', '..r', 'rr.rr'));
  const lastSwap = { ...start, swaps: 29 };
  const [mistake] = finish(plain.review(...playing(lastSwap, 'b1-c1'), countingContext())).mistakes;
  const good = start.possible
    .map(formatSwap)
    .filter((move) => finish(plain.judge(lastSwap, move, mistake, countingContext())).good);
  expect(good).toEqual(['c1-c2', 'c2-c3']);
});

test('swaps made during a cascade are passed over', () => {
  const [states, moves] = played(setupOf('thirty', 2), casual, { isHasty: true, think: 300 });
  const { summary, mistakes } = finish(plain.review(states, moves, countingContext()));
  const still = moves.flatMap((move, turn) => (move && !isFalling(states[turn]) ? [turn] : []));
  expect(still.length).toBeLessThan(25);
  expect(summary.judged).toBe(still.length);
  expect(still).toEqual(expect.arrayContaining(mistakes.map(({ turn }) => turn)));
});

test('a player who follows hints is not corrected', () => {
  const hinted = (state) => finish(coach.hint(state, Infinity, countingContext())).moves[0];
  expect(reviewOf(played(setupOf('thirty', 3).replace('thirty', 'daily1000'), hinted)).mistakes).toEqual([]);
});
