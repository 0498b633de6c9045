import { readFileSync } from 'node:fs';
import { DETAIL, expect, SWEEP, sweepUnless, test } from './support/test';

/** The well as its accessible name gives it. */
async function look(app) {
  const name = await app.board.getAttribute('aria-label');
  const [, kind, pose, column, row] = /^Board\. (\w), ([\w ]+), in columns? (\d+).*?at row (\d+)/.exec(name);
  return {
    name,
    kind,
    pose,
    column: Number(column),
    row: Number(row),
    stack: /Column heights.*gaps?\./.exec(name)?.[0],
  };
}

const sees = (app, expected) => expect.poll(() => look(app)).toMatchObject(expected);

async function begin(app, mode, options) {
  await app.open('blocks');
  if (mode) await app.pickMode(mode, options);
  await app.button('Start').tap();
  await expect(app.button('Pause')).toBeEnabled();
  const box = await app.board.boundingBox();
  return { cell: box.width / 10.3, middle: { x: box.x + box.width / 2, y: box.y + box.height * 0.3 } };
}

async function flick({ hand }, from, right = 0, down = 200) {
  await hand.drag(from, { x: from.x + right, y: from.y + down }, { steps: 3 });
}

async function untilPieceIsOneOf(app, kinds) {
  while (!kinds.includes((await look(app)).kind)) await app.button('Drop').tap();
}

const pieces = (app) => app.readout('Pieces');

test('drags and flicks do what was meant', async ({ app }) => {
  await app.allowMotion();
  const { hand } = app;
  const { cell, middle } = await begin(app, 'Zen');
  const first = await look(app);

  await test.step('a drag after a rest moves the piece column by column', async () => {
    await hand.press(middle);
    await app.page.waitForTimeout(300);
    for (const columns of [1, 2]) {
      await hand.moveBy(cell, 2);
      await sees(app, { column: first.column + columns, row: first.row });
    }
    await hand.moveBy(-3 * cell, 0);
    await hand.lift();
    await sees(app, { column: first.column - 1, pose: first.pose });
  });

  await test.step('a slow drag down lowers it, and does not drop it', async () => {
    await hand.drag(middle, { x: middle.x + cell, y: middle.y + 3 * cell }, { steps: 9, pause: 30 });
    await sees(app, { column: first.column - 1, row: first.row - 3, stack: undefined });
  });

  await test.step('a cancelled flick makes no move', async () => {
    await hand.press(middle);
    await hand.moveBy(0, 200, { steps: 3 });
    await hand.cancel();
    await sees(app, { kind: first.kind, stack: undefined });
  });

  await test.step('a slanted flick drops without shifting, and Undo takes it back', async () => {
    await flick(app, middle, 130);
    await expect(pieces(app)).toHaveText('1');
    expect((await look(app)).stack).toMatch(new RegExp(`^Column heights: (0, ){${first.column - 2}}[12]`));
    await app.act('Undo');
    await sees(app, { kind: first.kind, stack: undefined });
  });

  await test.step('a flick up holds, even from beside the well', async () => {
    await flick(app, await hand.pointOf(pieces(app)), 0, -120);
    await expect(app.board).toHaveAccessibleName(new RegExp(`Holding ${first.kind}`));
  });

  await test.step('two thumbs flicking together drop one piece', async () => {
    await hand.press(middle, 0);
    await hand.press({ x: middle.x + 90, y: middle.y }, 1);
    await hand.moveBy(0, 200, { id: 0, steps: 3 });
    await hand.lift(0);
    await hand.moveBy(0, 200, { id: 1, steps: 3 });
    await hand.lift(1);
    await expect(pieces(app)).toHaveText('1');
  });

  await test.step('sensitivity can be lowered, and gestures need no buttons', async () => {
    await app.setOption('Drag sensitivity', 'Low');
    await app.setOption('On-screen buttons', false);
    await expect(app.button('Drop')).toHaveCount(0);
    if (await app.button('Resume').isVisible()) await app.button('Resume').tap();
    const { column } = await look(app);
    const { width } = await app.board.boundingBox();
    await hand.drag(middle, { x: middle.x + (3 * width) / 10.3, y: middle.y });
    await sees(app, { column: column + 2 });
  });
});

