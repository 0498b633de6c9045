import { DETAIL, expect, SWEEP, test } from './support/test';

const SMALL = '0120/1120/3320';
const left = (app) => app.readout('Left');

test('a touch does what was meant', async ({ app, page }) => {
  await app.allowMotion();
  const { hand } = app;
  const undone = async () => {
    await app.act('Undo');
    await expect(left(app)).toHaveText('12');
  };
  await app.open('samegame', SMALL);

  await test.step('pressing previews, sliding moves the preview, and sliding off cancels', async () => {
    await hand.press(app.cell('c1'));
    await expect(app.status).toContainText('Group of 3: +1');
    await hand.moveTo(app.cell('a3'));
    await expect(app.status).toContainText('Group of 2: +0');
    await hand.moveTo({ x: 195, y: 110 });
    await hand.lift();
    await expect(left(app)).toHaveText('12');
  });
  await test.step('a cancelled touch and a lone tile make no move', async () => {
    await hand.press(app.cell('c1'));
    await hand.cancel();
    await hand.tap(app.cell('a1'));
    await expect(app.status).toContainText('alone');
    await expect(left(app)).toHaveText('12');
  });
  await test.step('lifting removes the group slid to', async () => {
    await hand.drag(app.cell('c1'), app.cell('a3'), { pause: 80 });
    await expect(left(app)).toHaveText('10');
    await undone();
  });
  await test.step('a slow tap that drifts over an edge takes the group pressed', async () => {
    const box = await app.cell('b3').boundingBox();
    await hand.press({ x: box.x + box.width - 2, y: box.y + 20 });
    await hand.moveBy(5, 0, { pause: 120 });
    await hand.lift();
    await expect(left(app)).toHaveText('10');
    await undone();
  });
  await test.step('two thumbs are judged as each lifts, during the animation', async () => {
    await hand.press(app.cell('c1'), 0);
    await hand.press(app.cell('c3'), 1);
    await hand.lift(0);
    await hand.lift(1);
    await expect(left(app)).toHaveText('6');
    await app.act('Undo');
    await undone();
  });
  await test.step('tap twice', async () => {
    await app.setOption('Tap twice', true);
    await hand.tap(app.cell('a3'));
    await hand.tap(app.cell('c1'));
    await expect(app.status).toContainText('Group of 3: +1. Tap again');
    await expect(left(app)).toHaveText('12');
    await hand.tap(app.cell('c3'));
    await expect(left(app)).toHaveText('9');
  });
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
});

test('enlarged tiles pan with two fingers, the wheel and the focus', DETAIL, async ({ app, page }) => {
  await app.open('samegame');
  expect(await app.labels()).toHaveLength(140);
  await expect(app.cell('j14')).toBeVisible();
  await app.setOption('Tile size', 'Huge');
  const corner = async () => (await app.cell('a1').boundingBox()).x;
  await expect(app.cell('j14')).not.toBeInViewport();
  const before = await corner();
  await app.hand.press({ x: 220, y: 400 }, 0);
  await app.hand.press({ x: 300, y: 400 }, 1);
  for (const id of [0, 1]) await app.hand.moveBy(-80, 0, { id });
  for (const id of [0, 1]) await app.hand.lift(id);
  await expect.poll(corner).toBeCloseTo(before - 80, -1);
  await expect(left(app)).toHaveText('140');
  await page.mouse.move(200, 400);
  await page.mouse.wheel(-200, 0);
  await expect.poll(corner).toBeCloseTo(before, 0);
  await app.cell('a14').focus();
  for (let step = 0; step < 9; step++) await page.keyboard.press('ArrowRight');
  await expect(app.cell('j14')).toBeInViewport({ ratio: 0.95 });
});

const STRIPES = Array(14).fill('0123012301').join('/');

