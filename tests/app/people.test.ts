import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deletionOf } from '../../src/app/exchange/backup';
import { headToHead } from '../../src/app/plays/history';
import { deletePlayer, findOrAddPlayer, mergePlayers, renamePlayer, restorePlayer } from '../../src/app/people/players';
import { changesNothing, planMerge } from '../../src/core/exchange/merge';
import { makerOf } from '../../src/core/records/summary';
import { readContents } from '../../src/platform/storage/backup-store';
import { newPhone } from '../support/phone';

const byText = (a, b) => a.localeCompare(b);
const namesOn = ({ app }) => app.players.present.map(({ name }) => name);
const idOf = ({ app }, name) => app.players.all.value.find((player) => player.name === name).id;

async function playAs(phone, name) {
  phone.app.players.activate(findOrAddPlayer(phone.app, name).id);
  await phone.open('pegs', 'xxo');
  return phone.play('a1-c1');
}

async function playsOn({ app }) {
  await app.journal.flush();
  return [...(await readContents(app.database)).plays.values()].map(({ summary }) => summary);
}

async function gamesByName(phone) {
  const plays = await playsOn(phone);
  return Object.fromEntries(
    phone.app.players.present.map(({ id, name }) => [name, plays.filter(({ player }) => player === id).length]),
  );
}

async function addsNothing(phone, file) {
  const { local, incoming } = await phone.read(file);
  return changesNothing(planMerge(local, incoming, new Set()));
}

test('two players of one file stay two, though one is listed as an alias of the other', async () => {
  const file = new Blob([readFileSync('tests/fixtures/backup-two-players.json')]);
  const phone = await newPhone();
  await phone.import(file);
  expect(await gamesByName(phone)).toEqual({ 'Player 1': 0, Bo: 2, Ann: 17 });
  expect(phone.app.players.active.name).toBe('Ann');
  expect(await headToHead(phone.app, idOf(phone, 'Ann'))).toMatchObject([{ name: 'Bo', won: 2, lost: 0 }]);
  expect(await addsNothing(phone, file)).toBe(true);
});

describe('after a merge on one phone', () => {
  async function twoPhones() {
    const here = await newPhone();
    const there = await newPhone();
    await playAs(here, 'Ann');
    await playAs(here, 'Bo');
    await there.import(await here.backup());
    await playAs(here, 'Bo');
    await mergePlayers(here.app, idOf(here, 'Bo'), idOf(here, 'Ann'));
    return { here, there };
  }

  test('the other phone is asked, and stays as it is unless it agrees', async () => {
    const { here, there } = await twoPhones();
    const file = await here.backup();
    expect((await there.import(file)).joined).toMatchObject([{ from: { name: 'Bo' }, into: { name: 'Ann' } }]);
    expect(await gamesByName(there)).toEqual({ 'Player 1': 0, Ann: 1, Bo: 2 });
    await there.import(file, [idOf(there, 'Bo')]);
    expect(await gamesByName(there)).toEqual(await gamesByName(here));
  });

  test('a backup that has them as two parts them again, each with their own games', async () => {
    const { here, there } = await twoPhones();
    deletePlayer(there.app, idOf(there, 'Bo'));
    await here.import(await there.backup());
    expect(await gamesByName(here)).toEqual({ 'Player 1': 0, Ann: 1, Bo: 2 });
  });
});

test('a deletion on one phone is offered to the other, which stays as it is unless it agrees', async () => {
  const here = await newPhone();
  const there = await newPhone();
  await playAs(here, 'Bo');
  await playAs(here, 'Ann');
  await there.import(await here.backup());
  deletePlayer(here.app, idOf(here, 'Bo'));
  const file = await here.backup();
  expect((await there.import(file)).leaving).toMatchObject([{ name: 'Bo' }]);
  expect(namesOn(there)).toContain('Bo');
  await there.import(file, [deletionOf(idOf(there, 'Bo'))]);
  expect(namesOn(there)).toEqual(namesOn(here));
});

