import { readFileSync } from 'node:fs';
import { launchOptions } from './support/browser';
import { fakeCamera, film } from './support/camera';
import { putRows } from './support/database';
import { GAME_IDS, playOut, shareLink, tapCells } from './support/moves';
import { launchOn, newProfile, readyOffline } from './support/profile';
import { serve } from './support/server';
import { DETAIL, expect, SWEEP, sweepUnless, test } from './support/test';

async function phoneWithCamera({ url }, options = {}) {
  const profile = newProfile();
  const { camera, flags } = fakeCamera(profile);
  const phone = await launchOn(profile, url, { args: [...launchOptions.args, ...flags], ...options });
  return { ...phone, camera };
}

async function solveFifteen(app) {
  while (await app.isInPlay()) {
    const before = await app.labels();
    await app.button('Hint').dispatchEvent('click');
    await app.page.locator('[data-hint]').waitFor();
    await app.caughtUp();
    await app.cell(/\b[a-f]\d\b/.exec(await app.status.innerText())[0]).dispatchEvent('click');
    await expect.poll(() => app.labels()).not.toEqual(before);
    await app.caughtUp();
  }
}

async function playMatch(app) {
  await app.page.getByLabel('six digits').fill('204 817');
  await app.button('Join').tap();
  await app.page.getByRole('switch', { name: 'All five games' }).check();
  await app.button('Play Same Game').tap();
  await app.page.clock.install();
  for (const game of GAME_IDS) {
    await app.page.waitForURL(`**/204817/${game}`);
    await expect(app.status).toContainText('Match 204817');
    await (game === 'fifteen' ? solveFifteen(app) : playOut(app, game));
    await app.button(game === GAME_IDS.at(-1) ? 'Scorecard' : 'Next game').tap();
  }
}

test('a match is played from a typed code, through every game, to its scorecard', async ({ app, page }) => {
  await app.goto('together');
  await playMatch(app);
  const card = page.getByRole('table', { name: 'Scorecard' });
  for (const game of ['Same Game', 'Blocks', 'Pegs', 'Fifteen', 'Jewels']) await expect(card).toContainText(game);
  expect(await shareLink(app)).toContain(app.url);
});

test(
  'with no server, two phones play a match from a typed code, scan each other, and show one scorecard',
  SWEEP,
  async () => {
    test.slow();
    const site = await serve();
    const phones = await Promise.all(
      ['Ann', 'Bo'].map(async (name) => {
        const phone = await phoneWithCamera(site);
        await readyOffline(phone.app);
        await phone.app.page.getByRole('link', { name: 'Play a friend', exact: true }).tap();
        return { ...phone, name };
      }),
    );
    await site.stop();
    await Promise.all(
      phones.map(async ({ app, name }, index) => {
        await playMatch(app);
        await app.button('Share').tap();
        const link = app.page.getByRole('textbox', { name: 'Link' });
        const unnamed = await link.inputValue();
        await app.page.getByLabel('Your name').fill(name);
        await app.button('Save').tap();
        await expect(link).not.toHaveValue(unnamed);
        await film(app, phones[1 - index].camera);
        await app.closeSheet();
      }),
    );
    const cards = [];
    for (const { app } of phones) {
      await app.button('Scan').tap();
      const card = app.page.getByRole('table', { name: 'Scorecard' });
      await expect(card).toContainText('Games won', { timeout: 30_000 });
      await expect(app.page.getByRole('region', { name: 'Head to head' })).toContainText(/(Ann \d–\d Bo|Bo \d–\d Ann)/);
      cards.push(await card.innerText());
    }
    expect([cards[0], cards[0].includes('–')]).toEqual([cards[1], false]);
    await Promise.all(phones.map(({ context }) => context.close()));
  },
);

test('a long game is shown as several codes in turn, and scanned whole', DETAIL, async ({ site }) => {
  const { app, context, camera } = await phoneWithCamera(site, { serviceWorkers: 'block' });
  const [{ id }] = JSON.parse(readFileSync('tests/fixtures/format-1/links.json')).sort(
    (a, b) => b.code.length - a.code.length,
  );
  await app.goto('');
  await app.idle();
  await app.saved();
  await putRows(app.page, JSON.parse(readFileSync('tests/fixtures/format-1/database.json')).stores);
  await app.page.reload();
  await app.open(`play/${id}`);
  await app.act('Share');
  expect(await film(app, camera)).toBeGreaterThan(1);
  await app.goto('together');
  await app.button('Scan').tap();
  await expect(app.page.getByText('Checked on this device')).toBeVisible({ timeout: 60_000 });
  await context.close();
});

for (const [name, message] of [
  ['NotAllowedError', 'was refused'],
  ['NotFoundError', 'No camera'],
]) {
  test(
    `a camera that gives ${name} is explained, and pasting still works`,
    sweepUnless(name === 'NotAllowedError'),
    async ({ app, page }) => {
      await page.addInitScript(
        (error) => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', error))),
        name,
      );
      await app.open('pegs', 'xxoxoxo');
      await tapCells(app, 'a1 c1 d1 b1');
      await app.act('Share');
      const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
      await app.goto('together');
      await app.button('Scan').tap();
      await expect(app.alert).toContainText(message);
      await app.sheet.getByRole('button', { name: 'Paste a link' }).tap();
      await app.sheet.getByRole('textbox').fill(link);
      await app.button('Open').tap();
      await expect(page.getByRole('heading', { name: 'Your own game of Pegs' })).toBeVisible();
    },
  );
}

test('one game by default: on one phone it is handed over, won and played again, with no word of scanning', async ({
  app,
  page,
}) => {
  const mentionsNoScanning = () => expect(page.locator('main')).not.toContainText(/scan/i);
  await app.goto('together');
  await app.idle();
  await app.button('New match').tap();
  await page.getByRole('button', { name: 'Jewels', exact: true }).tap();
  await app.button('Play Jewels').tap();
  await app.settled();
  await page.clock.install();
  await playOut(app, 'jewels');
  const score = await app.readout('Score').innerText();
  await app.button('Scorecard').tap();
  await expect(page.getByRole('table', { name: 'Scorecard' }).getByRole('rowheader')).toHaveCount(1);
  await mentionsNoScanning();
  await app.button('Hand over').tap();
  await app.sheet.getByRole('textbox').fill('Bo');
  await app.sheet.getByRole('button', { name: 'Hand over' }).tap();
  await expect(app.readout('Player 1')).toHaveText(score);
  await expect(app.readout('Target')).toHaveCount(0);
  await playOut(app, 'jewels');
  await app.button('Scorecard').tap();
  await expect(page.getByRole('heading', { name: /wins|A draw/ })).toBeVisible();
  await mentionsNoScanning();
  const finished = page.url();
  await app.button('Rematch').tap();
  await expect(app.button('Play Jewels')).toBeVisible();
  expect(page.url()).not.toBe(finished);
});
