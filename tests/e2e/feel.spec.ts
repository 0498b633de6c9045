import { makeAMove, tapCells } from './support/moves';
import { stopsOf } from './support/stops';
import { DETAIL, expect, test } from './support/test';

/** A tap on a4 takes sixteen tiles, and leaves two pairs. */
const HUGE_GROUP = '1122/0000/0000/0000/0000';

/** Runs in the page: notes the class of each element that is added to the overlay, and each reel that a counter shows. */
function watchEffects() {
  window.seen = [];
  const note = ({ addedNodes, target }) =>
    window.seen.push(...[...addedNodes].map(({ className }) => className), target.dataset?.reel);
  new MutationObserver((changes) => changes.forEach(note)).observe(document.querySelector('main'), {
    subtree: true,
    childList: true,
    attributeFilter: ['data-reel'],
  });
}

/** Runs in the page. */
function hasParticles() {
  const canvas = document.querySelector('.overlay-effects');
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

async function takeHugeGroup(app) {
  await app.page.locator('.overlay-effects').waitFor({ state: 'attached' });
  await app.page.evaluate(watchEffects);
  await tapCells(app, 'a4');
  await app.caughtUp();
  return () => app.page.evaluate(() => window.seen.filter(Boolean));
}

test('points fly to a score that rolls, whose text is true at once, and a fast player is not held up', async ({
  app,
  page,
}) => {
  await app.allowMotion();
  await app.open('samegame', HUGE_GROUP);
  const seen = await takeHugeGroup(app);
  expect(await app.readout('Score').textContent()).toBe('196');
  await expect
    .poll(seen)
    .toEqual(expect.arrayContaining(['board-float', 'board-flier board-spark', '0\n33\n65\n98\n131\n163\n196']));
  await tapCells(app, 'a5');
  await expect(app.readout('Left')).toHaveText('2');
  await expect(page.locator('[data-reel], .overlay-travellers > *')).toHaveCount(0);
  await expect.poll(() => page.evaluate(hasParticles)).toBe(false);
});

test('Undo takes a move’s effects back with it', DETAIL, async ({ app, page }) => {
  await app.allowMotion();
  await app.open('samegame', HUGE_GROUP);
  await takeHugeGroup(app);
  await page.keyboard.press('Control+z');
  await app.caughtUp();
  expect(await app.readout('Score').textContent()).toBe('0');
  expect(await page.locator('[data-reel], .overlay-travellers > *').count()).toBe(0);
  expect(await page.evaluate(hasParticles)).toBe(false);
});

for (const calm of ['reduced motion', 'Bold and clear']) {
  test(`with ${calm} the points are still shown, and nothing flies or rolls`, DETAIL, async ({ app, page }) => {
    await app.open('samegame', HUGE_GROUP);
    if (calm === 'Bold and clear') {
      await app.setOption(calm, true);
      await app.allowMotion();
    }
    const seen = await takeHugeGroup(app);
    await expect.poll(seen).toContain('board-float');
    expect((await seen()).filter((name) => /flier|\n/.test(name))).toEqual([]);
    expect(await page.evaluate(hasParticles)).toBe(false);
  });
}

test('a stop’s meter follows the play, a hint and a reload', DETAIL, async ({ app, page }) => {
  const meter = page.getByRole('img', { name: /for the third star/ });
  const goalFill = () =>
    meter
      .locator('i')
      .first()
      .evaluate((fill) => Number.parseFloat(fill.style.scale));
  await app.open('journey/pegs/15');
  await expect(meter).toHaveText('≤5≤4');
  await tapCells(app, stopsOf('pegs')[14].line[0].replace('-', ' '));
  await expect.poll(goalFill).toBeCloseTo(1 / 6);
  await app.act('Hint');
  await expect(meter.locator('.lost')).toHaveCount(2);
  await app.saved();
  await page.reload();
  await expect(meter.locator('.lost')).toHaveCount(2);
  expect(await goalFill()).toBeCloseTo(1 / 6);
  await expect(page.locator('.pegs-rim .pegs-marble')).toHaveCount(1);
});

test('a high stack reddens the well, until Undo lowers it', DETAIL, async ({ app, page }) => {
  await app.open('blocks');
  await app.pickMode('Zen');
  await app.button('Start').tap();
  const height = async () =>
    Math.max(...(/(?:\d+, ){9}\d+/.exec(await app.board.getAttribute('aria-label'))?.[0].split(', ') ?? [0]));
  while ((await height()) < 16) {
    await expect(page.locator('.board-danger')).toBeHidden();
    await app.hand.tap(app.button('Drop'));
    await app.caughtUp();
  }
  await expect(page.locator('.board-danger')).toBeVisible();
  await app.act('Undo');
  await expect(page.locator('.board-danger')).toBeHidden();
});

test('a sheet and a screen that are on their way out take no touch', DETAIL, async ({ app, page }) => {
  await app.allowMotion();
  await app.open('pegs');
  await app.button('More').tap();
  await app.closeSheet();
  await makeAMove(app, 'pegs');
  await expect(app.readout('Pegs')).toHaveText('31');
  await expect(page.locator('dialog')).toHaveCount(0);
  await app.button('Home').tap();
  await expect(page.getByRole('heading', { name: 'Window Seat' })).toBeVisible();
  await expect(page.locator('main')).toHaveCount(1);
});

test('a second tap on Close is guarded against while the sheet is still leaving', DETAIL, async ({ app, page }) => {
  await app.allowMotion();
  await app.open('pegs');
  await app.button('More').tap();
  await app.button('Close').tap({ trial: true });
  await app.hand.waitForGuard();
  await app.hand.session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.locator('.tap-shield').evaluate((shield) => {
    new MutationObserver(() => (window.wasRaised ||= !shield.hidden)).observe(shield, { attributes: true });
  });
  await app.hand.tap(app.button('Close'));
  await expect.poll(() => page.evaluate(() => window.wasRaised)).toBe(true);
  await expect(page.locator('.sheet.leaving')).toHaveCount(1);
});
