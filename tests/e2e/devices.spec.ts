import { readFileSync } from 'node:fs';
import { makeAMove, shareLink, tapCells } from './support/moves';
import { launchShellOn, newProfile } from './support/profile';
import { scan } from './support/qr';
import { serve } from './support/server';
import { DETAIL, expect, SWEEP, test } from './support/test';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1';

/** Runs in the page: how many pixels of the board's canvases have been painted. */
function paintedPixels() {
  return [...document.querySelectorAll('.stage-host canvas')].reduce((sum, canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return sum + data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length;
  }, 0);
}

/** Runs in the page: what the browser does to every 2D canvas, seen or not, when its graphics process dies. */
function watchCanvases() {
  const contexts = new Set();
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (...given) {
    const context = getContext.apply(this, given);
    contexts.add(context);
    return context;
  };
  window.loseGraphics = () => {
    for (const context of contexts) context.reset();
    for (const type of ['contextlost', 'contextrestored']) {
      for (const { canvas } of Array.from(contexts)) canvas.dispatchEvent(new Event(type));
    }
  };
}

test(
  'every canvas is painted again after the graphics process is lost, and Blocks stops meanwhile',
  DETAIL,
  async ({ app, page }) => {
    await page.addInitScript(watchCanvases);
    for (const game of ['samegame', 'jewels', 'blocks']) {
      await app.open(game);
      if (game === 'blocks') await app.button('Start').tap();
      await page.waitForTimeout(1200);
      const before = await page.evaluate(paintedPixels);
      expect(await page.evaluate(`loseGraphics(), (${paintedPixels.toString()})()`)).toBe(0);
      await expect.poll(() => page.evaluate(paintedPixels), game).toBeGreaterThan(0.5 * before);
    }
    await expect(app.button('Resume')).toBeVisible();
  },
);

test('a timed game pauses on losing focus and on turning the phone', async ({ app, page }) => {
  await app.open('blocks');
  await app.button('Start').tap();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await app.button('Resume').tap();
  await expect(page.locator('.gate')).toHaveCount(0);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(app.button('Resume')).toBeVisible();
});

/** Runs in the page. As documented: only some types may be shared, and only soon after a tap. */
function pretendShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    if (window.isStale || files.some(({ name }) => name.endsWith('.json')))
      throw new DOMException('', 'NotAllowedError');
    window.shared = await files[0].text();
  };
}

test('a backup reaches Android’s share sheet', async ({ app, page }) => {
  await page.addInitScript(pretendShareSheet);
  await app.goto('settings');
  await app.button('Export backup').tap();
  await expect(app.status).toContainText('Backup exported');
  expect(JSON.parse(await page.evaluate(() => window.shared)).app).toBe('window-seat');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: IPHONE });

  test('a backup that the share sheet refused is not called exported, and a fresh tap saves it', async ({
    app,
    page,
  }) => {
    await page.addInitScript(pretendShareSheet);
    await app.goto('settings');
    await page.evaluate(() => (window.isStale = true));
    await app.button('Export backup').tap();
    await expect(app.status).toContainText('not been saved yet');
    await expect(app.readout('Last backup')).toHaveText('Never');
    await page.evaluate(() => (window.isStale = false));
    await app.button('Save the file').tap();
    await expect(app.readout('Last backup')).not.toHaveText('Never');
  });

  test('Home says to open the app once with a signal, and a link warns that it is outside the app', async ({
    app,
    page,
  }) => {
    await app.goto('');
    await expect(page.getByText(/open it from there once, with a signal/)).toBeVisible();
    await app.open('pegs');
    await page.goto(await shareLink(app));
    await expect(page.getByRole('note')).toContainText('Paste a link');
  });
});

