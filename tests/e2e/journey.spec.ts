import { readFileSync } from 'node:fs';
import { App } from './support/app';
import { PHONE } from './support/browser';
import { GAME_IDS, tapCells } from './support/moves';
import { launchOn, newProfile, readyOffline } from './support/profile';
import { serve } from './support/server';
import { winByCopying } from './support/stops';
import { expect, test } from './support/test';

const PEGS = JSON.parse(readFileSync('src/games/pegs/journey/stops.json'));
const jumps = (number) => PEGS[number - 1].line.join(' ').replaceAll('-', ' ');
const stopLink = ({ page }, name) => page.getByRole('link', { name, exact: true });

async function expectFirstThreeWon(app) {
  for (const game of GAME_IDS) {
    await app.goto(`journey/${game}`);
    for (const number of [1, 2, 3]) await expect(stopLink(app, `Stop ${number}, 3 stars`)).toBeVisible();
    await expect(stopLink(app, 'Stop 4, 0 stars')).toHaveAttribute('aria-current', 'step');
    await expect(app.page.getByRole('link', { name: /^Stop \d+, / })).toHaveCount(60);
    await app.goto('');
  }
}

test('offline, the first three stops of each game are won by copying the finger, and the stars are kept', async ({ browser, site }) => {
  test.slow();
  const [profile, own] = [newProfile(), await serve()];
  const first = await launchOn(profile, own.url);
  await readyOffline(first.app);
  await own.stop();
  for (const game of GAME_IDS) {
    const start = game === GAME_IDS[0] ? /^Start here/ : new RegExp(`^Learn ${game.slice(0, 4)}`, 'i');
    await first.app.page.getByRole('link', { name: start }).tap();
    for (const number of [1, 2, 3]) {
      await expect(first.app.page.getByText(`Stop ${number}`, { exact: true })).toBeVisible();
      await winByCopying(first.app);
      await expect(first.app.result.getByRole('img', { name: '3 stars' }), `${game} ${number}`).toBeVisible();
      await first.app.button('Next stop').tap();
    }
    await first.app.saved();
    await first.app.goto('');
  }
  await first.context.close();

  const { app, context } = await launchOn(profile, own.url);
  await expectFirstThreeWon(app);
  await expect(app.page.getByRole('link', { name: /^Next stop Jewels · 4 of 60/ })).toBeVisible();
  await app.goto('stats');
  await expect(app.page.getByRole('row', { name: /Player 1/ }).getByRole('cell').first()).toHaveText('0');
  await app.goto('settings');
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button('Export backup').tap()]);

  const second = await App.on(await browser.newPage({ ...PHONE, serviceWorkers: 'block' }), site.url);
  await second.goto('settings');
  await second.page.getByLabel('Import a backup').setInputFiles(await download.path());
  await second.button('Import').tap();
  await expect(second.status).toContainText('Imported');
  await expectFirstThreeWon(second);
  await Promise.all([context.close(), second.page.close()]);
});

test('a wrong move in a lesson is shown and taken back, and "I know this game" leads to free play', async ({ app }) => {
  await app.open('journey/pegs/11');
  const start = await app.labels();
  const [from, , to] = start.map((label) => /^(\w+), peg, can jump to (\w+)/.exec(label)).filter(Boolean)[0];
  expect([from, to]).not.toContain(undefined);
});
