import { PNG } from 'pngjs';
import { GAME_IDS } from './support/moves';
import { expect, test } from './support/test';

test.use({ reducedMotion: 'reduce' });

/** The share of a board's pixels that its eight commonest colours cover, which is high only where it is plain. */
async function plainness({ board }) {
  const { data } = PNG.sync.read(await board.screenshot());
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4)
    counts.set(data.readUInt32BE(at), (counts.get(data.readUInt32BE(at)) ?? 0) + 1);
  const commonest = [...counts.values()].sort((a, b) => b - a).slice(0, 8);
  return commonest.reduce((a, b) => a + b) / (data.length / 4);
}

test('one switch makes every board plainer, at once and after a reload, and changes no name', async ({ app, page }) => {
  const usual = {};
  for (const game of GAME_IDS) {
    await app.open(game);
    await page.waitForLoadState('networkidle');
    usual[game] = { plainness: await plainness(app), labels: await app.labels() };
  }
  await app.setOption('Bold and clear', true);
  for (const game of GAME_IDS.toReversed()) {
    await app.open(game);
    await expect.poll(() => plainness(app), { message: game }).toBeGreaterThan(usual[game].plainness + 0.01);
    expect(await app.labels()).toEqual(usual[game].labels);
    if (game === 'fifteen') await page.reload();
  }
});

test('the numbers on a 6 × 6 are legible on a small phone, and large when clear', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open('fifteen');
  await app.pickMode('6 × 6');
  const size = () =>
    page
      .locator('.fifteen-face span')
      .first()
      .evaluate((number) => Number.parseFloat(getComputedStyle(number).fontSize));
  expect(await size()).toBeGreaterThanOrEqual(14);
  await app.setOption('Bold and clear', true);
  expect(await size()).toBeGreaterThanOrEqual(28);
});
