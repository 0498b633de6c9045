import { readFileSync } from 'node:fs';
import { App } from './support/app';
import { shellOptions } from './support/browser';
import { dumpDatabase, putRows, stallSaving } from './support/database';
import { survivesKills } from './support/kills';
import { addPlayer, makeAMove, tapCells } from './support/moves';
import { launchShellOn, newProfile } from './support/profile';
import { expect, test } from './support/test';

async function expectPegsAfterReload(app, pegs) {
  await app.page.reload();
  await expect(app.readout('Pegs')).toHaveText(pegs);
}

test('killing the browser loses no completed save', async ({ site }) => {
  expect(await survivesKills(site.url, 2, shellOptions)).toBeGreaterThan(1);
});

test('a reload keeps a move made that instant, and the clock', async ({ app }) => {
  await app.open('pegs');
  await tapCells(app, 'd2 d4');
  await expect(app.readout('Time')).toHaveText('0:01');
  const reloaded = app.page.waitForEvent('load');
  await app.page.evaluate(() => {
    for (const cell of ['b3', 'd3']) document.querySelector(`[aria-label^="${cell},"]`).click();
    location.reload();
  });
  await reloaded;
  await expect(app.readout('Pegs')).toHaveText('30');
  await expect(app.readout('Time')).not.toHaveText('0:00');
});

test('a reload keeps the choice of game and player that the database had yet to take', async ({ app, page }) => {
  await app.open('pegs');
  await tapCells(app, 'd2 d4');
  await app.saved();
  await stallSaving(page);
  await app.act('New game');
  await expect(app.readout('Pegs')).toHaveText('32');
  await tapCells(app, 'd2 d4 b3 d3');
  await expectPegsAfterReload(app, '30');

  await app.goto('history');
  const older = page.getByRole('listitem').filter({ hasText: '31 left' }).getByRole('button', { name: 'Continue' });
  await older.waitFor();
  await stallSaving(page);
  await Promise.all([page.waitForEvent('load'), older.evaluate((button) => [button.click(), location.reload()])]);
  await expect(app.readout('Pegs')).toHaveText('31');

  await stallSaving(page);
  await addPlayer(app, 'Bo');
  await page.reload();
  await expect(app.button('Bo')).toHaveAttribute('aria-pressed', 'true');
});

test('on a full disk, play goes on, the player is told, and saving catches up', async ({ site }) => {
  const { app, context } = await launchShellOn(newProfile(), site.url, { serviceWorkers: 'block' });
  const quota = (quotaSize?) =>
    app.hand.session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize });
  await quota(1);
  await app.open('pegs');
  await expect(app.alert).toContainText('storage is full');
  await tapCells(app, 'd2 d4 b3 d3');
  await app.open('fifteen');
  await app.open('pegs');
  await expect(app.readout('Pegs')).toHaveText('30');
  await quota();
  await expect(app.alert).toHaveCount(0, { timeout: 45_000 });
  await expectPegsAfterReload(app, '30');
  await context.close();
});

/** Runs in the page: fills the cache of tables until the disk takes no more. */
async function fillWithTables() {
  const opening = indexedDB.open('window-seat-tables');
  opening.onupgradeneeded = () => opening.result.createObjectStore('tables');
  await new Promise((opened) => (opening.onsuccess = opened));
  for (let size = 65_536, count = 0; size > 8; count++) {
    const tx = opening.result.transaction('tables', 'readwrite');
    tx.objectStore('tables').put(crypto.getRandomValues(new Uint8Array(size)), count);
    if (!(await new Promise((ended) => Object.assign(tx, { oncomplete: ended, onabort: () => ended(false) }))))
      size /= 4;
  }
  opening.result.close();
}

test('a disk that is full of tables gives them up for a game', async ({ site }) => {
  const { app, context } = await launchShellOn(newProfile(), site.url, { serviceWorkers: 'block' });
  const origin = new URL(site.url).origin;
  await app.hand.session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 });
  await app.open('pegs', 'xxoxoxo');
  await app.saved();
  await app.page.evaluate(fillWithTables);
  await tapCells(app, 'a1 c1');
  await app.saved();
  expect(await app.page.evaluate(() => indexedDB.databases())).toMatchObject([{ name: 'window-seat' }]);
  await expect(app.alert).toHaveCount(0);
  await context.close();
});

