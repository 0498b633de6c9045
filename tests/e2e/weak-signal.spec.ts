import { launchOptions } from './support/browser';
import { makeAMove, shareLink, tapCells } from './support/moves';
import { launchShellOn, newProfile, readyOffline } from './support/profile';
import { serve } from './support/server';
import { DETAIL, expect, test } from './support/test';

/** As in most browsers, where a failed `import()` stays failed until a reload. */
const REMEMBERS_FAILURES = { args: [...launchOptions.args, '--disable-blink-features=ModuleMapDoNotCacheFailedFetch'] };

/** Fails requests for the files that match, that many times in all. */
function dropping(pattern, times) {
  const drop = ({ url }, response) => pattern.test(url) && drop.left-- > 0 && response.writeHead(503).end();
  return Object.assign(drop, { left: times });
}

for (const [what, pattern, times] of [
  ['one request', /icon-512/, 1],
  ['enough to end the install', /icon-512/, 7],
  ['the worker’s own script', /sw\.js/, 2],
  ['the first words', /\.first\./, 2],
  ['the code of Home', /assets\/home-.*\.js/, 1],
]) {
  test(`the app gets ready offline by itself after dropping ${what}`, times === 7 ? {} : DETAIL, async () => {
    const site = await serve();
    site.intercept = dropping(pattern, times);
    const { app, context } = await launchShellOn(newProfile(), site.url, REMEMBERS_FAILURES);
    await readyOffline(app);
    expect(site.intercept.left).toBeLessThan(0);
    await site.stop();
    await app.open('pegs');
    await makeAMove(app, 'pegs');
    await context.close();
  });
}

test('a coach whose code was dropped answers when it is asked again', DETAIL, async () => {
  const site = await serve();
  const { app, context } = await launchShellOn(newProfile(), site.url, {
    ...REMEMBERS_FAILURES,
    serviceWorkers: 'block',
  });
  await app.open('jewels');
  await app.page.waitForLoadState('networkidle');
  site.intercept = dropping(/assets\/worker-.*\.js/, 1);
  await app.button('Hint').tap();
  await expect(app.alert).toContainText('not been downloaded');
  await app.button('Hint').tap();
  await expect(app.page.locator('[data-hint]')).toBeVisible();
  await Promise.all([context.close(), site.stop()]);
});

test('an update says so, and reloads if the browser puts the switch off', DETAIL, async ({ app, page }) => {
  await page.addInitScript(() => {
    const worker = (state) => ({
      state,
      scriptURL: `${location.origin}/sw.js`,
      addEventListener() {},
      postMessage: (_, ports) => ports?.[0].postMessage(true),
    });
    const registration = Object.assign(new EventTarget(), {
      active: worker('activated'),
      waiting: worker('installed'),
    });
    navigator.serviceWorker.register = async () => registration;
  });
  await app.goto('');
  await app.button('Update the app').tap();
  await expect(app.button('Updating…')).toBeDisabled();
  await page.waitForEvent('load', { timeout: 5000 });
});

test('a saved picture of a code is read by the app’s own reader, whatever the browser’s finds', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.BarcodeDetector = Object.assign(class {}, { getSupportedFormats: async () => ['qr_code'] });
    window.BarcodeDetector.prototype.detect = async () => [];
  });
  const choose = (buffer) =>
    page.getByLabel('Scan a saved picture').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await app.open('pegs', 'xxoxoxo');
  await tapCells(app, 'a1 c1 d1 b1');
  const plain = await page.screenshot();
  await shareLink(app);
  const withCode = await page.screenshot();
  await app.goto('together');
  await app.button('Scan').tap();
  await expect(app.alert).toContainText(/camera/i);
  await choose(plain);
  await expect(app.alert).toContainText('No QR code');
  await choose(withCode);
  await expect(page.getByText('Checked on this device')).toBeVisible();
});

test.describe('in Safari on an iPhone', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1',
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test(
    'a match’s results warn that the installed app lacks them, and their link can be copied',
    DETAIL,
    async ({ app, page }) => {
      await app.open('match/204817/pegs');
      while (await app.isInPlay()) await makeAMove(app, 'pegs');
      await app.button('Scorecard').tap();
      await page.getByRole('table').waitFor();
      await expect(page.getByRole('note')).toHaveCount(0);
      const link = await shareLink(app);
      await page.goto(link);
      await page.waitForURL('**/match/204817');
      await page.reload();
      await expect(page.getByRole('note')).toContainText('opened in the browser');
      await app.button('Copy the link').tap();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    },
  );
});
