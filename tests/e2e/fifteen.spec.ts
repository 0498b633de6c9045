import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';
import { cellName } from '../../src/core/cell';
import { finish } from '../../src/core/contract/coach';
import { unwrap } from '../../src/core/result';
import { coach } from '../../src/games/fifteen/coach';
import { cellOf, slide } from '../../src/games/fifteen/rules/board';
import { formatPosition } from '../../src/games/fifteen/rules/notation';
import { stateOf } from '../games/fifteen/support';
import { countingContext } from '../support/solver-context';
import { DETAIL, expect, SWEEP, test } from './support/test';

const NEAR = '1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12';

const gapAt = (app, cell) => expect(app.cell(cell)).toHaveAccessibleName(`${cell}, gap`);
const movesMade = (app, count) => expect(app.readout('Moves')).toHaveText(String(count));
const solvedIn = (app, count) => expect(app.result).toContainText(new RegExp(`Solved\\s*Moves ${count}(?!\\d)`));
const face = (app, tile) => app.page.locator('.fifteen-face').getByText(String(tile), { exact: true }).locator('..');
const cover = (app) => app.page.locator('.fifteen-cover');

/** How far across from a cell's middle a tile is drawn, in pixels. */
async function offset(app, tile, cell) {
  return Math.abs(Math.round((await app.hand.pointOf(face(app, tile))).x - (await app.hand.pointOf(app.cell(cell))).x));
}

test('a touch does what was meant', async ({ app, page }) => {
  await app.allowMotion();
  const { hand } = app;
  await app.open('fifteen', NEAR);
  await test.step('a run follows the finger, and a cancelled touch puts it back', async () => {
    await hand.press(app.cell('c3'));
    await hand.moveBy(-60, 0);
    await expect
      .poll(() => Promise.all([offset(app, 9, 'b3'), offset(app, 10, 'c3'), offset(app, 11, 'd3')]))
      .toEqual([60, 60, 0]);
    await hand.cancel();
    await expect.poll(() => offset(app, 9, 'b3')).toBe(0);
  });
  await test.step('nothing moves for a change of mind, a swipe the wrong way or a tile out of line', async () => {
    await hand.press(app.cell('b3'));
    await hand.moveBy(-70, 0);
    await hand.moveBy(65, 0);
    await hand.lift();
    await hand.drag(app.cell('b3'), app.cell('c3'));
    await hand.tap(app.cell('c1'));
    await expect(app.status).toContainText('Tile 3 is not in the gap’s row or column');
    await movesMade(app, 0);
  });
  await test.step('a slow tap that drifts slides a run, counted per tile and undone as one', async () => {
    await hand.press(app.cell('a1'));
    await hand.moveBy(5, -4, { steps: 2, pause: 200 });
    await hand.lift();
    await movesMade(app, 2);
    await app.act('Undo');
    await gapAt(app, 'a3');
  });
  await test.step('a rest and then a slow swipe', async () => {
    await hand.press(app.cell('b3'));
    await page.waitForTimeout(300);
    await hand.moveBy(-35, 6, { steps: 5, pause: 60 });
    await hand.lift();
    await gapAt(app, 'b3');
  });
  await test.step('overlapping thumbs are each judged on lifting, while tiles still slide', async () => {
    await hand.press(app.cell('d3'), 0);
    await hand.press(app.cell('d4'), 1);
    await hand.lift(0);
    await hand.lift(1);
    await solvedIn(app, 4);
    await expect(cover(app)).toHaveCSS('opacity', '1');
  });
});

