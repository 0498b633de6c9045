import { readFileSync } from 'node:fs';
import { App } from './support/app';
import { PHONE } from './support/browser';
import { dumpDatabase } from './support/database';
import { addPlayer, makeAMove, tapCells } from './support/moves';
import { DETAIL, expect, test } from './support/test';

const ZOE = 'Zoë <b>, 🚂';
const FORMULA = '=1+1';
const LINE = 'xxoxoxo';
/** Ways to end that position, by the jumps that they take. */
const ENDINGS = { 2: 'a1 c1 d1 b1', 3: 'a1 c1 e1 g1' };

async function finishPegs(app, jumps) {
  await app.open('pegs', LINE);
  await tapCells(app, ENDINGS[jumps]);
  await expect(app.result).toBeVisible();
}

async function download(app, button) {
  await app.goto('settings');
  const saving = app.page.waitForEvent('download');
  await app.button(button).tap();
  return readFileSync(await (await saving).path());
}

const offer = (app, buffer) =>
  app.page.getByLabel('Import a backup').setInputFiles({ name: 'renamed.txt', mimeType: 'text/plain', buffer });

async function switchTo(app, name) {
  await app.page.getByRole('button', { name: /^Player: / }).tap();
  await app.sheet.getByRole('button', { name }).tap();
  await expect(app.button(`Player: ${name}`)).toBeVisible();
}

test('two players’ figures and games travel to an empty profile', async ({ app, page, browser, site }) => {
  test.slow();
  const played = { [ZOE]: [2, 3, 3], [FORMULA]: [2] };
  const inProgress = {};
  for (const [name, games] of Object.entries(played)) {
    await addPlayer(app, name);
    for (const [index, jumps] of games.entries()) {
      await finishPegs(app, jumps);
      if (name === ZOE && index === 1) await expect(app.result).toContainText('Personal best! 1st of 2');
    }
    await test.step('finishing again, or reloading, adds no game', async () => {
      await app.act('Undo');
      await expect(app.result).toHaveCount(0);
      await app.act('Redo');
      await app.saved();
      await page.reload();
      await expect(app.result).toBeVisible();
    });
    await app.open('samegame');
    await makeAMove(app, 'samegame');
    inProgress[name] = await app.onShow();
  }
  expect(inProgress[ZOE]).not.toEqual(inProgress[FORMULA]);

  async function expectEverything(on) {
    await on.goto('stats');
    await on.button('Pegs').tap();
    for (const [name, games] of Object.entries(played)) {
      const moves = games.reduce((a, b) => a + b);
      const figures = [games.length, moves, Number((moves / games.length).toFixed(2))].map(String);
      await expect(on.page.getByRole('row', { name }).getByRole('cell')).toHaveText(figures);
    }
    await expect(on.page.getByRole('list', { name: 'Leaderboard' }).locator('strong')).toHaveText(['1', '1', '2', '2']);
    for (const name of Object.keys(played)) {
      await on.goto('');
      await switchTo(on, name);
      await on.open('samegame');
      expect(await on.onShow()).toEqual(inProgress[name]);
    }
  }
  await expectEverything(app);

  const csv = String(await download(app, 'Export results as CSV')).split('\r\n');
  expect(csv.slice(1, -1).map((row) => row.slice(20).split(',Pegs,')[0])).toEqual([
    ...Array(3).fill(`"${ZOE}"`),
    `'${FORMULA}`,
  ]);
  const backup = await download(app, 'Export backup');
  await expect(app.readout('Last backup')).not.toHaveText('Never');

  const fresh = await App.on(await browser.newPage({ ...PHONE, serviceWorkers: 'block' }), site.url);
  await fresh.goto('settings');
  await offer(fresh, backup.subarray(0, backup.length / 2));
  await expect(fresh.alert).toContainText('cut off');
  await offer(fresh, Buffer.from(`\uFEFF${JSON.stringify(JSON.parse(backup), null, 2).replaceAll('\n', '\r\n')}`));
  // The unused Player 1 stays behind.
  await expect(fresh.sheet).toContainText('This will add 2 players, 6 games.');
  await fresh.button('Import').tap();
  await expect(fresh.status).toContainText('Imported');
  await fresh.saved();

  const before = await dumpDatabase(fresh.page);
  await offer(fresh, backup);
  await expect(fresh.sheet).toContainText('Nothing to add');
  await fresh.closeSheet();
  expect(await dumpDatabase(fresh.page)).toEqual(before);
  await expectEverything(fresh);

  await test.step('a namesake is merged only on request, and a damaged play is reported', async () => {
    await app.goto('settings');
    const file = JSON.parse(String(backup).replaceAll(JSON.parse(backup).active, 'stranger'));
    file.plays = [{ ...file.plays[0], log: '0:a1-a1' }];
    await offer(app, Buffer.from(JSON.stringify(file)));
    await expect(app.sheet).toContainText('This will add 1 player.');
    await expect(app.alert).toContainText('1 damaged record');
    await app.sheet.getByRole('switch', { name: /is the same person/ }).check();
    await expect(app.sheet).not.toContainText('1 player');
  });
  await fresh.page.close();
});

