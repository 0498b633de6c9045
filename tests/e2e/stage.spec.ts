import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { tapCells, tapsForAMove } from './support/moves';
import { stopsOf } from './support/stops';
import { DETAIL, expect, test } from './support/test';

test('a replay at 4× animates at 4×', DETAIL, async ({ app, page }) => {
  await app.allowMotion();
  await app.open('pegs');
  await tapCells(app, 'd2 d4 b3 d3 c1 c3');
  await app.act('Replay');
  await app.button('Pause').tap();
  for (const speed of ['1×', '2×']) await page.getByRole('button', { name: speed }).tap();
  await page.getByRole('slider').fill('0');
  const rates = await app.button('Next').evaluate((next) => {
    next.click();
    return document
      .querySelector('.stage-host')
      .getAnimations({ subtree: true })
      .map(({ playbackRate }) => playbackRate);
  });
  expect(new Set(rates)).toEqual(new Set([4]));
});

/** Runs in the page: the board's canvas at rest, and again once the stage has been made to paint all of it afresh. */
async function paintedTwice() {
  const canvas = document.querySelector('.stage-host canvas');
  const frame = () => new Promise(requestAnimationFrame);
  const read = async () => {
    for (let count = 0; count < 30; count++) await frame();
    return canvas.toDataURL();
  };
  const before = await read();
  canvas.dispatchEvent(new Event('contextrestored'));
  return [before, await read()];
}

test(
  'Same Game paints only what changes, and leaves the same picture as painting it all',
  DETAIL,
  async ({ app, page }) => {
    const expectWhole = async () => expect(new Set(await page.evaluate(paintedTwice)).size).toBe(1);
    await app.allowMotion();
    await app.open('samegame', '01230123/12301230/23012301/30120012/01232213/11302330/23011201/30123012');
    await app.hand.press(app.cell('e5'));
    await expectWhole();
    await app.hand.lift();
    await expectWhole();
    // One move interrupts another.
    for (let move = 0; move < 2; move++)
      await app.hand.tap(page.locator((await page.evaluate(tapsForAMove, 'samegame'))[0]));
    await expectWhole();
    await app.button('Hint').tap();
    await expect(page.locator('[data-hint]')).toBeVisible();
    await expectWhole();
    await app.button('Undo').tap();
    await expectWhole();
  },
);

/** Each frame's pixels above its caption. */
function framesIn(file) {
  const strip = PNG.sync.read(readFileSync(file));
  return Array.from({ length: strip.width / 320 }, (_, index) => {
    const frame = new PNG({ width: 320, height: 400 });
    PNG.bitblt(strip, frame, index * 320, 0, 320, 400, 0, 0);
    return frame.data.toString('base64');
  });
}

for (const game of ['samegame', 'pegs']) {
  test(`a filmstrip of ${game} draws the same instant alike, however it is reached`, DETAIL, () => {
    const { setup, line } = stopsOf(game)[5];
    const [fine, coarse] = [40, 80].map((every) => {
      const file = test.info().outputPath(`${every}.png`);
      const options = ['--frames', '3', '--every', String(every), '--out', file];
      execFileSync('node', ['scripts/filmstrip.js', game, setup, line[0], ...options]);
      return framesIn(file);
    });
    expect(new Set(fine).size).toBe(3);
    expect(fine[2] === coarse[1]).toBe(true);
  });
}

test('a filmstrip of an illegal move says so', DETAIL, () => {
  const { status, stderr } = spawnSync('node', ['scripts/filmstrip.js', 'pegs', 'xxo', 'c1-a1'], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toContain('filmstrip: The move c1-a1 is illegal.\n');
});