test('in Speed one sweep moves many tiles, and a solve is timed to the hundredth', DETAIL, async ({ app, page }) => {
  const { hand } = app;
  await app.open('fifteen');
  await app.pickMode('Speed', { Size: '3 × 3' });
  const tiles = (await app.labels()).map((name) => /tile (\d)/.exec(name)?.[1] ?? 0);
  let board = stateOf(formatPosition({ width: 3, tiles }));
  const { moves } = unwrap(finish(coach.solve(formatPosition(board), 1000, countingContext())));
  const gap = () => cellName(cellOf(board, 0));
  await hand.press(app.cell(gap()));
  for (const [made, move] of moves.entries()) {
    await movesMade(app, made);
    board = slide(board, [move]);
    await hand.moveTo(app.cell(gap()), { steps: 1 });
  }
  await expect(page.getByText(/\d:\d\d\.\d\d/).first()).toBeVisible();
  await hand.lift();
  await movesMade(app, 0);
});

test('a touch skips the opening shuffle, and every other move counts', async ({ app, page }) => {
  await app.allowMotion();
  const neighbour = app.board.getByRole('button', { name: /slides/ }).first();
  const deal = async () => {
    await app.act('New game');
    await movesMade(app, 0);
  };
  await app.open('fifteen');
  await expect(cover(app)).toHaveAttribute('data-mode', 'off');
  // A clock that stands still holds a shuffle at its start, however slow the machine.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await deal();
  await expect(cover(app)).toHaveAttribute('data-mode', 'guard');
  const dealt = await app.labels();
  await app.hand.tap(neighbour);
  await expect(cover(app)).toHaveAttribute('data-mode', 'off');
  expect(await app.labels()).toEqual(dealt);
  await app.hand.tap(neighbour);
  await expect(app.readout('Moves')).not.toHaveText('0');

  await deal();
  await expect(cover(app)).toHaveAttribute('data-mode', 'guard');
  await neighbour.evaluate((button) => button.click());
  await expect(app.readout('Moves')).not.toHaveText('0');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await deal();
  await app.hand.tap(neighbour);
  await expect(app.readout('Moves')).not.toHaveText('0');
});

test('par, a hint, Peek, Shuffle and the moves remaining', DETAIL, async ({ app }) => {
  await app.open('fifteen', NEAR);
  await expect(app.readout('Par')).toHaveText('4');
  await app.act('Hint');
  await expect(app.status).toContainText('Slide 11, 10, and 9 left');
  await app.hand.tap(app.button('Peek'));
  await expect(cover(app)).toHaveCSS('opacity', '1');
  await app.hand.tap(app.cell('b3'));
  await expect(cover(app)).toHaveCSS('opacity', '0');
  await app.act('Shuffle');
  await movesMade(app, 25);
  await app.act('Undo');
  await app.setOption('Moves remaining', true);
  await expect(app.status).toContainText('4 moves from solved');
});

test('the keyboard alone plays to the end', SWEEP, async ({ app, page }) => {
  await app.open('fifteen', NEAR);
  await page.keyboard.press('ArrowLeft');
  await gapAt(app, 'b3');
  await page.keyboard.press('Tab');
  await expect(app.cell('a1')).toBeFocused();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(app.button('Peek')).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['Shift+Tab', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await page.keyboard.press('Shift+ArrowUp');
  await solvedIn(app, 4);
});

test('names and announcements alone play to the end', async ({ app }) => {
  const click = (name) => app.page.getByRole('button', { name }).evaluate((button) => button.click());
  await app.open('fifteen', '1 2 3/0 4 5/7 8 6');
  await click('c2, tile 5, slides left');
  await expect(app.status).toContainText('Slid 5 and 4 left. Gap at c2. 7 of 8 in place.');
  await click('c3, tile 6, slides up');
  await expect(app.status).toContainText('Solved');
});

test('the mouse plays, and leaves the arrows sliding tiles', async ({ app, page }) => {
  await app.open('fifteen', NEAR);
  await app.cell('b3').click();
  await app.cell('d3').dragTo(app.cell('c3'));
  await page.keyboard.press('ArrowUp');
  await solvedIn(app, 4);
});

test('a stop marks its goal, moves at the first touch, and is won with the other tiles anywhere', async ({
  app,
  page,
}) => {
  await app.open('journey/fifteen/11');
  await expect(page.getByRole('heading', { name: 'Bring tile 1 home' })).toBeVisible();
  await expect(app.cell('b2')).toHaveAccessibleName('b2, tile 1, belongs at a1, slides left');
  await expect(app.cell('c1')).toHaveAccessibleName(/^c1, tile \d, plain$/);
  await expect(page.locator('.fifteen-face span')).toHaveText(['1']);
  await expect(page.locator('.fifteen-home')).toHaveCount(1);
  await app.hand.tap(app.cell('b2'));
  await gapAt(app, 'b2');
  for (const cell of ['b1', 'a1', 'a2']) await app.hand.tap(app.cell(cell));
  await solvedIn(app, 4);
});

test('an unsolvable position is explained', async ({ app }) => {
  await app.goto(`fifteen?position=${encodeURIComponent('1 2 3/4 5 6/8 7 0')}`);
  await expect(app.alert.filter({ hasText: 'cannot be solved' })).toBeVisible();
});

/** A wide JPEG, red on the left and blue on the right, tagged to be turned clockwise: upright, red is on top. */
async function sidewaysPhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 1200 });
    const context = canvas.getContext('2d');
    ['#f00', '#00f'].forEach((colour, half) =>
      Object.assign(context, { fillStyle: colour }).fillRect(half * 800, 0, 800, 1200),
    );
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