test('with storage denied, or its connection dropped, the same holds', async ({ app, page }) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...given) => {
      if (!sessionStorage.allowed) throw new DOMException('Denied', 'SecurityError');
      const request = open(...given);
      request.addEventListener('success', () => (window.connection = request.result));
      return request;
    };
  });
  await app.open('pegs');
  await tapCells(app, 'd2 d4');
  await expect(app.alert).toContainText('Not saved');
  await page.evaluate(() => (sessionStorage.allowed = 'yes'));
  await makeAMove(app, 'pegs');
  await expect(app.alert).toHaveCount(0);
  await page.evaluate(() => window.connection.close());
  await makeAMove(app, 'pegs');
  await expectPegsAfterReload(app, '29');
});

test('storage that answers late brings the real players back', async ({ app, page }) => {
  await addPlayer(app, 'Bo');
  await app.saved();
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = () => {
      indexedDB.open = open;
      throw new DOMException('Not yet', 'SecurityError');
    };
  });
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveText(['Player 1', 'Bo']);
  await expect(app.button('Bo')).toHaveAttribute('aria-pressed', 'true');
});

test('two tabs follow each other, overwrite nothing, and count a play once', async ({ app, context, site }) => {
  await app.open('pegs', 'xxoxoxo');
  const other = await App.on(await context.newPage(), site.url);
  await other.open('pegs');
  await tapCells(app, 'a1 c1');
  await expect(other.readout('Pegs')).toHaveText('3');

  await test.step('even when one has not heard of the other’s move', async () => {
    const deaf = await App.on(await context.newPage(), site.url);
    await deaf.page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
    await deaf.open('pegs');
    await tapCells(other, 'c1 e1 g1');
    await expect(app.readout('Pegs')).toHaveText('1');
    await tapCells(deaf, 'd1 b1');
    await expect(deaf.alert).toContainText('kept in History');
    await expect(deaf.readout('Pegs')).toHaveText('1');
    await deaf.saved();
  });

  await app.goto('history');
  await expect(app.page.getByRole('listitem')).toHaveText([/Pegs left: 2/, /Pegs left: 1/]);
  await app.goto('stats');
  await expect(app.page.getByRole('row', { name: /Player 1/ }).getByRole('cell')).toHaveText(['1', '3', '3']);
});

test('a damaged record is reported, kept and exported, and blocks nothing', async ({ app, page }) => {
  for (const game of ['pegs', 'fifteen']) {
    await app.open(game);
    await makeAMove(app, game);
  }
  await app.goto('');
  await app.saved();
  const { plays, players } = (await dumpDatabase(page)).stores;
  const [pegs, fifteen] = ['pegs', 'fifteen'].map((game) => plays.find(([, play]) => play.game === game)[1]);
  await putRows(page, {
    chunks: [[[pegs.id, 0], '0:z9-z7']],
    plays: [
      [fifteen.id, { ...fifteen, score: null }],
      ['junk', { id: 'junk' }],
    ],
    players: [[players[0][0], { ...players[0][1], settings: 7 }]],
  });
  await page.reload();
  await app.open('pegs');
  await expect(app.alert).toContainText('Move 1, “z9-z7”, is illegal');
  await makeAMove(app, 'pegs');
  await app.open('fifteen');
  await expect(app.alert).toContainText('score');
  await app.goto('history');
  await expect(page.getByText('It is kept')).toHaveCount(2);
  await app.goto('settings');
  // The last move was tapped where this button now stands, so the guard against second taps may still be up.
  await expect(app.readout('Space used')).toContainText('MB');
  await expect(page.locator('.tap-shield')).toBeHidden();
  const download = page.waitForEvent('download');
  await app.button('Export backup').tap();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/(?=.*0:z9-z7)(?=.*"junk")/s);
});

test('a view that throws loses no move, and blocks no other game', async ({ app, page }) => {
  await app.allowMotion();
  await app.open('pegs');
  await page.locator('.panorama').waitFor();
  await page.evaluate(() => {
    const working = Object.getOwnPropertyDescriptor(Element.prototype, 'animate');
    Element.prototype.animate = () => {
      Object.defineProperty(Element.prototype, 'animate', working);
      throw new Error('broken view');
    };
  });
  await tapCells(app, 'd2 d4');
  await expect(app.alert).toContainText('broken view');
  await app.button('New game').tap();
  await expect(app.readout('Pegs')).toHaveText('32');
  await app.button('Home').tap();
  await page.getByRole('link', { name: /^Blocks/ }).tap();
  await app.settled();
  await app.saved();
  await app.goto('history');
  await page.reload();
  await app.button('Continue').tap();
  await expect(app.readout('Pegs')).toHaveText('31');
});
