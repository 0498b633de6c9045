import { expect } from '@playwright/test';
import { gameOnShow } from './moves';

/** Runs in the page: the places that the ghost finger presses, in order, each with where it lifts. */
function ghostTouches() {
  const frames = document.querySelector('.ghost').getAnimations()[0]?.effect.getKeyframes() ?? [];
  const touches = [];
  frames.forEach(({ translate, scale }, index) => {
    const [x, y] = translate.split(' ').map(Number.parseFloat);
    if (Number(scale) > 1) return;
    if (Number(frames[index - 1].scale) > 1) touches.push({ from: { x, y } });
    else touches.at(-1).to = { x, y };
  });
  return touches;
}

/** Does with a real finger what the ghost does, as someone who cannot read would. */
async function copyGhost(app) {
  await expect.poll(() => app.page.evaluate(ghostTouches).catch(() => [])).not.toEqual([]);
  await expect(app.page.locator('.tap-shield')).toBeHidden();
  for (const { from, to } of await app.page.evaluate(ghostTouches)) await (to ? app.hand.drag(from, to) : app.hand.tap(from));
}

export async function winByCopying(app) {
  const ghost = app.page.locator('.ghost');
  await app.settled();
  for (;;) {
    await expect(ghost.or(app.result)).toBeVisible({ timeout: 20_000 });
    if (await app.result.isVisible()) return;
    const before = await app.page.evaluate(gameOnShow);
    await copyGhost(app);
    await expect.poll(() => app.page.evaluate(gameOnShow)).not.toEqual(before);
    await app.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 50))));
  }
}