test('taps rotate, and buttons suit two thumbs', async ({ app }) => {
  const { hand } = app;
  const { middle } = await begin(app, 'Zen');
  // Only these have a different name in each of their turns.
  await untilPieceIsOneOf(app, 'TJL');
  const [left, right] = [60, 340].map((x) => ({ x, y: middle.y }));
  const faces = (way) => sees(app, { pose: expect.stringContaining(way) });

  await test.step('each half rotates its own way, for a slow or drifting tap too', async () => {
    await hand.tap(right);
    await faces('right');
    await hand.press(left);
    await hand.moveBy(5, 5, { steps: 2, pause: 200 });
    await hand.lift();
    await faces('up');
  });

  await test.step('overlapping taps both count, and a cancelled one does not', async () => {
    await hand.press(right);
    await hand.cancel();
    await hand.press(right, 0);
    await hand.press({ x: 250, y: middle.y }, 1);
    await hand.lift(0);
    await hand.lift(1);
    await faces('down');
  });

  await test.step('a held button repeats while the other thumb rotates', async () => {
    await hand.press(app.button('Left'), 0);
    await hand.press(app.button('Rotate'), 1);
    await hand.lift(1);
    await sees(app, { column: 1, pose: expect.stringContaining('left') });
    await hand.lift(0);
  });

  await test.step('a held Drop drops once', async () => {
    const before = Number(await pieces(app).textContent());
    await hand.press(app.button('Drop'));
    await app.page.waitForTimeout(400);
    await hand.lift();
    await expect(pieces(app)).toHaveText(String(before + 1));
  });
});

test('a piece that locks by itself takes its gestures with it', DETAIL, async ({ app }) => {
  const { hand, page } = app;
  await page.clock.install();
  await app.open('blocks');
  await app.setOption('Repeat when held', 'Slow');
  const { cell, middle } = await begin(app);
  await app.pauseClockAt(await page.evaluate(() => Date.now() + 2000));

  async function waitForLock() {
    const { stack } = await look(app);
    await hand.press(app.button('Down'), 1);
    await page.clock.runFor(2000);
    while ((await look(app)).stack === stack) await page.clock.runFor(100);
    return look(app);
  }

  await test.step('a held button repeats at the chosen pace', async () => {
    const { column } = await look(app);
    await hand.press(app.button('Left'));
    await page.clock.runFor(290);
    await sees(app, { column: column - 1 });
    await page.clock.runFor(20);
    await hand.lift();
    await sees(app, { column: column - 2 });
  });

  await test.step('a touch belongs to one piece, and so does a held Down', async () => {
    await hand.press(middle);
    const next = await waitForLock();
    await page.clock.runFor(500);
    await hand.lift(1);
    await hand.moveBy(2 * cell, 0);
    await hand.moveBy(0, 200, { steps: 3 });
    await hand.lift();
    expect(await look(app)).toEqual(next);
  });

  await test.step('a drop just afterwards is ignored, and a later one is not', async () => {
    const next = await waitForLock();
    await hand.lift(1);
    await flick(app, middle);
    expect(await look(app)).toEqual(next);
    await page.clock.runFor(400);
    await flick(app, middle);
    await expect.poll(async () => (await look(app)).stack).not.toBe(next.stack);
  });
});