test('persistence is asked for once there is something to keep, and again on a later visit', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => !(sessionStorage.asked += '!')));
  const asked = () => page.evaluate(() => String(sessionStorage.asked).split('!').length - 1);
  await app.open('pegs', 'xxo');
  expect(await asked()).toBe(0);
  await tapCells(app, 'a1 c1');
  await expect.poll(asked).toBe(1);
  await app.goto('');
  await page.reload();
  await expect.poll(asked).toBe(2);
});

test('the QR code scans under forced dark mode, and sideways', async ({ app, page }) => {
  await app.hand.session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.setViewportSize({ width: 568, height: 320 });
  await app.open('pegs', 'xxoxoxo');
  const link = await shareLink(app);
  await expect(page.getByRole('img', { name: /^QR/ })).toBeInViewport({ ratio: 1 });
  expect(await scan(page)).toBe(link);
});

test('after a first visit that was cut short, a missing part says so, and Home comes to be ready', DETAIL, async () => {
  const site = await serve();
  const { app, context } = await launchShellOn(newProfile(), site.url);
  site.intercept = (request) => /blocks|sw\.js/.test(request.url) && !request.url.endsWith('.svg') && request.destroy();
  await app.goto('blocks');
  await expect(app.alert).toContainText('not been downloaded yet');
  await app.goto('');
  await expect(app.page.getByText('Not all downloaded')).toBeVisible();
  site.intercept = () => false;
  await app.page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(app.page.getByText('Ready offline')).toBeVisible({ timeout: 30_000 });
  await Promise.all([context.close(), site.stop()]);
});

test(
  'a daily keeps its board through a reload after midnight, and Home and the ticket move on',
  SWEEP,
  async ({ app, page }) => {
    await page.clock.install({ time: new Date(2027, 2, 2, 23, 58) });
    await app.open('daily/pegs');
    await makeAMove(app, 'pegs');
    const left = await app.onShow();
    await page.clock.fastForward(5 * 60_000);
    await page.reload();
    await app.settled();
    expect(await app.onShow()).toEqual(left);
    await app.goto('daily');
    await expect(page.getByRole('region', { name: 'Ticket' })).toContainText('Mar 3, 2027');
    await page.clock.fastForward(24 * 3_600_000);
    await expect(page.getByRole('region', { name: 'Ticket' })).toContainText('Mar 4, 2027');
  },
);

test(
  'a photo is asked for when it is chosen, survives a cut-off one, and can be removed',
  DETAIL,
  async ({ app, page }) => {
    const photo = readFileSync('tests/fixtures/player-photo.jpg');
    const fileOf = (buffer) => ({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
    await app.open('fifteen');
    await app.act('Options');
    const picture = app.sheet.getByRole('combobox', { name: 'Picture' });
    const asking = page.waitForEvent('filechooser');
    await app.sheet.getByRole('heading', { name: 'Options' }).tap();
    await picture.selectOption({ label: 'My photo' });
    await (await asking).setFiles(fileOf(photo));
    await expect(picture.locator(':checked')).toHaveText('My photo');
    await page.getByLabel('Choose a photo').setInputFiles(fileOf(photo.subarray(0, photo.length - 200)));
    await expect(app.alert).toContainText('cut off');
    await app.button('Remove the photo').tap();
    await expect(picture.locator(':checked')).not.toHaveText('My photo');
    await expect(app.button('Remove the photo')).toHaveCount(0);
  },
);

test('the editor’s grid and text are one position, which outlasts a reload, and Play says if it can be won', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.goto('setup/pegs');
  const text = page.getByLabel('Position');
  await expect(text).toHaveValue(/finish=d4/);
  await expect(app.button('Play this position')).toBeInViewport({ ratio: 1 });
  await text.fill('x x x x o x o');
  await app.button('hole').tap();
  await app.button('c1, peg').tap();
  await expect(text).toHaveValue('xxoxoxo');
  await app.saved();
  await page.reload();
  await expect(text).toHaveValue('xxoxoxo');
  await app.button('Play this position').tap();
  await expect(app.status).toContainText('This position can be won');
});
