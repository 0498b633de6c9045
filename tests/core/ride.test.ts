import { expect, test } from 'vitest';
import { parseMinutes } from '../../src/core/ride/minutes';
import { secondsTaken } from '../../src/core/ride/plan';
import { ridesOf, SPEEDS } from '../support/riders';
import { causeOf } from '../support/words';

test.each(Object.entries(SPEEDS))('a %s player arrives within a fifth of the time, nine times in ten', (_, speed) => {
  for (const minutes of [5, 15]) {
    for (const isNewcomer of [false, true])
      expect(ridesOf(minutes, speed, isNewcomer, 200).onTime).toBeGreaterThanOrEqual(0.9);
  }
});

test('a ride mixes its games, has the ticket early, and ends on shorter puzzles', () => {
  const { rides } = ridesOf(15, 1, false, 100);
  const mean = (of) => rides.reduce((sum, { dealt }) => sum + of(dealt), 0) / rides.length;
  expect(mean((dealt) => new Set(dealt.map(({ game }) => game)).size)).toBeGreaterThan(4.8);
  expect(mean((dealt) => dealt.filter(({ kind }) => kind === 'daily').length)).toBeGreaterThan(2.5);
  expect(mean((dealt) => dealt.at(-1).usual)).toBeLessThan(0.6 * mean((dealt) => dealt[0].usual));
});

test('a long interruption, or a clock put back, does not pass for a slow pace', () => {
  expect([secondsTaken(150, 30), secondsTaken(3600, 30), secondsTaken(-500, 30)]).toEqual([150, 40, 40]);
});

test.each([
  '14',
  ' 14 ',
  '014',
  '14 min',
  '14min.',
  '14 Minuten',
  '14m',
  '１４分',
  '१४ मिनट',
  '14 分钟',
  '13,5',
  '14\u00a0minutes',
])('“%s” is 14 minutes', (typed) => expect(parseMinutes(typed).value).toBe(14));

test.each(['', '0', '-5', '181', '1:30', '2 h', '1e2', '1,000', 'ten'])(
  '“%s” is refused, with what is wanted',
  (typed) => {
    expect(causeOf(parseMinutes(typed))).toContain('from 1 to 180');
  },
);
