import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dayAt, formatDay, localTime, parseDay, weekdayOf } from '../../src/core/calendar';
import { asText, formatCsv } from '../../src/core/exchange/csv';
import { freeName, nameKey, newPlayer } from '../../src/core/records/player';
import { readName } from '../../src/core/records/name';
import { hashText, Random } from '../../src/core/random';
import { formatRoute, parseRoute } from '../../src/app/route';
import { place } from '../../src/locales/sheets';
import { realClock } from '../../src/platform/device/clock';
import { formatClock, formatScore } from '../../src/text/format';
import { causeOf } from '../support/words';

test('scores are exact until they are too long to read', () => {
  const scores = [0n, -36n, 999_999_999n, 1_000_000_000n, 99_996n * 10n ** 20n, 53n ** 52n * 2n];
  expect(scores.map(formatScore)).toEqual(['0', '−36', '999,999,999', '1.000 × 10⁹', '1.000 × 10²⁵', '9.191 × 10⁸⁹']);
});

test('clocks and places', () => {
  expect([999, 48_000, 3_723_000].map(formatClock)).toEqual(['0:00', '0:48', '1:02:03']);
  expect(
    [1, 2, 3, 4, 11, 12, 21, 113].map((number) => place({ place: number, count: 200 }).split(' ')[0]).join(' '),
  ).toBe('1st 2nd 3rd 4th 11th 12th 21st 113th');
});

test('the generator and the hash give their published values, which saves and dailies depend on', () => {
  expect(new Random(1).next() / 2 ** 32).toBe(0.6270739405881613);
  expect(['', 'a', 'foobar'].map(hashText)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

describe('the calendar', () => {
  test('agrees with Date', () => {
    fc.assert(
      fc.property(fc.integer({ min: -40_000, max: 400_000 }), (day) => {
        const date = new Date(day * 86_400_000);
        expect(formatDay(day)).toBe(date.toISOString().slice(0, 10));
        expect(parseDay(formatDay(day))).toBe(day);
        expect(weekdayOf(day)).toBe((date.getUTCDay() + 6) % 7);
      }),
      { numRuns: 1000 },
    );
  });

  test('dates an instant by the offset of its own day, on either side of a change of the clocks', () => {
    vi.stubEnv('TZ', 'America/New_York');
    onTestFinished(() => vi.unstubAllEnvs());
    const shown = (instant) => localTime(realClock, Date.parse(instant)).toISOString().slice(0, 16);
    expect(['2026-10-29T04:30Z', '2026-11-05T05:30Z'].map(shown)).toEqual(['2026-10-29T00:30', '2026-11-05T00:30']);
  });

  test('reads the local date, and refuses days that do not exist', () => {
    expect([-480, 0, 840].map((zone) => formatDay(dayAt({ zone: () => zone }, Date.UTC(2027, 0, 1, 7))))).toEqual([
      '2026-12-31',
      '2027-01-01',
      '2027-01-01',
    ]);
    expect(['2027-02-29', '2027-13-01', '2027-00-10', '27-1-1'].map(parseDay)).toEqual(Array(4).fill(undefined));
  });
});

describe('names', () => {
  const read = (typed) => readName(typed, (text) => [...new Intl.Segmenter().segment(text)].length);

  test.each([
    ['Zoë', '  ZOE\u0308 '],
    ['Straße', 'STRASSE'],
    ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
    ['Ann Lee', 'ａｎｎ\u00a0 lee\u200b'],
  ])('%s is the same player as %s', (a, b) => expect(nameKey(a)).toBe(nameKey(b)));

  test('accents still tell players apart', () => expect(nameKey('Zoë')).not.toBe(nameKey('Zoe')));

  test('are kept as text, up to forty characters as a reader counts them', () => {
    for (const name of ['<b>A</b>, "B"', '李雷', '👨‍👩‍👧'.repeat(40)]) expect(read(name).value).toBe(name);
    expect(causeOf(read('x'.repeat(41)))).toMatch(/40 characters/);
    expect(causeOf(read(' \u200b\t'))).toMatch(/empty/);
  });

  test('a taken one gets a number', () => {
    expect(freeName([newPlayer('a', 'Ann', 0), newPlayer('b', 'ann (2)', 0)], 'ANN')).toBe('ANN (3)');
  });
});

test('a CSV quotes what needs it and never holds a formula', () => {
  const rows = [['=1+1', ' @x', '-2', 'a,"b"', 'Zoë'].map(asText), [-36]];
  expect(formatCsv(rows)).toBe('\uFEFF\'=1+1,\' @x,\'-2,"a,""b""",Zoë\r\n-36\r\n');
});

describe('routes', () => {
  const parse = (hash) => parseRoute(hash, ['go']);

  test.each([
    ['', { screen: 'home' }],
    ['#/Go/', { screen: 'game', game: 'go' }],
    ['#/go?utm=1&position=1+2%2F3%200', { screen: 'game', game: 'go', position: '1 2/3 0' }],
    ['#/go?position=##x/xo% finish=a1', { screen: 'game', game: 'go', position: '##x/xo% finish=a1' }],
    ['#/daily/go', { screen: 'dailyGame', game: 'go' }],
    ['#/shared/1aB-_?fbclid=9', { screen: 'shared', code: '1aB-_' }],
    ['#/daily/chess', { screen: 'missing' }],
    ['#/constructor', { screen: 'missing' }],
  ])('%s', (hash, route) => expect(parse(hash)).toEqual(route));

  test('any address is some route, which can be written and read again', () => {
    const piece = fc.oneof(
      fc.constantFrom('/', '?', 'go', 'daily', 'play', 'shared', 'position=', '%', '&'),
      fc.string({ maxLength: 4 }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const route = parse(`#/${pieces.join('')}`);
        expect(parse(formatRoute(route))).toEqual(route);
      }),
      { numRuns: 2000 },
    );
  });
});
