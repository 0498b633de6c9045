import { describe, expect, test } from 'vitest';
import { parseDay } from '../../src/core/calendar';
import { newPlayer } from '../../src/core/records/player';
import { solvesIn, trimmedAverage } from '../../src/core/results/averages';
import { countedPlays } from '../../src/core/results/counting';
import { compareResults } from '../../src/core/results/ranking';
import { leaderboard, placingOf } from '../../src/core/results/leaderboard';
import { chartValues, movesTable, recordOf, sumUpStat, trendOf } from '../../src/core/results/statistics';
import { talliesOf } from '../../src/core/results/tally';
import { streaksOf } from '../../src/core/results/streaks';
import { gradeOf, meetsTarget, stampsIn } from '../../src/core/results/ticket';
import { formatScore } from '../../src/text/format';
import { formatAverage } from '../../src/text/summaries';
import { fakeClock } from '../support/clock';

const DAY = 86_400_000;
const points = { better: 'higher', ranks: 'all', format: formatScore };
const race = { better: 'lower', ranks: 'wins', format: formatScore };

let made = 0;
function play(player, score, finish = {}, rest = {}) {
  const id = `p${++made}`;
  const usual = { outcome: 'won', moves: 10, time: 1000, at: made, helped: false, facts: {} };
  return {
    id,
    root: id,
    player,
    occasion: { kind: 'ordinary' },
    finish: { ...usual, score: String(score), ...finish },
    ...rest,
  };
}

test('practice and second copies do not count', () => {
  const first = play('ann', 1);
  const others = [play('ann', 2, {}, { root: first.root }), play('ann', 3, {}, { occasion: { kind: 'practice' } })];
  expect(countedPlays([...others, first])).toEqual([first]);
});

test('the table of moves', () => {
  const plays = [play('ann', 0, { moves: 10 }), play('ann', 0, { moves: 15 }), play('bo', 0, { moves: 50 })];
  expect(movesTable(['ann', 'bo', 'cy'], plays).map(Object.values)).toEqual([
    ['ann', 2, 25, 12.5, 0.25],
    ['bo', 1, 50, 50, 1],
    ['cy', 0, 0, 0, 0],
  ]);
});

test('leaderboards order scores of any size and sign exactly', () => {
  const scores = [10n ** 90n + 1n, 10n ** 90n, 100n, 99n, 0n, -9n, -10n];
  const plays = scores.toReversed().map((score) => play('ann', score));
  expect(leaderboard(points, plays).map(({ finish }) => BigInt(finish.score))).toEqual(scores);
});

test('a race ranks only those who finish it', () => {
  const lost = play('ann', 5, { outcome: 'over' });
  const slow = play('ann', 90);
  const quick = play('bo', 60);
  expect(leaderboard(race, [lost, slow, quick])).toEqual([quick, slow]);
  expect(compareResults(race, slow.finish, lost.finish)).toBeLessThan(0);
  expect([lost, slow, quick].map(({ finish }) => meetsTarget(race, finish, '60'))).toEqual([false, false, true]);
});

test('a personal best beats every earlier result of that player, and a tie does not', () => {
  const plays = [play('ann', 5), play('bo', 9), play('ann', 7)];
  expect(placingOf(points, plays, plays[2].root)).toEqual({
    place: 2,
    of: 3,
    personalBest: true,
    otherBest: plays[0].finish,
  });
  const tie = play('ann', 7);
  expect(placingOf(points, [...plays, tie], tie.root)).toEqual({
    place: 3,
    of: 4,
    personalBest: false,
    otherBest: plays[2].finish,
  });
});

test('a record, its streaks and its facts', () => {
  const plays = [0, 1, 2, 5, 6].map((day, index) =>
    play('ann', index, { at: day * DAY, outcome: index === 3 ? 'over' : 'won', facts: { run: day } }),
  );
  expect(recordOf(points, plays, fakeClock(7 * DAY))).toMatchObject({
    played: 5,
    won: 4,
    time: 5000,
    best: plays[4],
    wins: { current: 1, longest: 3 },
    days: { current: 2, longest: 3 },
  });
  expect(recordOf(points, plays, fakeClock(8 * DAY)).days.current).toBe(0);
  expect(['most', 'mean', 'total'].map((over) => sumUpStat({ key: 'run', over }, plays))).toEqual([6, 2.8, 14]);
});

test('days played with the clock a year ahead are no current streak', () => {
  const plays = [365, 366, 367].map((day) => play('ann', 1, { at: day * DAY }));
  expect(recordOf(points, plays, fakeClock(2 * DAY)).days).toEqual({ current: 0, longest: 3 });
});

test('a trend agrees with its own averages, however lopsided the scores', () => {
  expect(trendOf(points, ['1', String(10n ** 30n), String(10n ** 20n), String(10n ** 20n)])).toBe('slipping');
});

test('a later try at a deal is in the record, but has no place', () => {
  const plays = [play('ann', 5, {}, { deal: 'd' }), play('ann', 9, {}, { deal: 'd', retry: true })];
  expect(plays.map(({ id }) => placingOf(points, plays, id).place)).toEqual([1, 0]);
});