test(
  'Classic opens still, counts down to resume, gives a hint, and is played out by touch',
  DETAIL,
  async ({ app }) => {
    await app.open('blocks');
    await app.pickMode('Classic');
    await app.page.waitForTimeout(500);
    await sees(app, { row: 20, name: expect.stringMatching(/Next: \w\.$/) });
    await app.button('Start').tap();
    await expect.poll(async () => (await look(app)).row).toBeLessThan(20);
    await app.button('Pause').tap();
    const paused = await look(app);
    await app.button('Resume').tap();
    await app.page.waitForTimeout(500);
    expect(await look(app)).toEqual(paused);
    await expect.poll(async () => (await look(app)).row).toBeLessThan(paused.row);
    await app.act('Hint');
    await expect(app.status).toContainText(`Put the ${paused.kind}`);
    await app.button('Resume').tap();
    await app.page.locator('.gate').waitFor({ state: 'detached' });
    for (let drop = 0; drop < 20 && !(await app.result.isVisible()); drop++) await flick(app, { x: 150, y: 150 });
    await expect(app.result).toContainText('Topped out');
  },
);

test('the keyboard alone plays to an ending, and a held drop key drops once', async ({ app }) => {
  const { keyboard } = app.page;
  await app.open('blocks');
  while (!(await app.button('Start').evaluate((button) => button.matches(':focus')))) await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(app.button('Pause')).toBeEnabled();
  const first = await look(app);
  await keyboard.press('ArrowLeft');
  await sees(app, { column: first.column - 1 });
  await keyboard.press('c');
  await expect(app.board).toHaveAccessibleName(new RegExp(`Holding ${first.kind}`));
  const next = /Next: (\w)/.exec((await look(app)).name)[1];
  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down('Space');
  await keyboard.up('Space');
  await sees(app, { kind: next });
  const later = /Next: (\w)/.exec((await look(app)).name)[1];
  await app.button('Drop').focus();
  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  await sees(app, { kind: later });
  while (!(await app.board.getAttribute('aria-label')).includes('Topped out')) await keyboard.press('v');
  await expect(app.result).toContainText('Topped out');
});

test('names and announcements alone follow a hint in Zen, and reach an ending', SWEEP, async ({ app }) => {
  await begin(app, 'Zen');
  const click = (name) => app.button(name).evaluate((button) => button.click());
  await click('Left');
  await expect(app.page.getByRole('status').filter({ hasText: /Lands on row 1, covers/ })).toHaveCount(1);

  await click('Hint');
  await expect(app.status).toContainText(/ the \w, /);
  const hint = await app.status.textContent();
  const [, place, pose, column] = / the (\w, ([\w ]+), in columns? (\d+))/.exec(hint);
  if (hint.includes('Hold, then')) await click('Hold');
  while ((await look(app)).pose !== pose) await click('Rotate');
  const shift = Number(column) - (await look(app)).column;
  for (let step = 0; step < Math.abs(shift); step++) await click(shift < 0 ? 'Left' : 'Right');
  expect((await look(app)).name).toContain(place);
  while (!(await app.board.getAttribute('aria-label')).includes('Topped out')) await click('Drop');
  await expect(app.result).toContainText('Topped out');
});

test('the hold box holds when tapped, and a drag may still begin on it', async ({ app, page }) => {
  const { cell } = await begin(app, 'Zen');
  const first = await look(app);
  const box = await app.hand.pointOf(page.locator('.blocks-hold'));
  await app.hand.drag(box, { x: box.x - 2 * cell, y: box.y });
  await sees(app, { kind: first.kind, column: first.column - 2 });
  await app.hand.tap(box);
  await expect(app.board).toHaveAccessibleName(new RegExp(`Holding ${first.kind}`));
  const { pose } = await look(app);
  await app.hand.tap(box);
  await expect(app.status).toContainText('One hold for each piece.');
  await sees(app, { pose });
});

