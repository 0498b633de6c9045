import { expect, test } from 'vitest';
import { newPlayer } from '../../src/core/records/player';
import {
  deletePlayer,
  eraseLongDeleted,
  findOrAddPlayer,
  mergePlayers,
  renamePlayer,
  restorePlayer,
} from '../../src/app/people/players';
import { resultsIn } from '../../src/app/progress/results';
import { DAY } from '../../src/core/calendar';
import { fakeClock } from '../support/clock';
import { breakStorage, emptyDatabase } from '../support/database';
import { newPhone } from '../support/phone';

const openTab = async (database, clock?) => (await newPhone(database, clock)).app;
const namesOn = ({ players }) => players.all.value.map(({ name }) => name);

test('two tabs’ edits of one player both survive', async () => {
  const database = emptyDatabase();
  const one = await openTab(database);
  const other = await openTab(database);
  one.players.setSettings({ theme: 'night' });
  other.players.setSettings({ sound: 'on' });
  await Promise.all([one.journal.flush(), other.journal.flush()]);
  expect((await openTab(database)).players.active.settings).toEqual({ theme: 'night', sound: 'on' });
});

test('a closing tab’s unsaved player, choice and setting are there at the next start', async () => {
  const database = emptyDatabase();
  const { players, journal } = await openTab(database);
  const mend = breakStorage();
  players.add(newPlayer('bo', 'Bo', Date.UTC(2027, 0)));
  players.activate('bo');
  players.setSettings({ theme: 'night' });
  await journal.flush();
  mend();
  const next = (await openTab(database)).players;
  expect(next.present.map(({ name }) => name)).toEqual(['Player 1', 'Bo']);
  expect(next.active).toMatchObject({ id: 'bo', settings: { theme: 'night' } });
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a journal entry that a kill brings back undoes nothing, even with the clock put back', async () => {
  const database = emptyDatabase();
  const first = await openTab(database);
  first.players.setSettings({ theme: 'night' });
  first.journal.mirror();
  const stale = Object.fromEntries(Object.entries(localStorage));
  await first.journal.flush();
  expect([Object.keys(stale).length, Object.keys(localStorage).length]).toEqual([1, 0]);

  const second = await openTab(database, fakeClock(Date.UTC(2020, 0)));
  second.players.setSettings({ theme: 'day' });
  await second.journal.flush();
  Object.assign(localStorage, stale);
  expect((await openTab(database)).players.active.settings).toEqual({ theme: 'day' });
});

test('a damaged journal entry is dropped, and blocks nothing', async () => {
  const database = emptyDatabase();
  localStorage.setItem('window-seat parting household', '{"players":[{"id":7}]');
  expect((await openTab(database)).players.present).toHaveLength(1);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a name finds its player, cannot be taken twice, and the only player stays', async () => {
  const { app } = await newPhone();
  expect(deletePlayer(app, app.players.active.id).cause.code).toBe('onlyPlayer');
  const bo = findOrAddPlayer(app, 'Bo');
  expect(findOrAddPlayer(app, 'BO').id).toBe(bo.id);
  expect(renamePlayer(app, bo.id, 'player 1').cause.code).toBe('nameTaken');
  deletePlayer(app, bo.id);
  findOrAddPlayer(app, 'Bo');
  restorePlayer(app, bo);
  expect(namesOn(app)).toEqual(['Player 1', 'Bo (2)', 'Bo']);
});

test.each([
  [29, ['Player 1', 'Bo']],
  [31, ['Player 1']],
  [3 * 365, ['Player 1', 'Bo']],
])('%i days after Bo is deleted, by the device’s clock, it holds %j', async (days, names) => {
  const { app, clock } = await newPhone();
  deletePlayer(app, findOrAddPlayer(app, 'Bo').id);
  await app.journal.flush();
  clock.pass(days * DAY);
  await eraseLongDeleted(app);
  expect(namesOn(app)).toEqual(names);
});

test('namesakes that were imported apart can be merged afterwards, and a second import knows it', async () => {
  const phones = [await newPhone(), await newPhone()];
  for (const phone of phones) {
    renamePlayer(phone.app, phone.app.players.active.id, 'Ann');
    await phone.open('pegs', 'xxo');
    phone.play('a1-c1');
  }
  const { app } = phones[0];
  const file = await phones[1].backup();
  await phones[0].import(file);
  const ours = app.players.active;
  const theirs = app.players.present.find(({ name }) => name === 'Ann (2)');
  await mergePlayers(app, theirs.id, ours.id);
  await phones[0].import(file);
  expect(namesOn(app)).toEqual(['Ann']);
  expect((await resultsIn(app, 'pegs')).map(({ player }) => player)).toEqual([ours.id, ours.id]);
});
