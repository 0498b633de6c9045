import { expect } from '@playwright/test';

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
export async function copyGhost(app) {
  await expect.poll(() => app.page.evaluate(ghostTouches).catch(() => [])).not.toEqual([]);
  await expect(app.page.locator('.tap-shield')).toBeHidden();
  for (const { from, to } of await app.page.evaluate(ghostTouches)) await (to ? app.hand.drag(from, to) : app.hand.tap(from));
}
