import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importBackup, readBackup } from '../../src/app/exchange/backup';
import { parseBackup, readEntry } from '../../src/core/exchange/backup';
import { parseShare } from '../../src/core/exchange/link';
import { verified } from '../support/links';
import { restorePlay } from '../../src/core/records/restore';
import { readRecord } from '../../src/core/records/read';
import { unwrap } from '../../src/core/result';
import { readContents } from '../../src/platform/storage/backup-store';
import { Journal } from '../../src/platform/storage/journal';
import { readPlay } from '../../src/platform/storage/play-store';
import { readPlayers } from '../../src/platform/storage/player-store';
import { fakeClock } from '../support/clock';
import { databaseFrom, emptyDatabase } from '../support/database';
import { endOf } from '../support/expected';
import { gameNamed, MODES } from '../support/games';
import { newPhone } from '../support/phone';

const FORMATS = readdirSync('tests/fixtures').filter((name) => name.startsWith('format-'));

const fileIn = (format, name) => readFileSync(`tests/fixtures/${format}/${name}.json`);

function replayed(record) {
  const { id, game } = record.summary;
  const entry = gameNamed(game);
  return { id, game, ...endOf(entry.game, unwrap(restorePlay(entry.game, record)).snapshot.state) };
}

describe.each(FORMATS)('%s', (format) => {
  const expected = JSON.parse(fileIn(format, 'expected')).map(({ name: _name, ...end }) => end);

  test('the database opens whole', async () => {
    const dump = JSON.parse(fileIn(format, 'database'));
    const { plays, players, duels, photos } = await readContents(await databaseFrom(dump));
    expect(expected.map(({ id }) => replayed(unwrap(readRecord(plays.get(id)))))).toEqual(expected);
    expect(players).toEqual(expect.arrayContaining(dump.stores.players.map(([, player]) => player)));
    expect([duels.length, photos.length]).toEqual([dump.stores.duels.length, 1]);
  });

  test('a closing page’s last saves are applied', async () => {
    const database = emptyDatabase();
    localStorage.setItem('window-seat parting fixture', String(fileIn(format, 'parting')));
    localStorage.setItem('window-seat parting household', String(fileIn(format, 'household-parting')));
    const journal = new Journal(database, fakeClock());
    await journal.recover();
    await journal.flush();
    const { players, meta } = await readPlayers(database);
    expect([players.find(({ id }) => id === meta.active).settings, players.length]).toEqual([
      { 'app.theme': 'night' },
      2,
    ]);
    expect(replayed(unwrap(readRecord(await readPlay(database, expected[0].id))))).toEqual(expected[0]);
  });

  test('the backup opens whole', () => {
    const backup = unwrap(parseBackup(fileIn(format, 'backup')));
    expect(backup.plays.map((entry) => replayed(unwrap(readEntry(entry))))).toEqual(expected);
    expect([backup.damage, backup.players.length, backup.photos.length]).toEqual([[], 2, 1]);
  });

  test('the backup is believed whole when its moves are checked, and adds nothing to its own database', async () => {
    const { app } = await newPhone(await databaseFrom(JSON.parse(fileIn(format, 'database'))));
    const candidate = await readBackup(app, new Blob([fileIn(format, 'backup')]), () => {});
    expect([candidate.damage, candidate.incoming.plays.length]).toEqual([[], expected.length]);
    expect((await importBackup(app, candidate, new Set(), () => {})).plays).toEqual([]);
  });

  test('every link replays to its result, or claims it', () => {
    for (const [index, { id, game, code, unverified }] of JSON.parse(fileIn(format, 'links')).entries()) {
      const [whole, brief] = [code, unverified].map((text) =>
        unwrap(verified(gameNamed(game).game, unwrap(parseShare(text)))),
      );
      expect({ id, game, ...endOf(gameNamed(game).game, whole.state) }).toEqual(expected[index]);
      expect(brief.sender).toEqual({ ...whole.sender, verified: false });
    }
  });
});

test('the fixtures cover every mode', () => {
  const covered = FORMATS.flatMap((format) => JSON.parse(fileIn(format, 'expected')).map(({ name }) => name));
  expect(MODES.map(({ name }) => name).filter((name) => !covered.includes(name))).toEqual([]);
});
