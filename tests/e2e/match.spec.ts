import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchOptions } from './support/browser';
import { putRows } from './support/database';
import { GAME_IDS, playOut, shareLink, tapCells } from './support/moves';
import { launchOn, newProfile, readyOffline } from './support/profile';
import { serve } from './support/server';
import { DETAIL, expect, SWEEP, sweepUnless, test } from './support/test';

const SIDE = 600;
const VIDEO_HEAD = `YUV4MPEG2 W${SIDE} H${SIDE} F2:1 Ip A1:1 C420jpeg\n`;

/** Runs in the page: the QR code on show, as one brightness for each pixel of a camera's frame. */
function filmQr(side) {
  const frame = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
  const qr = document.querySelector('.qr');
  const size = qr.width * Math.floor(side / qr.width);
  Object.assign(frame, { imageSmoothingEnabled: false, fillStyle: '#fff' }).fillRect(0, 0, side, side);
  frame.drawImage(qr, 0, 0, size, size);
  const { data } = frame.getImageData(0, 0, side, side);
  return Array.from({ length: side * side }, (_, index) => (data[4 * index] > 127 ? 'x' : ' ')).join('');
}

/** Records every code that a phone shows in turn, as the file that the other's fake camera plays. */
async function film({ page, sheet }, file) {
  await page.locator('.qr').waitFor();
  const count = Number(/takes (\d+) codes/.exec(await sheet.innerText())?.[1] ?? 1);
  const frames = new Set();
  while (frames.size < count) frames.add(await page.evaluate(filmQr, SIDE));
  writeFileSync(file, VIDEO_HEAD);
  for (const frame of frames) {
    const brightness = Buffer.from(frame).map((pixel) => (pixel === 32 ? 30 : 225));
    appendFileSync(file, Buffer.concat([Buffer.from('FRAME\n'), brightness, Buffer.alloc((SIDE * SIDE) / 2, 128)]));
  }
  return count;
}

async function phoneWithCamera({ url }, options = {}) {
  const profile = newProfile();
  const camera = join(profile, 'camera.y4m');
  writeFileSync(camera, VIDEO_HEAD);
  const fake = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${camera}`,
  ];
  const phone = await launchOn(profile, url, { args: [...launchOptions.args, ...fake], ...options });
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
        await phone.app.page.getByRole('link', { name: 'Together', exact: true }).tap();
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