test('two unused Player 1s stay where they are, and a new phone takes on the settings of one', async () => {
  const here = await newPhone();
  const there = await newPhone();
  const ids = [here, there].map(({ app }) => app.players.active.id);
  there.app.players.setSettings({ 'app.theme': 'night' });
  await there.open('pegs');
  await here.import(await there.backup());
  await there.import(await here.backup());
  expect([here, there].map(({ app }) => app.players.all.value)).toMatchObject(
    ids.map((id) => [{ id, aliases: [], settings: { 'app.theme': 'night' } }]),
  );
  expect(await addsNothing(here, await there.backup())).toBe(true);
});

test('a restored player neither takes over nor moves, after a reload too', async () => {
  let phone = await newPhone();
  const added = ['Al', 'Bo', 'Cy', 'Di'].map((name) => findOrAddPlayer(phone.app, name));
  phone.app.players.activate(added[1].id);
  deletePlayer(phone.app, added[1].id);
  restorePlayer(phone.app, added[1]);
  for (const _ of ['before', 'after']) {
    expect([phone.app.players.active.name, namesOn(phone)]).toEqual(['Player 1', ['Player 1', 'Al', 'Bo', 'Cy', 'Di']]);
    phone = await phone.reload();
  }
});

test('whatever two phones do with their players, a swap of backups leaves them agreed on who played what', async () => {
  const pick = (players, choice) => players[choice % players.length];
  const ACTIONS = {
    play: (phone, _other, choice) => playAs(phone, pick(['Ann', 'Bo', 'Cy', phone.app.players.active.name], choice)),
    rename: ({ app }, _other, choice) => renamePlayer(app, app.players.active.id, pick(['Ann', 'Bo', 'Di'], choice)),
    merge({ app }, _other, choice) {
      const { active, present } = app.players;
      const from = pick(present, choice);
      return from.id === active.id || mergePlayers(app, from.id, active.id);
    },
    delete: ({ app }, _other, choice) => deletePlayer(app, pick(app.players.present, choice).id),
    restore: ({ app }, _other, choice) => restorePlayer(app, pick(app.players.all.value, choice)),
    import: async (phone, other) => phone.import(await other.backup()),
    async agree(phone, other) {
      const everyone = [phone, other].flatMap(({ app }) => app.players.all.value.map(({ id }) => id));
      await phone.import(await other.backup(), everyone);
    },
  };
  /** The plays of each person, whatever they are called on this phone and whether they are deleted on it. */
  async function whoPlayedWhat(phone) {
    const plays = await playsOn(phone);
    const rootsOf = ({ id }) => plays.filter(({ player }) => player === id).map(({ root }) => root);
    return phone.app.players.all.value
      .map((player) => String(rootsOf(player).sort(byText)))
      .filter(Boolean)
      .sort(byText);
  }
  async function shownOn(phone) {
    const present = phone.app.players.present.map(({ id }) => id);
    return (await playsOn(phone)).filter(({ player }) => present.includes(player)).map(({ root }) => root);
  }

  const names = fc.constantFrom(...Object.keys(ACTIONS), 'play', 'play', 'merge', 'import');
  const script = fc.array(fc.tuple(fc.nat(1), names, fc.nat(11)), { minLength: 6, maxLength: 16, size: 'max' });
  let merged = 0;
  const property = fc.asyncProperty(script, fc.boolean(), async (steps, isAtOnce) => {
    const phones = [await newPhone(), await newPhone()];
    for (const [side, name, choice] of steps) await ACTIONS[name](phones[side], phones[1 - side], choice);
    const shown = await Promise.all(phones.map(shownOn));
    merged += (await playsOn(phones[0])).filter((play) => makerOf(play) !== play.player).length;
    const first = await phones[0].backup();
    await phones[0].import(await phones[1].backup());
    await phones[1].import(isAtOnce ? first : await phones[0].backup());
    expect(await whoPlayedWhat(phones[0])).toEqual(await whoPlayedWhat(phones[1]));
    for (const [side, phone] of phones.entries()) {
      const ids = phone.app.players.all.value.flatMap(({ id, aliases }) => [id, ...aliases]);
      expect([ids, namesOn(phone)]).toEqual([[...new Set(ids)], [...new Set(namesOn(phone))]]);
      expect(await shownOn(phone)).toEqual(expect.arrayContaining(shown[side]));
    }
  });
  await fc.assert(property, { numRuns: 120 });
  expect(merged).toBeGreaterThan(10);
});