test('with huge tiles a swipe moves the board, and only a tap removes a group', SWEEP, async ({ app }) => {
  const { hand } = app;
  await app.open('samegame', STRIPES);
  await app.setOption('Tile size', 'Huge');
  await expect(app.cell('j14')).not.toBeInViewport();
  for (const [x, y, pause] of [
    [-100, 0, 0],
    [0, 90, 150],
    [14, -14, 0],
  ]) {
    const from = await hand.pointOf(app.cell('e9'));
    await hand.drag(from, { x: from.x + x, y: from.y + y }, { pause });
    await expect.poll(async () => (await hand.pointOf(app.cell('e9'))).x).toBeCloseTo(from.x + x, -1);
    await expect.poll(async () => (await hand.pointOf(app.cell('e9'))).y).toBeCloseTo(from.y + y, -1);
    await expect(left(app)).toHaveText('140');
  }
  await test.step('a finger that lands during a swipe taps nothing', async () => {
    await hand.press(app.cell('e9'), 0);
    await hand.moveBy(-20, 0);
    await hand.press(app.cell('g9'), 1);
    for (const id of [1, 0]) await hand.lift(id);
    await expect(left(app)).toHaveText('140');
  });
  await test.step('two overlapping thumbs both tap, though the second drifts', async () => {
    await hand.press(app.cell('g9'), 0);
    await hand.press(app.cell('e9'), 1);
    await hand.lift(0);
    await hand.moveBy(4, 0, { id: 1 });
    await hand.lift(1);
    await expect(left(app)).toHaveText('112');
  });
});

