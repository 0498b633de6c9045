import { execFileSync } from 'node:child_process';
import { App } from './support/app';
import { GAME_IDS, makeAMove, tapCells } from './support/moves';
import { launchOn, launchShellOn, newProfile, readyOffline } from './support/profile';
import { serve } from './support/server';
import { expect, test } from './support/test';

const NEXT_BUILD = '.cache/next-build';

test('after one visit, under a sub-path, all five games resume and are coached with no server', async () => {
  test.slow();
  const profile = newProfile();
  const site = await serve('.');
  const url = `${site.url}dist/`;
  const left = {};
  const origins = new Set();

  const first = await launchOn(profile, url);
  first.context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await first.app.open('pegs');
  await readyOffline(first.app);
  const { installabilityErrors } = await first.app.hand.session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors).toEqual([]);
  for (const game of GAME_IDS) {
    await first.app.open(game);
    const dealt = await first.app.onShow();
    await makeAMove(first.app, game);
    left[game] = await first.app.onShow();
    expect(left[game]).not.toEqual(dealt);
  }
  await first.context.close();
  await site.stop();
  expect([...origins]).toEqual([new URL(url).origin]);

  const { app, context } = await launchOn(profile, `${url}?fbclid=1`);
  await readyOffline(app);
  await expect(app.page.getByRole('link', { name: /^Continue Jewels/ })).toBeVisible();
  for (const game of GAME_IDS) {
    await app.open(game);
    expect(await app.onShow(), game).toEqual(left[game]);
    await expect(app.button('Resume')).toHaveCount(game === 'blocks' || game === 'jewels' ? 1 : 0);
    // A hint waits for any cascade that the pause cut short.
    if (game === 'jewels') await app.button('Resume').tap();
    await app.act('Hint');
    await expect(app.page.locator('[data-hint]'), game).toHaveText(/\w+.* .*\w/);
    await makeAMove(app, game);
    expect(await app.onShow(), game).not.toEqual(left[game]);
  }

  await test.step('undo reaches back before the restart', async () => {
    await app.open('pegs');
    await app.button('Undo').tap();
    await app.button('Undo').tap();
    await expect(app.readout('Pegs')).toHaveText('32');
  });

  await test.step('a lost game of Pegs is reviewed', async () => {
    await tapCells(app, 'd2 d4 d5 d3 b4 d4 e4 c4 g4 e4 d7 d5');
    await expect(app.result).toContainText('26 pegs left');
    await app.button('Review').tap();
    await app.button('Whole game').tap({ timeout: 60_000 });
    await expect(app.page.getByText(/· (exact|an estimate)/)).toBeVisible({ timeout: 60_000 });
    await app.button('Close').tap();
    await expect(app.page.locator('.stage-status')).toContainText(/no peg can move.*The jump is d7 to d5/);
    await app.button('Show answer').tap();
    await app.caughtUp();
    const [, from, to] = /([a-g][1-7]) to ([a-g][1-7])/.exec(await app.status.innerText());
    await tapCells(app, `${from} ${to}`);
    await expect(app.status).toContainText('You can still win');
  });
  await context.close();
});

test('a wiped cache refills; an update waits, survives being cut off, and keeps the games of two tabs', async () => {
  test.slow();
  execFileSync('npx', ['vite', 'build', '--logLevel', 'silent'], {
    env: { ...process.env, WINDOW_SEAT_OUT: NEXT_BUILD, WINDOW_SEAT_SALT: 'next' },
  });
  const site = await serve();
  const { app, context } = await launchShellOn(newProfile(), site.url);
  const { page } = app;
  const buildOf = (tab) => tab.locator('script[type=module]').getAttribute('src');
  const lookForUpdate = () =>
    page.evaluate(() => navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {}));
  const goOffline = () => (site.intercept = (request) => request.destroy());
  await readyOffline(app);
  const oldBuild = await buildOf(page);

  await test.step('a wiped cache is not called ready until it has refilled', async () => {
    goOffline();
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect(page.getByText('Not all downloaded')).toBeVisible();
    site.intercept = () => false;
    await page.reload();
    await readyOffline(app);
  });

  await test.step('an update cut off halfway, by a host that answers with a page, leaves the old version whole', async () => {
    let served = 0;
    site.folder = NEXT_BUILD;
    site.intercept = ({ url }, response) =>
      url.startsWith('/assets/') && ++served > 2 && response.end('<!doctype html>');
    await lookForUpdate();
    await expect
      .poll(() =>
        page.evaluate(() => navigator.serviceWorker.ready.then(({ installing, waiting }) => !installing && !waiting)),
      )
      .toBe(true);
    expect(served).toBeGreaterThan(2);
    goOffline();
    await app.goto('pegs');
    await page.reload();
    await app.settled();
    await makeAMove(app, 'pegs');
    expect(await buildOf(page)).toBe(oldBuild);
  });

  const other = await App.on(await context.newPage(), site.url);
  await other.open('samegame');
  await makeAMove(other, 'samegame');
  const left = [await app.onShow(), await other.onShow()];

  await test.step('a whole update is offered between games, and reloads no game', async () => {
    site.intercept = () => false;
    await lookForUpdate();
    await other.goto('');
    await other.button('Update the app').tap();
    await expect.poll(() => buildOf(other.page).catch(() => oldBuild)).not.toBe(oldBuild);
    await page.bringToFront();
    expect(await buildOf(page)).toBe(oldBuild);
    goOffline();
    await app.button('Hint').tap();
    await expect(page.locator('[data-hint]')).toBeVisible();
    await app.button('Home').tap();
    await expect.poll(() => buildOf(page).catch(() => oldBuild)).not.toBe(oldBuild);
  });

  await app.open('pegs');
  await other.open('samegame');
  expect([await app.onShow(), await other.onShow()]).toEqual(left);

  await test.step('the old build is swept away once no tab can want it', async () => {
    await other.page.close();
    await page.reload();
    await expect.poll(() => page.evaluate((file) => caches.match(file).then(Boolean), oldBuild)).toBe(false);
  });
  await Promise.all([context.close(), site.stop()]);
});