test('players are added, found by name, renamed, deleted and restored', DETAIL, async ({ app, page }) => {
  const names = page.getByRole('listitem');
  await addPlayer(app, 'Zoë');
  await addPlayer(app, '   ');
  await expect(app.alert).toContainText('empty');
  await addPlayer(app, 'x'.repeat(41));
  await expect(app.alert).toContainText('40 characters');
  await addPlayer(app, 'Bo');
  await addPlayer(app, ' ZOE\u0308 ');
  await expect(names).toHaveText(['Player 1', 'Zoë', 'Bo']);
  await app.button('Rename Player 1').tap();
  await page.getByLabel('New name').fill('bo');
  await app.button('Save').tap();
  await expect(app.alert).toContainText('Another player');
  await page.getByLabel('New name').fill('Al');
  await app.button('Save').tap();
  await app.button('Delete Bo').tap();
  await expect(names).toHaveText(['Al', 'Zoë']);
  await app.button('Undo deleting Bo').tap();
  await app.saved();
  await page.reload();
  await expect(names).toHaveText(['Al', 'Zoë', 'Bo']);
  await expect(app.button('Zoë')).toHaveAttribute('aria-pressed', 'true');

  await test.step('each has their own game and settings, two taps away', async () => {
    await app.open('pegs');
    await makeAMove(app, 'pegs');
    await app.setOption('Look', 'Night');
    for (const [name, pegs, theme] of [
      ['Bo', '32', 'day'],
      ['Zoë', '31', 'night'],
    ]) {
      await app.act(name);
      await expect(app.readout('Pegs')).toHaveText(pegs);
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    }
  });
});

test(
  'help is marked and can be filtered out; a game left for a new one is taken up again',
  DETAIL,
  async ({ app, page }) => {
    await app.open('pegs', LINE);
    await tapCells(app, 'a1 c1');
    await app.button('Undo').tap();
    await tapCells(app, ENDINGS[3]);
    await expect(app.result).toContainText('with undo');
    await addPlayer(app, 'Bo');
    await finishPegs(app, 2);
    await app.goto('');
    await switchTo(app, 'Player 1');
    await app.open('pegs');
    await app.act('New game');
    await app.settled();
    await expect(app.readout('Pegs')).toHaveText('32');
    await tapCells(app, 'd2 d4');

    await test.step('slips on Restart and New game are a tap from mended', async () => {
      for (const slips of [['Restart'], ['New game', 'New game']]) {
        for (const slip of slips) {
          await app.act(slip);
          await app.settled();
          await expect(app.readout('Pegs')).toHaveText('32');
        }
        await app.button('Go back to it').tap();
        await expect(app.readout('Pegs')).toHaveText('31');
      }
    });

    await app.act('New game');
    await expect(app.readout('Pegs')).toHaveText('32');
    await app.goto('stats');
    const leaders = page.getByRole('list', { name: 'Leaderboard' }).getByRole('listitem');
    await expect(leaders).toHaveText([/Player 1.*with undo/, /Bo/]);
    await page.getByRole('switch').check();
    await expect(leaders).toHaveText([/Bo/]);
    await app.goto('history');
    await expect(page.getByRole('listitem')).toHaveText([/Unfinished.*31 left/, /Pegs left: 1/]);
    await app.button('Continue').tap();
    await app.saved();
    await page.reload();
    await expect(app.readout('Pegs')).toHaveText('31');
  },
);