test(
  'a hint to hold outlasts the hold, and a hint for a piece put in hold marks nothing',
  DETAIL,
  async ({ app, page }) => {
    // Below the piece in play, only a hint's marks are this near to white.
    const isMarked = () =>
      app.board.locator('canvas').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 4, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xfff3fbff);
      });
    await page.clock.install({ time: new Date(2026, 0, 1, 12) });
    await app.open('daily/blocks');
    await app.button('Start').tap();
    await app.act('Hint');
    await expect(app.status).toContainText('Hold, then put the I');
    await app.button('Hold').tap();
    await sees(app, { kind: 'I' });
    await expect(app.status).toContainText('Hold, then put the I');
    expect(await isMarked()).toBe(true);

    do {
      await app.button('Drop').tap();
      await expect(app.status).not.toContainText(/ the \w, /);
      await app.act('Hint');
      await expect(app.status).toContainText(/ the \w, /);
    } while ((await app.status.textContent()).includes('Hold, then'));
    await expect.poll(isMarked).toBe(true);
    await app.button('Hold').tap();
    await expect.poll(isMarked).toBe(false);
  },
);

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test('the mouse drags and drops', SWEEP, async ({ app }) => {
    const { mouse } = app.page;
    await app.open('blocks');
    await app.button('Start').click();
    await expect(app.button('Pause')).toBeEnabled();
    const { column } = await look(app);
    const box = await app.board.boundingBox();
    await mouse.move(box.x + 50, box.y + 100);
    await mouse.down();
    await mouse.move(box.x + 50 + box.width / 5, box.y + 100, { steps: 4 });
    await mouse.up();
    await sees(app, { column: column + 2 });
    await app.button('Drop').click();
    await expect(app.board).toHaveAccessibleName(/Column heights/);
  });
});

for (const number of [1, 12, 21, 32, 41, 52]) {
  test(`stop ${number} is won on the buttons, with no Start`, sweepUnless(number === 21), async ({ app }) => {
    const stops = JSON.parse(readFileSync('src/games/blocks/journey/stops.json'));
    const pads = { L: 'Left', R: 'Right', D: 'Down', C: 'Rotate', H: 'Hold', X: 'Drop' };
    const { setup, line } = stops[number - 1];
    await app.open(`journey/blocks/${number}`);
    await expect(app.readout('Pieces left')).toHaveText(String(setup.split(' ')[2].length));
    await expect(app.board).toHaveAccessibleName(/^Board\. .* at row 12\. .*Column heights: (\d, ){9}\d\./);
    for (const move of line.join(' ').split(' ')) {
      for (let left = Number(move.slice(1) || 1); left > 0; left--) await app.hand.tap(app.button(pads[move[0]]));
    }
    await expect(app.result.getByRole('img', { name: /^3 stars/ })).toBeVisible();
  });
}

test('a review outlines both places, plays out both lines, and takes a second try', SWEEP, async ({ app, page }) => {
  await app.open('journey/blocks/4');
  await expect(app.readout('Pieces left')).toHaveText('4');
  await page.waitForTimeout(400);
  for (let piece = 0; piece < 4; piece++) await page.keyboard.press('v');
  await app.button(/^(Review|See where)$/).tap();
  await expect(page.locator('.stage-status')).toContainText(/costs.* 2 .*pieces.* 5 to 6/);
  await app.button('Show answer').tap();
  await expect(app.status).toContainText('1 to 2');
  const well = await app.board.boundingBox();
  const cell = well.width / 10.3;
  const better = await page
    .locator('g[data-annotation=better] .line')
    .evaluate((path) => path.getBoundingClientRect().toJSON());
  expect((better.left - well.x) / cell).toBeCloseTo(0.15, 0);
  expect((well.y + well.height - better.bottom) / cell).toBeCloseTo(0.15, 0);
  await expect(page.locator('g[data-annotation=yours]')).toHaveCount(1);

  await app.button('Whole game').tap();
  await app.button('Play out mine').tap();
  await expect(app.readout('Pieces left')).toHaveText('0');
  await app.button('Play out better').tap();
  await expect(app.readout('To go')).toHaveText('0');

  await app.button('Close').tap();
  await app.button('Try again').tap();
  const middle = { x: well.x + well.width * 0.7, y: well.y + well.height * 0.2 };
  await flick(app, middle);
  await expect(app.status).toContainText('That is where you put it before.');
  for (const key of [...Array(4).fill('ArrowLeft'), 'v']) await page.keyboard.press(key);
  await expect(app.status).toContainText('Yes! That is the coach’s place.');
});