test('a pinch zooms about the fingers, between the whole board and large tiles', DETAIL, async ({ app, page }) => {
  const { hand } = app;
  await app.open('samegame', STRIPES);
  await app.laterPartLoaded();
  const width = async () => (await app.cell('e7').boundingBox()).width;
  const fit = await width();
  const centre = await hand.pointOf(app.cell('e7'));
  const pinch = async (from, to) => {
    for (const id of [0, 1]) await hand.press({ x: centre.x + (id ? from : -from), y: centre.y }, id);
    for (let step = 0; step < 20; step++)
      await hand.moveBy(((step % 2 ? 1 : -1) * (to - from)) / 10, 0, { id: step % 2, steps: 1 });
    for (const id of [0, 1]) await hand.lift(id);
  };
  await pinch(40, 150);
  await expect.poll(width).toBeCloseTo(Math.max(64, 1.8 * fit), 0);
  const moved = await hand.pointOf(app.cell('e7'));
  expect(Math.hypot(moved.x - centre.x, moved.y - centre.y)).toBeLessThan(fit / 2);
  await hand.drag(centre, { x: centre.x + 60, y: centre.y });
  await pinch(150, 30);
  await expect.poll(width).toBeCloseTo(fit, 1);
  await expect(left(app)).toHaveText('140');
  await hand.drag(app.cell('a7'), app.cell('c7'));
  await expect(left(app)).toHaveText('126');
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('following hints by touch clears the board', async ({ app }) => {
  await app.open('samegame', '010/010/212/212');
  while ((await left(app).textContent()) !== '0') {
    const before = await left(app).textContent();
    await app.act('Hint');
    await expect(app.status).toContainText(/(Take|This joins) .* You can clear it, for 1,012/);
    await app.hand.tap(app.cell(/ at (\w+)/.exec(await app.status.textContent())[1]));
    await expect(left(app)).not.toHaveText(before);
  }
  await expect(app.result).toContainText('Board cleared');
  await expect(app.readout('Score').first()).toHaveText('1,012');
});

test('the keyboard alone plays to an ending', SWEEP, async ({ app, page }) => {
  await app.open('samegame', '011/001');
  while (!(await app.cell('a1').evaluate((cell) => cell === document.activeElement))) await page.keyboard.press('Tab');
  for (const key of ['Enter', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expect(app.result).toContainText('Board cleared');
});

test('names and announcements alone play to an ending', async ({ app }) => {
  await app.open('samegame', '0112/0013');
  expect((await app.labels()).slice(2, 4)).toEqual(['c1, circle, group of 3', 'd1, cross, alone']);
  const takeFirst = () =>
    app.board
      .getByRole('button', { name: /group of/ })
      .first()
      .evaluate((cell) => cell.click());
  await takeFirst();
  await expect(app.status).toContainText('5 tiles left, with 1 group');
  await takeFirst();
  await expect(app.result).toContainText('No groups left');
});

test('the mouse plays', SWEEP, async ({ app }) => {
  await app.open('samegame', SMALL);
  await app.cell('c2').click();
  await expect(left(app)).toHaveText('9');
  await expect(app.cell('d1')).toHaveAccessibleName('d1, empty');
});

test('clearing a board turns the night behind it to dawn', DETAIL, async ({ app, page }) => {
  const board = page.locator('.board.samegame');
  await app.open('samegame', '011/001');
  await expect(board).toHaveCSS('background-image', /^url\("data:.*height%3D%22720/);
  for (const cell of ['b1', 'a2']) await app.hand.tap(app.cell(cell));
  await expect(board).toHaveCSS('background-image', /^url\("data:.*train-engine/);
});

test('with Tap twice, a lesson asks for the second tap and then goes on', DETAIL, async ({ app }) => {
  await app.open('samegame', SMALL);
  await app.setOption('Tap twice', true);
  await app.open('journey/samegame/1');
  for (const cell of ['a3', 'c2', 'a2']) {
    await app.hand.tap(app.cell(cell));
    await expect(app.status).toContainText('Tap again');
    await app.hand.tap(app.cell(cell));
  }
  await expect(app.button('Next stop')).toBeVisible();
});

test('a review draws both moves and says why', async ({ app, page }) => {
  await app.open('samegame', '00110');
  await app.hand.tap(app.cell('a1'));
  await expect(left(app)).toHaveText('3');
  await app.hand.tap(app.cell('a1'));
  await app.result.getByText('Review').tap();
  await expect(page.getByText('That leaves this tile as the last of its colour').first()).toBeVisible();
  await expect(page.locator('.annotations g')).toHaveCount(2);
  await app.button('Show answer').tap();
  await expect(page.locator('.annotations g')).toHaveCount(3);
});

test(
  'the counts and par are there only when asked for, and par is what a hint promises',
  DETAIL,
  async ({ app, page }) => {
    const counts = page.getByRole('list', { name: 'Tiles left of each shape' }).getByRole('listitem');
    await app.open('samegame', SMALL);
    await expect(counts).toHaveCount(0);
    await expect(app.readout('Par')).toHaveCount(0);
    await app.setOption('Count each shape', true);
    await app.setOption('Show par', true);
    await expect(counts).toContainText(['square: 4 left', 'circle: 3 left', 'cross: 3 left', 'lines: 2 left']);
    await expect(app.readout('Par')).toHaveText(/\d/);
    await app.act('Hint');
    await expect(app.status).toContainText(`You can clear it, for ${await app.readout('Par').textContent()}`);
    await app.hand.tap(app.cell('c1'));
    await expect(counts.nth(2)).toContainText('cross: 0 left');
    await app.act('Undo');
    await expect(counts.nth(2)).toContainText('cross: 3 left');
  },
);

test('with huge tiles, a hint at the edge of the view is brought wholly into it', DETAIL, async ({ app }) => {
  const noGroups = Array.from({ length: 13 }, (_, row) => (row % 2 ? '1230123012' : '0123012301'));
  await app.open('samegame', [...noGroups, '1230144012'].join('/'));
  await app.setOption('Tile size', 'Huge');
  await expect(app.cell('g14')).not.toBeInViewport({ ratio: 0.9 });
  await app.button('Hint').tap();
  await expect(app.cell('g14')).toBeInViewport({ ratio: 0.95 });
});
