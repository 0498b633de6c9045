import { expect, test } from 'vitest';
import { Random } from '../../src/core/random';
import {
  chanceOfSolving,
  duePuzzles,
  nextPuzzleRating,
  puzzlesIn,
  ratingOf,
  ratingsOf,
} from '../../src/core/results/training';

let made = 0;
function puzzle(solved, occasion = {}, at = made) {
  const id = `p${++made}`;
  return {
    id,
    root: id,
    mode: `own@${occasion.source ?? id}`,
    occasion: { kind: 'puzzle', rating: 1000, ...occasion },
    finish: { solved, at },
  };
}

test('the first step is Glicko’s, and only a first try is rated', () => {
  // 1000 + q / (1/500² + q²/4) / 2, where q = ln 10 / 400.
  expect(ratingsOf([puzzle(true)])).toEqual([1000, 1234]);
  expect(ratingsOf([puzzle(false, { source: 'game' }), puzzle(true, { source: 'game' })])).toEqual([1000, 766]);
});

test('a miss at a very easy first puzzle costs 250 at most, and no rating falls below 400', () => {
  expect(ratingsOf([1, 2, 3, 4].map(() => puzzle(false, { rating: 400 })))).toEqual([1000, 750, 500, 400, 400]);
});

test('two phones with the same puzzles agree, in whatever order they hold them', () => {
  const puzzles = [true, false, true, true, false].map((solved, index) =>
    puzzle(solved, { rating: 700 + 90 * index }, index >> 1),
  );
  expect(ratingOf(puzzlesIn(puzzles.toReversed()))).toBe(ratingOf(puzzlesIn(puzzles)));
});

test.each([700, 1000, 1400, 1900])(
  'a player of strength %i settles within thirty puzzles, then solves about three in four',
  (strength) => {
    const random = new Random(strength);
    const errors = [];
    const later = [];
    for (let player = 0; player < 100; player++) {
      const puzzles = [];
      while (puzzles.length < 80) {
        // A generator lands near the rating asked for, not on it.
        const rating = nextPuzzleRating(puzzles) + random.below(301) - 150;
        puzzles.push(puzzle(random.below(1000) < 1000 * chanceOfSolving(strength, rating), { rating }));
      }
      errors.push(Math.abs(ratingsOf(puzzles)[30] - strength));
      later.push(...puzzles.slice(30).map(({ finish }) => finish.solved));
    }
    expect(errors.sort((a, b) => a - b)[50]).toBeLessThan(100);
    expect(later.filter(Boolean).length / later.length).toBeCloseTo(0.75, 1);
  },
);

test('a missed moment comes back after 2 days, then 7, 21 and 60; another miss begins again', () => {
  const dueOn = (...tries) => {
    const puzzles = tries.map((solved) => puzzle(solved, { source: 'game' }, 0));
    return Array.from({ length: 99 }, (_, day) => duePuzzles(puzzles, (at) => at, day).length).indexOf(1);
  };
  const successes = (count) => Array(count).fill(true);
  expect([0, 1, 2, 3, 4].map((count) => dueOn(false, ...successes(count)))).toEqual([2, 7, 21, 60, -1]);
  expect([dueOn(true), dueOn(false, true, true, false)]).toEqual([-1, 2]);
});
