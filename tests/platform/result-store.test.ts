import { expect, test } from 'vitest';
import { writeChange } from '../../src/platform/play-store';
import { readResults } from '../../src/platform/result-store';
import { openCounter, playOn, scribeOn } from '../support/counter';
import { emptyDatabase } from '../support/database';

const scribe = scribeOn('a');
const played = (moves) => playOn(openCounter(scribe, { setup: '5' }), moves);
const scoresIn = async (database) => (await readResults(database, 'counter')).map(({ finish }) => finish.score);
const rowsIn = (database) => database.read(['results'], (tx) => tx.objectStore('results').count());

test('each finish is noted once, and an unfinished play not at all', async () => {
  const [database, twice] = [emptyDatabase(), played('7')];
  for (const open of [twice, played('1'), played('9')]) await writeChange(database, open.draft().change);
  twice.play.rewind(0);
  await writeChange(database, playOn(twice, '8').draft().change);
  expect([await scoresIn(database), await rowsIn(database)]).toEqual([['7', '9'], 2]);
});

test.each([
  ['lost', (results) => results.clear()],
  ['damaged', (results) => results.put('[{"id":', ['counter', 'x'])],
])('a copy that is %s is made again, past a damaged summary', async (_, spoil) => {
  const database = emptyDatabase();
  const [sound, damaged] = ['7', '9'].map((moves) => played(moves).draft().change);
  for (const change of [sound, damaged]) await writeChange(database, change);
  await database.write(['results', 'plays'], (tx) =>
    Promise.all([spoil(tx.objectStore('results')), tx.objectStore('plays').put({ ...damaged.summary, mode: 7 })]),
  );
  expect([await scoresIn(database), await scoresIn(database), await rowsIn(database)]).toEqual([['7'], ['7'], 1]);
});
