import { ghostTouches } from './support/stops';
import { DETAIL, expect, test } from './support/test';

/** Does what the ghost does, at its pace. The page's clock is stopped, so the machine's speed makes no flick or drag. */
async function copyGhost({ page, hand }) {
  await page.clock.runFor(1000);
  // The ghost for a new piece is drawn in the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect.poll(() => page.evaluate(ghostTouches)).not.toEqual([]);
  for (const { from, to, rests } of await page.evaluate(ghostTouches)) {
    await hand.press(from);
    if (to) await hand.moveTo(to);
    if (rests) await page.clock.runFor(300);
    await hand.lift();
  }
}

const ghostAt = (page) => page.locator('.ghost').evaluate((ghost) => ghost.style.translate);

test('with no buttons, a lesson shows and names gestures that work in the left hand', DETAIL, async ({ app, page }) => {
  await page.clock.install();
  await app.allowMotion();
  await app.open('journey/blocks/2');
  await app.setOption('On-screen buttons', false);
  await app.setOption('Hand', 'Left');
  await app.setOption('Drag sensitivity', 'High');
  await expect(app.status).toContainText('Tap the right half');
  await app.act('Help');
  await expect(app.sheet).toContainText('They are hidden');
  await app.closeSheet();
  await app.pauseClockAt(await page.evaluate(() => Date.now() + 60_000));
  await copyGhost(app);
  await copyGhost(app);
  await page.clock.resume();
  await expect(app.result).toContainText('Cleared');
});

test('the ghost finger follows a pad when the hand or the layout moves it', DETAIL, async ({ app, page }) => {
  await app.open('journey/blocks/1');
  for (const [label, choice] of [
    ['Hand', 'Left'],
    ['Button layout', 'Corners'],
    ['Button layout', 'Cross'],
  ]) {
    await app.setOption(label, choice);
    const { x, y } = await app.hand.pointOf(app.button('Right'));
    const near = [expect.closeTo(x, 0), expect.closeTo(y, 0)];
    await expect.poll(async () => (await ghostAt(page)).split(' ').map(Number.parseFloat), choice).toEqual(near);
  }
  await app.act('Help');
  await expect(app.sheet).toContainText('Steer with your right thumb');
});
