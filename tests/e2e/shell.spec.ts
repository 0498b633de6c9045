import { GAME_IDS, makeAMove } from './support/moves';
import { DETAIL, expect, sweepUnless, test } from './support/test';

const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
];

/** Runs in the page: whatever is cut off, scrolls or is too small for a thumb. */
function layoutFaults({ top = 0, bottom = 0 }) {
  const board = document.querySelector('[role=grid], [role=img][aria-label^=Board]');
  const actions = [...document.querySelectorAll('main button:not([data-cell])')];
  const isOutside = (box) =>
    box.left < -0.5 || box.top < top - 0.5 || box.right > innerWidth + 0.5 || box.bottom > innerHeight - bottom + 0.5;
  const name = (element) => element.getAttribute('aria-label')?.slice(0, 20) ?? element.textContent;
  const { width, height } = board.getBoundingClientRect();
  return [
    ...[board, ...actions]
      .filter((element) => isOutside(element.getBoundingClientRect()))
      .map((element) => `${name(element)} is cut off`),
    ...actions
      .filter((action) => Math.min(action.offsetWidth, action.offsetHeight) < 44)
      .map((action) => `${name(action)} is small`),
    ...[document.documentElement, document.querySelector('main')]
      .filter((box) => box.scrollHeight > box.clientHeight + 1)
      .map(() => 'it scrolls'),
    ...(Math.max(width / innerWidth, height / innerHeight) < 0.55 ? ['the board is small'] : []),
  ];
}

for (const game of GAME_IDS) {
  test(
    `${game} fits every screen and clears the notch, and turning loses nothing`,
    sweepUnless(game === 'blocks'),
    async ({ app, page }) => {
      await app.open(game);
      await makeAMove(app, game);
      const left = await app.onShow();
      for (const [width, height] of SCREENS) {
        const insets = height === 844 ? { top: 47, bottom: 34 } : {};
        await app.hand.session.send('Emulation.setSafeAreaInsetsOverride', { insets });
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(layoutFaults, insets), `${game} at ${width} × ${height}`).toEqual([]);
      }
      expect(await app.onShow()).toEqual(left);
    },
  );
}

test('on a desktop the controls stand by the board, beside the player’s best; a result shows its par', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 900 });
  await app.open('fifteen', '1 2/0 3');
  const board = await app.board.boundingBox();
  const undo = await app.button('Undo').boundingBox();
  expect(undo.x - board.x - board.width).toBeLessThan(120);
  await expect(app.readout('Par')).toHaveText('1');
  await app.hand.tap(app.cell('b2'));
  await expect(app.result).toContainText('Moves 1 Par 1');
  await app.act('Restart');
  await expect(page.getByRole('region', { name: 'Your best here' }).locator('strong')).toHaveText(['1']);
});

test('Back closes a sheet before it leaves a game; left-handed mirrors the bar; play never scrolls or zooms', async ({
  app,
  page,
}) => {
  await app.goto('');
  await page.getByRole('link', { name: /^Pegs/ }).tap();
  await app.act('Help');
  await expect(app.sheet).toContainText('How to play');
  await page.goBack();
  await expect(app.sheet).toHaveCount(0);
  const moreAt = async () => (await app.button('More').boundingBox()).x;
  expect(await moreAt()).toBeGreaterThan(280);
  await app.setOption('Hand', 'Left');
  expect(await moreAt()).toBeLessThan(30);

  await app.hand.drag({ x: 200, y: 130 }, { x: 200, y: 700 });
  await app.hand.press({ x: 180, y: 400 });
  await app.hand.press({ x: 220, y: 440 }, 1);
  await app.hand.moveBy(120, 200, { id: 1 });
  await app.hand.cancel();
  expect(await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())])).toEqual([0, 1, '']);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Window Seat' })).toBeVisible();
});

for (const games of [['jewels'], GAME_IDS]) {
  test(
    `while nothing moves in ${games.join(', ')} there is no animation frame, and no timer but a visible clock’s`,
    sweepUnless(games !== GAME_IDS),
    async ({ app, page }) => {
      await app.allowMotion();
      await page.addInitScript(() => {
        window.woken = 0;
        for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
          const schedule = window[name].bind(window);
          window[name] = (act, ...rest) => schedule((...given) => ++window.woken && act(...given), ...rest);
        }
      });
      const activity = () =>
        page.evaluate(
          () => window.woken + document.getAnimations().filter(({ playState }) => playState === 'running').length * 100,
        );
      for (const game of games) {
        await app.open(game);
        await makeAMove(app, game);
        const allowed = game === 'pegs' || game === 'fifteen' ? 2 : 0;
        await expect(async () => {
          await page.evaluate(() => (window.woken = 0));
          await page.waitForTimeout(1100);
          expect(await activity(), game).toBeLessThanOrEqual(allowed);
        }).toPass({ timeout: 8000, intervals: [0] });
      }
    },
  );
}

test(
  'hiding pauses a timed game, which kept the screen awake; sound waits to be asked for',
  DETAIL,
  async ({ app, page }) => {
    await page.addInitScript(() => {
      window.calls = [];
      navigator.wakeLock.request = async () =>
        window.calls.push('awake') && { release: async () => window.calls.push('asleep') };
      navigator.vibrate = () => window.calls.push('buzz');
      AudioBufferSourceNode.prototype.start = () => window.calls.push('tone');
    });
    const calls = () => page.evaluate(() => [...new Set(window.calls)]);
    await app.open('blocks');
    await app.button('Start').tap();
    await expect.poll(calls).toEqual(['awake']);
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect(app.button('Resume')).toBeVisible();
    await expect.poll(calls).toEqual(['awake', 'asleep']);
    await page.evaluate(() => delete document.hidden);
    await app.open('pegs');
    await app.laterPartLoaded();
    await makeAMove(app, 'pegs');
    expect(await calls()).toEqual(['awake', 'asleep', 'buzz']);
    await app.setOption('Sound', true);
    await makeAMove(app, 'pegs');
    await expect.poll(calls).toContain('tone');
  },
);

test.describe('in Safari on an iPhone', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1',
  });

  test('home says how to install, and warns once that data may be erased', async ({ app, page }) => {
    await app.open('pegs');
    await makeAMove(app, 'pegs');
    await app.goto('');
    await expect(page.getByText('Safari may erase')).toBeVisible();
    await app.button('Got it').tap();
    await app.saved();
    await page.reload();
    await expect(page.getByRole('link', { name: /^Continue/ })).toBeVisible();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await expect(page.getByText('Safari may erase')).toHaveCount(0);
  });
});

test('Install is offered when the browser allows it, and the content security policy is on', async ({ app, page }) => {
  await app.goto('');
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'none'; script-src 'self'( 'sha256-[\w+/=]+')*;/,
  );
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) })),
  );
  await app.button('Install').tap();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});
