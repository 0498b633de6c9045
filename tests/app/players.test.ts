import { expect, test } from 'vitest';
import { newPlayer } from '../../src/core/records/player';
import { Saver } from '../../src/platform/storage/saver';
import { PlayerRepository } from '../../src/app/players/player-repository';
import { fakeClock } from '../support/clock';
import { emptyDatabase } from '../support/database';

const tabs = { tell() {}, listen() {} };

async function openTab(database, clock = fakeClock()) {
  const saver = new Saver(clock);
  const roster = await PlayerRepository.load({ clock, database, saver, tabs });
  await saver.flush();
  /** From here on, nothing that this tab saves reaches the database. */
  const stall = () => (saver.add = () => {});
  return { roster, saver, stall };
}

test('two tabs’ edits of one player both survive', async () => {
  const database = emptyDatabase();
  const [one, other] = [await openTab(database), await openTab(database)];
  one.roster.tune({ theme: 'night' });
  other.roster.tune({ sound: 'on' });
  await Promise.all([one.saver.flush(), other.saver.flush()]);
  expect((await openTab(database)).roster.active.settings).toEqual({ theme: 'night', sound: 'on' });
});

test('a closing tab’s unsaved player, choice and setting are there at the next start', async () => {
  const database = emptyDatabase();
  const { roster, stall } = await openTab(database);
  stall();
  roster.add(newPlayer('bo', 'Bo', Date.UTC(2027, 0)));
  roster.activate('bo');
  roster.tune({ theme: 'night' });
  roster.part();
  const next = (await openTab(database)).roster;
  expect(next.present.map(({ name }) => name)).toEqual(['Player 1', 'Bo']);
  expect(next.active).toMatchObject({ id: 'bo', settings: { theme: 'night' } });
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a parting that a kill brings back undoes nothing, even with the clock put back', async () => {
  const database = emptyDatabase();
  const first = await openTab(database);
  first.roster.tune({ theme: 'night' });
  first.roster.part();
  const stale = Object.fromEntries(Object.entries(localStorage));
  await first.saver.flush();
  expect([Object.keys(stale).length, Object.keys(localStorage).length]).toEqual([1, 0]);

  const second = await openTab(database, fakeClock(Date.UTC(2020, 0)));
  second.roster.tune({ theme: 'day' });
  await second.saver.flush();
  Object.assign(localStorage, stale);
  expect((await openTab(database)).roster.active.settings).toEqual({ theme: 'day' });
});

test('a damaged parting is dropped, and blocks nothing', async () => {
  const database = emptyDatabase();
  localStorage.setItem('window-seat parting household', '{"players":[{"id":7}]');
  expect((await openTab(database)).roster.present).toHaveLength(1);
  expect(Object.keys(localStorage)).toEqual([]);
});
