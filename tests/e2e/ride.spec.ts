import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { tapCells } from './support/moves';
import { launchAtHome, newProfile } from './support/profile';
import { secondPhoneFrom } from './support/second-phone';
import { serve } from './support/server';
import { playOnShow, winStop } from './support/stops';
import { DETAIL, expect, test } from './support/test';

const link = ({ page }, name) => page.getByRole('link', { name });
const title = ({ page }) => page.getByRole('heading', { level: 1 });
const openLengths = ({ page }) => page.getByRole('button', { name: /^Length of ride/ }).tap();

/** Wins the stop on show as if it had taken this long, and rides on. */
async function winIn(app, seconds) {
  const { id } = await playOnShow(app);
  await winStop(app);
  await app.page.clock.setSystemTime((await app.page.evaluate(() => Date.now())) + 1000 * seconds);
  await app.button('Ride on').tap();
  await app.page.waitForFunction(
    (left) => location.hash.includes('postcard') || (history.state.play ?? left) !== left,
    id,
  );
  await app.idle();
}

test('offline, a ride goes through a restart to its postcard, which a backup takes to a second phone', async ({
  browser,
  site,
}) => {
  test.slow();
  const profile = newProfile();
  const own = await serve();
  const first = await launchAtHome(profile, own.url, true);
  await own.stop();
  await first.app.allowMotion();
  await openLengths(first.app);
  await first.app.button('5 min').tap();
  await expect(title(first.app)).toHaveText('Same Game');
  await winStop(first.app);
  await first.app.button('Ride on').tap();
  await expect(title(first.app)).toHaveText('Blocks');
  await first.app.act('Skip');
  await expect(title(first.app)).toHaveText('Pegs');
  const left = await playOnShow(first.app);
  await first.context.close();

  const { app, context } = await launchAtHome(profile, own.url, true);
  await app.allowMotion();
  await link(app, /^Back to your ride/).tap();
  expect((await playOnShow(app)).id).toBe(left.id);
  let puzzles = 1;
  for (; app.page.url().includes('#/ride'); puzzles++) await winIn(app, 100);
  await expect(app.page.getByRole('heading', { name: 'You have arrived' })).toBeVisible();
  await expect(app.status).toHaveText(new RegExp(`^${puzzles} puzzles in [456] minutes`));
  const place = await app.page.locator('figcaption strong').textContent();
  const [picture] = await Promise.all([app.page.waitForEvent('download'), app.button('Send postcard').tap()]);
  const { width, data } = PNG.sync.read(readFileSync(await picture.path()));
  expect([width, new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size > 500]).toEqual([
    1080,
    true,
  ]);
  await app.button('Done').tap();
  await expect(link(app, /^Take a ride/)).toHaveAttribute('href', '#/ride?minutes=5');

  const second = await secondPhoneFrom(app, browser, site.url);
  await second.goto('passport');
  await expect(second.readout('Stars')).toHaveText(String(3 * puzzles));
  await link(second, `Postcard from ${place}`).tap();
  await second.button('Play it in Fifteen').tap();
  await second.settled();
  await expect(title(second)).toHaveText('Fifteen');
  await Promise.all([context.close(), second.page.close()]);
});

test(
  'a puzzle stays in its ride through Restart, Review and Back, and a game can be left out',
  DETAIL,
  async ({ app, page }) => {
    await app.open('ride?minutes=14');
    for (const [game, next] of [
      ['Same Game', 'Blocks'],
      ['Blocks', 'Pegs'],
    ]) {
      await page.getByRole('button', { name: 'Mode: Your ride' }).tap();
      await app.sheet.getByRole('checkbox', { name: game }).tap();
      await expect(title(app)).toHaveText(next);
    }
    await app.settled();
    await tapCells(app, 'a2 c2');
    await app.act('Restart');
    await expect(app.readout('Pegs')).toHaveText('3');
    await app.button('Hint').tap();
    await page.locator('[data-hint]').waitFor();
    await tapCells(app, 'a2 c2 c3 c1');
    await app.button('Review').tap();
    await app.button('Back').tap();
    await page.reload();
    await expect(app.result.getByRole('img', { name: '1 star' })).toBeVisible();
    await app.button('Ride on').dblclick();
    await expect(title(app)).toHaveText('Fifteen');
    await page.getByRole('button', { name: 'Mode: Your ride' }).tap();
    await app.button('Get off here').tap();
    await expect(app.status).toContainText('1 puzzle in');
    await page.reload();
    await app.button('Home').tap();
    await openLengths(app);
    await expect(app.sheet.getByRole('checkbox', { checked: true })).toHaveCount(3);
  },
);

test(
  'a length that is no length is refused with its cause, and one that is typed is remembered',
  DETAIL,
  async ({ app }) => {
    await app.goto('ride?minutes=soon');
    await expect(app.alert).toContainText('from 1 to 180');
    await app.button('Home').tap();
    await openLengths(app);
    const minutes = app.sheet.getByRole('textbox', { name: 'Other minutes' });
    await minutes.fill('0');
    await app.button('Set off').tap();
    await expect(app.alert).toContainText('from 1 to 180');
    await minutes.fill('１４分');
    await app.button('Set off').tap();
    await app.settled();
    await app.button('Home').tap();
    await expect(app.button('Length of ride: 14 min')).toBeVisible();
  },
);
