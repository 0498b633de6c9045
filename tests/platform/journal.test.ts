import { expect, test, vi } from 'vitest';
import { Journal } from '../../src/platform/storage/journal';
import { readPlay } from '../../src/platform/storage/play-store';
import { fakeClock } from '../support/clock';
import { envOn, openCounter, playOn } from '../support/counter';
import { breakStorage, emptyDatabase } from '../support/database';

const env = envOn('a');
const scoreOf = async (database, { id }) => (await readPlay(database, id))?.summary.score;

test('a failed write is reported, blocks no other, and is retried until it succeeds', async () => {
  const clock = fakeClock();
  const database = emptyDatabase();
  const journal = new Journal(database, clock);
  const [big, small] = ['9', '1'].map((moves) => playOn(openCounter(env), moves));
  vi.spyOn(database, 'write').mockRejectedValueOnce(new Error('full'));
  journal.add('big', big.draft().change);
  journal.add('small', small.draft().change);
  const scores = () => Promise.all([big, small].map((open) => scoreOf(database, open)));
  await journal.flush();
  expect([await scores(), journal.saveError.value.values.detail, journal.isSaved.value]).toEqual([
    [undefined, '1'],
    'full',
    false,
  ]);
  clock.pass(4000);
  await journal.flush();
  expect([await scores(), journal.saveError.value, journal.isSaved.value, clock.pending()]).toEqual([
    ['9', '1'],
    undefined,
    true,
    0,
  ]);
});

test('only the latest write for a key is made, and one added on the way is not missed', async () => {
  const journal = new Journal(emptyDatabase(), fakeClock());
  const open = openCounter(env);
  const written = [];
  const add = (move, then = () => {}) =>
    journal.add('play', playOn(open, move).draft().change, () => then(written.push(move)));
  add('1');
  add('2', () => add('3'));
  await journal.flush();
  expect(written).toEqual(['2', '3']);
});

test('saves left by two pages are applied oldest first, whatever their keys', async () => {
  const database = emptyDatabase();
  const open = playOn(openCounter(env, { setup: '10' }), '5');
  const older = open.draft().change;
  const finished = playOn(open, '5').draft().change;
  localStorage.setItem('window-seat parting a', JSON.stringify(finished));
  localStorage.setItem('window-seat parting b', JSON.stringify(older));
  const journal = new Journal(database, fakeClock());
  await journal.recover();
  await journal.flush();
  expect((await readPlay(database, open.id)).summary).toMatchObject({ score: '10', finish: { outcome: 'won' } });
});

test('an entry stays until the database holds it, and one from a newer version is left for that version', async () => {
  const database = emptyDatabase();
  const { change } = playOn(openCounter(env), '5').draft();
  localStorage.setItem('window-seat parting ours', JSON.stringify(change));
  localStorage.setItem('window-seat parting newer', JSON.stringify({ ...change, summary: { format: 99 } }));
  const journal = new Journal(database, fakeClock());
  const mend = breakStorage();
  await journal.recover();
  await journal.flush();
  expect([Object.keys(localStorage).length, journal.saveError.value.code]).toEqual([2, 'storageFull']);
  mend();
  await journal.flush();
  expect(Object.keys(localStorage)).toEqual(['window-seat parting newer']);
});
