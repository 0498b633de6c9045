import { describe, expect, test } from 'vitest';
import { starMeterOf } from '../../src/app/live/star-meter';
import { playTurn } from '../../src/core/engine/line';
import { freshPlay, GAMES, gameNamed } from '../support/games';
import { casesFrom } from '../support/sweep';

function meterAt(id, number, turns, given = {}) {
  const { game, journey } = gameNamed(id);
  const { setup, marks, line } = journey.stops[number - 1];
  const play = freshPlay(game, setup);
  const start = play.snapshot.state;
  for (const turn of Array.isArray(turns) ? turns : line.slice(0, turns)) playTurn(game, play, turn.split(' '));
  return starMeterOf(journey, {
    state: play.snapshot.state,
    start,
    marks,
    isHinted: false,
    earned: undefined,
    ...given,
  });
}

const drawn = ({ stretches }) =>
  stretches.map(
    ({ part, figure = '', stars, isLost }) =>
      `${Math.round(100 * part)}% ${figure}${(isLost ? 'x' : '*').repeat(stars)}`,
  );

describe.each(GAMES)('$id', ({ id, journey }) => {
  test('a meter has three stars, and a stop’s own line fills its goal and loses none', () => {
    for (const number of casesFrom(journey.stops.map((_, index) => index + 1))) {
      const { stretches } = meterAt(id, number, Infinity);
      expect(stretches.reduce((sum, { stars }) => sum + stars, 0)).toBe(3);
      expect(stretches[0].part, `stop ${number}`).toBe(1);
      expect(stretches.filter(({ isLost, part }) => isLost || !(part > 0))).toEqual([]);
    }
  });
});

test('Same Game’s meter fills without the 1,000 for clearing, and gives the whole scores', () => {
  expect(drawn(meterAt('samegame', 36, 4))).toEqual(['42% *', '36% 1,070*', '18% 1,140*']);
  expect(meterAt('samegame', 36, 0).label).toMatch(/1,070 for the second star.*1,140 for the third star/);
});

test('an allowance drains, and its star is lost once it cannot cover another move', () => {
  const backAndForth = (count) => Array.from({ length: count }, (_, index) => (index % 2 ? 'U' : 'D'));
  expect(drawn(meterAt('fifteen', 36, backAndForth(15))).slice(1)).toEqual(['55% ≤32*', '12% ≤16*']);
  expect(drawn(meterAt('fifteen', 36, backAndForth(16))).slice(1)).toEqual(['52% ≤32*', '0% ≤16x']);
  expect(drawn(meterAt('pegs', 36, 6)).at(-1), 'while a chain can go on').toBe('33% ≤2*');
});

test('stars that come together share a stretch, unless a hint has cost them', () => {
  expect(drawn(meterAt('jewels', 1, 0))).toEqual(['0% ***']);
  expect(drawn(meterAt('jewels', 1, 0, { isHinted: true }))).toEqual(['0% *', '0% xx']);
  expect(drawn(meterAt('pegs', 1, 0))).toEqual(['0% *', '100% ≤2**']);
});

test('at the end it shows the stars that were earned', () => {
  expect(meterAt('samegame', 36, Infinity, { earned: 2 }).stretches.map(({ isEarned }) => isEarned)).toEqual([
    true,
    true,
    false,
  ]);
});

test('a try that is lost has no star left to play for', () => {
  expect(drawn(meterAt('blocks', 15, 1, { earned: 0 }))).toEqual(['0% x', '0% ≤4x', '0% ≤3x']);
});