describe('an average of five', () => {
  const solve = (score, finish, rest) => play('ann', score, finish, { length: 9, ...rest });
  const givenUp = (rest) => ({ ...solve(0), finish: undefined, updated: made, ...rest });
  const average = (plays, inProgress) => trimmedAverage(solvesIn(plays, inProgress), 5);

  test('is of the last five, without their best and worst', () => {
    const solves = solvesIn([1, 900, 20, 10, 40, 30].map((score) => solve(score)));
    expect([5, 12].map((count) => trimmedAverage(solves, count))).toEqual([30, undefined]);
  });

  test('takes a solve that was given up, or coached, as the worst, and is void with two', () => {
    const four = [10, 20, 30, 40].map((score) => solve(score));
    expect(average([...four, givenUp()])).toBe(30);
    expect(average([...four, solve(1, { hinted: true })])).toBe(30);
    expect(average([...four, givenUp(), givenUp()])).toBe(Infinity);
  });

  test('leaves out a rehearsed deal, an untouched one, the one in progress and a second copy', () => {
    const five = [10, 20, 30, 40, 50].map((score) => solve(score));
    const others = [
      solve(1, {}, { retry: true }),
      givenUp({ length: 0 }),
      givenUp({ id: 'now' }),
      givenUp({ root: five[0].root }),
    ];
    expect(average([...five, ...others], 'now')).toBe(30);
  });
});

test('days in a row stay where they were played, after a flight', () => {
  const LOS_ANGELES = -480;
  const NEW_YORK = -300;
  const evening = (day, hour) =>
    play('ann', 1, { at: day * DAY + hour * 3_600_000 - LOS_ANGELES * 60_000, zone: LOS_ANGELES });
  const plays = [evening(10, 19), evening(11, 22), evening(12, 19)];
  const clock = { ...fakeClock(13.7 * DAY), zone: () => NEW_YORK };
  expect(recordOf(points, plays, clock).days).toEqual({ current: 3, longest: 3 });
});

test('a daily is tried, done or starred', () => {
  const grade = (variant, score, finish) => gradeOf(variant, play('ann', score, finish).finish, '60');
  expect([
    grade(race, 5, { outcome: 'over' }),
    grade(race, 61),
    grade(race, 60, { hinted: true }),
    grade(race, 60),
  ]).toEqual(['tried', 'done', 'done', 'starred']);
  expect([59, 60].map((score) => grade(points, score, { outcome: 'over' }))).toEqual(['tried', 'starred']);
});

test('averages and charts cope with small and enormous scores', () => {
  expect(
    [
      [1n, 2n],
      [-1n, 0n],
      [10n ** 90n, 0n],
    ].map((scores) => formatAverage(points, scores)),
  ).toEqual(['1.5', '−0.5', '5.000 × 10⁸⁹']);
  expect(chartValues(['9', String(10n ** 400n)]).map(Math.round)).toEqual([1, 400]);
  expect([points, race].map((variant) => trendOf(variant, ['1', '2', '8', '9']))).toEqual(['improving', 'slipping']);
  expect(trendOf(points, ['1', '2', '8'])).toBeUndefined();
});

test('a tally is the same from both sides, and follows a merged player', () => {
  const side = (player, score) => ({
    player,
    name: player,
    play: `p${++made}`,
    score: String(score),
    outcome: 'won',
    verified: true,
  });
  const duels = [
    [side('ann', 5), side('bo', 3)],
    [side('bo', 9), side('old-ann', 1)],
    [side('ann', 5), side('bo', 1)],
    [side('ann', 2), side('bo', 2)],
  ].map((sides, at) => ({ sides, at }));
  const players = [{ ...newPlayer('ann', 'Ann', 0), aliases: ['old-ann'] }, newPlayer('bo', 'Bo', 0)];
  expect(talliesOf('ann', duels, players, () => points)).toMatchObject([{ name: 'Bo', won: 2, lost: 1, drawn: 1 }]);
  expect(talliesOf('bo', duels, players, () => points)).toMatchObject([{ name: 'Ann', won: 1, lost: 2, drawn: 1 }]);
});

describe('a ticket streak', () => {
  const LOS_ANGELES = -480;
  const SYDNEY = 660;
  const stamp = (date, zone = 0) =>
    play('ann', 1, {}, { game: 'go', occasion: { kind: 'daily', date: `2027-01-${date}`, zone } });
  const streak = (stamps, date, zone = 0) =>
    streaksOf(stampsIn(stamps.filter(({ finish }) => finish)), parseDay(`2027-01-${date}`), zone);
  const three = ['10', '11', '12'].map((date) => stamp(date));

  test('lasts until a whole day is missed, and playing that day mends it', () => {
    expect(['12', '13', '14'].map((date) => streak(three, date).current)).toEqual([3, 3, 0]);
    expect(streak([...three, stamp('14')], '14')).toEqual({ current: 1, longest: 3 });
    expect(streak([...three, stamp('14'), stamp('13')], '14').current).toBe(5);
  });

  test('survives a clock that goes back, or that was wrongly ahead', () => {
    expect(streak(three, '11').current).toBe(3);
    expect(streak([...three, stamp('30')], '13').current).toBe(3);
  });

  test('survives the day that a flight over the date line skips', () => {
    const before = ['10', '11'].map((date) => stamp(date, LOS_ANGELES));
    expect(streak(before, '13', SYDNEY).current).toBe(2);
    expect(streak([...before, stamp('13', SYDNEY)], '13', SYDNEY).current).toBe(3);
  });

  test('needs a finish', () => expect(streak([{ ...stamp('10'), finish: undefined }], '10').current).toBe(0));
});