async function hueOn(app, cell) {
  const clip = { ...(await app.hand.pointOf(app.cell(cell))), width: 1, height: 1 };
  const [red, green, blue] = PNG.sync.read(await app.page.screenshot({ clip })).data;
  return green < 30 && (red > blue ? 'red' : 'blue');
}

test('a photo is turned upright and kept, and a bad file is explained', SWEEP, async ({ app, page }, info) => {
  const input = page.getByLabel('Choose a photo');
  const huge = info.outputPath('huge.jpg');
  mkdirSync(dirname(huge), { recursive: true });
  writeFileSync(huge, '');
  truncateSync(huge, 41 * 1024 * 1024);
  await app.open('fifteen', NEAR);
  await Promise.all([page.waitForEvent('filechooser'), app.setOption('Picture', 'My photo')]);
  await expect(face(app, 1)).toHaveCSS('background-image', /data:image\/svg/);
  await app.act('Options');
  await input.setInputFiles({ name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a picture') });
  await expect(app.sheet.getByRole('alert')).toContainText('not a picture');
  await input.setInputFiles(huge);
  await expect(app.sheet.getByRole('alert')).toContainText('over 40 MB');
  await input.setInputFiles({ name: 'view.jpg', mimeType: 'image/jpeg', buffer: await sidewaysPhoto(page) });
  await expect(face(app, 1)).toHaveCSS('background-image', /blob:/);
  await app.closeSheet();
  await app.setOption('Numbers on the picture', false);
  await expect(face(app, 1).locator('span')).toBeHidden();
  await page.reload();
  await app.settled();
  await expect.poll(async () => [await hueOn(app, 'd1'), await hueOn(app, 'a4')]).toEqual(['red', 'blue']);
});

test(
  'a slow finish is reviewed with both moves and a reason, and a late slip is met in training',
  SWEEP,
  async ({ app, page }) => {
    const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
    const press = async (path) => {
      for (const direction of path) await page.keyboard.press(ARROWS[direction]);
    };
    await app.open('fifteen', '1 2 3/0 8 5/4 7 6');
    // The long way round the bottom left square.
    await press('LURDLURDLLU');
    await solvedIn(app, 11);
    await app.button('Review').tap();
    await expect(page.getByText('These tiles took 11 moves; 5 would do.').first()).toBeVisible();
    await app.button('Show answer').tap();
    for (const role of ['yours', 'better', 'concerned'])
      await expect(page.locator(`g[data-annotation=${role}]`)).toHaveCount(1);
    await app.open('train/fifteen');
    await expect(page.getByText('Finish in 7 moves')).toBeVisible();
    await press('L');
    await expect(page.getByText(/further from home/).first()).toBeVisible();
  },
);
