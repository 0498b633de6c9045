import { expect, test } from 'vitest';
import { Random } from '../../src/core/random';
import {
  chanceOfSolving,
  duePuzzles,
  bestRun,
  comfortableRating,
  puzzlesIn,
  ratingOf,
  ratingInRun,
  runsIn,
} from '../../src/core/results/training';

const ratingsOf = (puzzles) => ratingOf(puzzles).history;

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

function runAfter(puzzles) {
  const last = runsIn(puzzles).at(-1);
  return last?.misses < 3 ? last : { id: `run${puzzles.length}`, solved: 0 };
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
  expect(ratingOf(puzzlesIn(puzzles.toReversed()))).toEqual(ratingOf(puzzlesIn(puzzles)));
});

test.each([700, 1000, 1400, 1900])(
  'a player of strength %i settles within thirty puzzles of runs, then solves about three in four on rides',
  (strength) => {
    const random = new Random(strength);
    const errors = [];
    const later = [];
    for (let player = 0; player < 100; player++) {
      const puzzles = [];
      while (puzzles.length < 80) {
        // A generator lands near the rating asked for, not on it.
        const run = puzzles.length < 30 ? runAfter(puzzles) : undefined;
        const rating = (run ? ratingInRun(run) : comfortableRating(puzzles)) + random.below(301) - 150;
        puzzles.push(puzzle(random.below(1000) < 1000 * chanceOfSolving(strength, rating), { rating, run: run?.id }));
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

test('a run ends at its third miss, though two phones went on with it, and other puzzles are no part of it', () => {
  const inRun = (run, text) => Array.from(text, (mark) => puzzle(mark === '+', { run }));
  const runs = runsIn([...inRun('a', '++-+'), ...inRun(undefined, '+-'), ...inRun('b', '+'), ...inRun('a', '--++-')]);
  expect(runs).toEqual([
    { id: 'b', solved: 1, misses: 0 },
    { id: 'a', solved: 3, misses: 3 },
  ]);
  expect(bestRun(runs)).toBe(3);
});

test.each([700, 1200, 1900])(
  'in runs, the rating of a player of strength %i is near it by the time it is shown',
  (strength) => {
    const random = new Random(strength);
    const shown = Array.from({ length: 100 }, () => {
      const puzzles = [];
      while (!ratingOf(puzzles).isSettled) {
        const run = runAfter(puzzles);
        const rating = ratingInRun(run);
        puzzles.push(puzzle(random.below(1000) < 1000 * chanceOfSolving(strength, rating), { rating, run: run.id }));
      }
      return { error: Math.abs(ratingOf(puzzles).now - strength), puzzles: puzzles.length };
    });
    const middleOf = (key) => shown.map((each) => each[key]).sort((a, b) => a - b)[50];
    expect(middleOf('error')).toBeLessThan(130);
    expect(middleOf('puzzles')).toBeGreaterThan(8);
    expect(middleOf('puzzles')).toBeLessThan(50);
  },
);
