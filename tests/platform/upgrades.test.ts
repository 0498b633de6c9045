import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { formatShare, parseShare } from '../../src/core/exchange/link';
import { verified } from '../support/links';
import { restorePlay } from '../../src/core/records/restore';
import { readRecord } from '../../src/core/records/read';
import { upgrade } from '../../src/core/records/schema';
import { RECORD_FORMAT } from '../../src/core/records/summary';
import { readSummary } from '../../src/core/records/summary-schema';
import { unwrap } from '../../src/core/result';
import { readContents } from '../../src/platform/storage/backup-store';
import { UPGRADES } from '../../src/platform/storage/database';
import { databaseFrom } from '../support/database';
import { endOf } from '../support/expected';
import { dealt, gameNamed, MODES, payloadOf } from '../support/games';
import { newPhone } from '../support/phone';
import { causeOf } from '../support/words';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/format-1/${name}.json`));
const dump = fixture('database');
const expected = fixture('expected');

async function stored() {
  const database = await openDB('window-seat');
  const found = [database.version, await database.count('plays')];
  database.close();
  return found;
}

describe('the database', () => {
  test('an upgrade that dies halfway leaves version 1 whole, and the next start finishes it', async () => {
    const database = await databaseFrom(dump);
    const createIndex = Reflect.get(IDBObjectStore.prototype, 'createIndex');
    const dying = vi.spyOn(IDBObjectStore.prototype, 'createIndex').mockImplementation(function (...given) {
      createIndex.apply(this, given);
      this.transaction.abort();
    });
    await expect(readContents(database)).rejects.toThrow('storageLost');
    dying.mockRestore();
    expect(await stored()).toEqual([1, expected.length]);
    expect((await readContents(database)).plays.size).toBe(expected.length);
    expect(await stored()).toEqual([UPGRADES.length, expected.length]);
  });

  test('a tab on an older version lets the upgrade through, asks to be reloaded, and keeps its moves for the new one', async () => {
    const phone = await newPhone();
    const live = await phone.open('pegs');
    await phone.app.journal.flush();
    (await openDB('window-seat', UPGRADES.length + 1)).close();
    live.controller.move('d2-d4');
    await phone.app.journal.flush();
    expect(phone.app.journal.saveError.value.code).toBe('tabOutdated');
    expect(Object.values(localStorage).join()).toContain('d2-d4');
  });
});

describe('records', () => {
  test('steps run in order from the stored format, and a newer format is refused', () => {
    const steps = ['b', 'c'].map((letter) => (record) => ({ ...record, text: record.text + letter }));
    expect([1, 2, 3, 4].map((format) => upgrade({ format, text: 'a' }, steps))).toEqual([
      { format: 3, text: 'abc' },
      { format: 3, text: 'ac' },
      { format: 3, text: 'a' },
      undefined,
    ]);
  });

  test('every format 1 summary is upgraded with its result as it was', () => {
    for (const [, { caption: _caption, finish, ...old }] of dump.stores.plays) {
      expect(readSummary({ ...old, finish }).value).toMatchObject({
        ...old,
        format: RECORD_FORMAT,
        ...(finish && { finish }),
      });
    }
    expect(causeOf(readSummary({ format: RECORD_FORMAT + 1 }))).toMatch(/newer version/);
  });
});

describe('a second edition of the rules', () => {
  const { game: first } = gameNamed('pegs');
  const second = {
    ...first,
    rules: { ...first.rules, edition: 2, play: () => undefined },
    earlierRules: [first.rules],
  };
  const ends = expected.filter(({ game }) => game === 'pegs');

  test('replays the first edition’s plays and links by the first', async () => {
    const { plays } = await readContents(await databaseFrom(dump));
    for (const end of ends) {
      const { code } = fixture('links').find(({ id }) => id === end.id);
      const states = [
        unwrap(restorePlay(second, unwrap(readRecord(plays.get(end.id))))).snapshot.state,
        unwrap(verified(second, unwrap(parseShare(code)))).state,
      ];
      for (const state of states) expect(end).toMatchObject(endOf(first, state));
    }
    expect(ends.length).toBeGreaterThan(10);
  });

  test('has its own links called newer only by a version without it', () => {
    const play = dealt(
      MODES.find(({ id }) => id === 'pegs'),
      1,
    );
    const payload = unwrap(parseShare(formatShare(second, payloadOf('pegs', second, play))));
    expect([verified(second, payload).ok, causeOf(verified(first, payload))]).toEqual([
      true,
      expect.stringMatching(/newer version/),
    ]);
  });
});
