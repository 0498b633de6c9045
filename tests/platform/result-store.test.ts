import { expect, test } from 'vitest';
import { newPlayer } from '../../src/core/records/player';
import { erasePlayer, importUserData, readContents, userDataOf } from '../../src/platform/storage/backup-store';
import { writeChange } from '../../src/platform/storage/play-store';
import { countedPlays } from '../../src/core/results/counting';
import { readDigest, readFinishes } from '../../src/platform/storage/result-store';
import { openCounter, playOn, envOn } from '../support/counter';
import { emptyDatabase } from '../support/database';

const env = envOn('a');
const played = (moves) => playOn(openCounter(env, { setup: '5' }), moves);
const scoresIn = async (database) =>
  countedPlays(await readFinishes(database, 'counter')).map(({ finish }) => finish.score);
const rowsIn = (database) => database.read(['results'], (tx) => tx.objectStore('results').count());

test('each finish is noted once, and an unfinished play not at all', async () => {
  const database = emptyDatabase();
  const twice = played('7');
  expect(await scoresIn(database)).toEqual([]);
  for (const open of [twice, played('1'), played('9')]) await writeChange(database, open.draft().change);
  twice.play.rewind(0);
  await writeChange(database, playOn(twice, '8').draft().change);
  expect([await scoresIn(database), await rowsIn(database)]).toEqual([['7', '9'], 3]);
});

test('many short rows are folded into the long one, and none is lost', async () => {
  const database = emptyDatabase();
  await scoresIn(database);
  for (let play = 0; play < 200; play++) await writeChange(database, played('7').draft().change);
  expect(await rowsIn(database)).toBe(201);
  const all = Array(200).fill('7');
  expect([await scoresIn(database), await scoresIn(database), await rowsIn(database)]).toEqual([all, all, 1]);
});

test.each([
  ['lost', (results) => results.clear()],
  ['of the first release', (results) => results.put('[]', ['counter', ''])],
  [
    'altered',
    async (results) => results.put((await results.get(['counter', ''])).replace('"7"', '"8"'), ['counter', '']),
  ],
  ['damaged', (results) => results.put('[{"id":', ['counter', 'x'])],
])('a copy that is %s is made again, past a damaged summary', async (_, spoil) => {
  const database = emptyDatabase();
  const [sound, damaged] = ['7', '9'].map((moves) => played(moves).draft().change);
  for (const change of [sound, damaged]) await writeChange(database, change);
  await scoresIn(database);
  await database.write(['results', 'plays'], (tx) =>
    Promise.all([spoil(tx.objectStore('results')), tx.objectStore('plays').put({ ...damaged.summary, mode: 7 })]),
  );
  expect([await scoresIn(database), await scoresIn(database), await rowsIn(database)]).toEqual([['7'], ['7'], 1]);
});

test('a copy keeps up with an import, and with a player’s being erased', async () => {
  const source = emptyDatabase();
  const { change } = played('7').draft();
  await writeChange(source, change);
  const { player } = change.summary;
  const incoming = { ...userDataOf(await readContents(source)), players: [newPlayer(player, 'Ann', 1)] };
  const database = emptyDatabase();
  expect(await scoresIn(database)).toEqual([]);
  await importUserData(database, incoming, new Set(), () => {});
  expect(await scoresIn(database)).toEqual(['7']);
  await erasePlayer(database, player);
  expect(await scoresIn(database)).toEqual([]);
});

test('a digest is kept until a finish or its version changes it, and never if a finish overtook it', async () => {
  const database = emptyDatabase();
  const { change } = played('7').draft();
  let computed = 0;
  const digest = (version, meanwhile = async () => {}) =>
    readDigest(database, { game: 'counter', player: change.summary.player, version }, async () => {
      const scores = await scoresIn(database);
      await meanwhile();
      computed++;
      return scores;
    });
  expect([await digest('a'), await digest('a'), computed]).toEqual([[], [], 1]);
  await writeChange(database, change);
  expect([await digest('a'), await digest('a'), computed]).toEqual([['7'], ['7'], 2]);
  expect(await digest('b', () => writeChange(database, played('9').draft().change))).toEqual(['7']);
  expect([await digest('b'), computed]).toEqual([['7', '9'], 4]);
});
