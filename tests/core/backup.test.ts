import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatBackup, parseBackup, readEntry, refuseLarge } from '../../src/core/exchange/backup';
import { newPlayer } from '../../src/core/records/player';
import { openCounter, playOn, recordOf, envOn } from '../support/counter';
import { causeOf } from '../support/words';

const env = envOn('a');
const records = ['123', '45', '6'].map((moves) => recordOf(playOn(openCounter(env), moves)));
const stored = records.map(({ summary, setup, log }) => ({ summary, setup, chunks: [log] }));
const head = { active: 'ann', players: [newPlayer('ann', 'Zoë, "A"', 1)], photos: [], duels: [] };
const text = formatBackup(head, stored, 5)[0].join('');

const parse = (file) => parseBackup(Buffer.from(file));
const playsOf = (backup) => backup.plays.map(readEntry).map((play) => play.value ?? causeOf(play));

test.each([
  ['as written', text],
  ['with a byte-order mark', `\uFEFF${text}`],
  ['with CRLF', text.replaceAll('\n', '\r\n')],
  ['indented again', JSON.stringify(JSON.parse(text), null, '\t')],
  ['wrapped by mail', text.replace(/(.{76})/g, '$1\r\n')],
])('a backup reads the same %s', (_, file) => {
  const backup = parse(file).value;
  expect(backup).toMatchObject({ ...head, damage: [] });
  expect(playsOf(backup)).toEqual(records);
});

describe('a refusal names its cause', () => {
  test.each([
    ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['as UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['as Windows ANSI', Buffer.from(text, 'latin1')],
  ])('saved again %s', (_, file) => {
    expect(causeOf(parse(file))).toContain('not UTF-8');
  });

  test('cut off anywhere past its name', () => {
    for (let length = 21; length < text.length - 2; length++)
      expect(causeOf(parse(text.slice(0, length)))).toMatch(/cut off/);
  });

  test.each([
    ['', /empty/],
    ['{"name":"other"}', /not a Window Seat backup/],
    ['\x89PNG\r\n', /not a Window Seat backup/],
    [text.replace('"format":3', '"format":4'), /newer version/],
    [text.replace('"players":', '"people":'), /damaged.*players/],
  ])('case %#', (file, cause) => expect(causeOf(parse(file))).toMatch(cause));

  test('over the limit', () => expect(causeOf(refuseLarge(251 * 2 ** 20))).toMatch(/250 MB/));
});

test.each([
  ['a wrong field', text.replace('"cursor":2', '"cursor":"two"'), /cursor/],
  ['a lost move', text.replace('rs:4 rs:5', 'rs:4'), /moves are missing/],
  ['a line that is no longer JSON', text.replace('rs:4 rs:5"', 'rs:4 rs:5'), /cannot be read/],
])('one play with %s does not block the rest', (_, file, cause) => {
  expect(playsOf(parse(file).value)).toEqual([records[0], expect.stringMatching(cause), records[2]]);
});

test('whatever is done to a backup, it is read or refused', () => {
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(30), fc.oneof(fc.string(), fc.json()), (at, cut, insert) => {
      const backup = parse(text.slice(0, at) + insert + text.slice(at + cut));
      for (const outcome of backup.ok ? playsOf(backup.value) : [causeOf(backup)])
        expect(outcome.summary?.id ?? outcome).toMatch(/^[\w-]+$|\.$/);
    }),
    { numRuns: 1500 },
  );
});

test('what would pass the limit is exported as several files, each of which import accepts', () => {
  const limit = text.length - 100;
  const files = formatBackup(head, stored, 5, limit).map((pieces) => pieces.join(''));
  expect(files.length).toBeGreaterThan(1);
  expect(files.filter((file) => Buffer.byteLength(file) > limit)).toEqual([]);
  expect(files.flatMap((file) => playsOf(parse(file).value))).toEqual(records);
});
