import { readFileSync } from 'node:fs';
import { tapCells } from './support/moves';
import { DETAIL, expect, SWEEP, test } from './support/test';

const ROWS = 'xxoxoxo/ooooooo/xxoxoxo/ooooooo/xxoxoxo';
const SLOW_MS = 600;

const holds = (app, cell, what) => expect(app.cell(cell)).toHaveAccessibleName(new RegExp(`^${cell}, ${what}`));
const jumps = (app, count) => expect(app.readout('Jumps')).toHaveText(String(count));
const lit = async (page) => (await page.locator('.pegs-ring').getAttribute('d')).split('M').length - 1;

/** Whether a marble is drawn at this point. */
const showsPegAt = (page, { x, y }) =>
  page
    .locator('.pegs-marble')
    .evaluateAll(
      (marbles, [x, y]) =>
        marbles
          .map((marble) => marble.getBoundingClientRect())
          .some((box) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 3),
      [x, y],
    );

test('a drag lights the legal holes, follows the finger, and springs back from a wrong one', async ({ app, page }) => {
  await app.allowMotion();
  const { hand } = app;
  await app.open('pegs', ROWS);
  const [home, wrong, target] = await Promise.all(['a1', 'b2', 'c1'].map((cell) => hand.pointOf(app.cell(cell))));

  await test.step('a wrong drop', async () => {
    await hand.press(home);
    await hand.moveTo(wrong);
    await expect.poll(() => lit(page)).toBe(1);
    expect((await hand.pointOf(page.locator('.pegs-ring'))).x).toBeCloseTo(target.x, 0);
    await expect.poll(() => showsPegAt(page, wrong)).toBe(true);
    await hand.lift();
    await expect.poll(() => showsPegAt(page, home)).toBe(true);
    await expect.poll(() => lit(page)).toBe(0);
    await jumps(app, 0);
  });

  await test.step('a cancelled touch', async () => {
    await hand.press(home);
    await hand.moveTo(target);
    await hand.cancel();
    await expect.poll(() => showsPegAt(page, home)).toBe(true);
    await jumps(app, 0);
  });

  await test.step('a slow drag', async () => {
    await hand.drag(home, target, { steps: 10, pause: SLOW_MS / 10 });
    await holds(app, 'c1', 'peg');
    await holds(app, 'b1', 'hole');
  });

  await test.step('a rest before dragging', async () => {
    await hand.press(app.cell('a3'));
    await page.waitForTimeout(SLOW_MS);
    await hand.moveTo(app.cell('c3'));
    await hand.lift();
    await jumps(app, 2);
  });

  await test.step('a long pull neither scrolls nor selects', async () => {
    await hand.drag(app.cell('d1'), { x: 200, y: 700 });
    expect(await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())])).toEqual([0, 1, '']);
    await jumps(app, 2);
  });
});

test('a problem from the book is won on its star, and keeps its fewest moves', DETAIL, async ({ app, page }) => {
  const line = JSON.parse(readFileSync('tests/games/pegs/book-lines.json'))['triangle-a1-c5'].split(' ');
  const moves = line.filter((jump, index) => !line[index - 1]?.endsWith(jump.slice(0, 2))).length;
  const problem = app.sheet.getByRole('radio', { name: /^a1 to c5/ });
  await app.open('pegs');
  await page.getByRole('button', { name: /^Mode/ }).tap();
  await app.sheet.getByText('Advanced').tap();
  await app.sheet.getByRole('radio', { name: 'Problems', exact: true }).check();
  await app.sheet.getByRole('combobox', { name: 'Board' }).selectOption({ label: 'Triangle' });
  await expect(app.sheet.getByRole('radio', { name: / to / })).toHaveCount(12);
  await problem.check();
  await app.button('Play').tap();
  await holds(app, 'c5', 'peg, goal');
  await app.settled();
  await tapCells(app, line.join(' ').replaceAll('-', ' '));
  await expect(app.result).toContainText(new RegExp(`A perfect finish\\s*Moves ${moves}`));
  await app.saved();
  await page.getByRole('button', { name: /^Mode/ }).tap();
  await expect(problem.locator('..')).toContainText(new RegExp(`\\b${moves}\\b`));
});

test('taps do what was meant', async ({ app, page }) => {
  await app.allowMotion();
  const { hand } = app;
  await app.open('pegs', ROWS);

  await test.step('slow taps', async () => {
    for (const cell of ['a1', 'c1']) {
      await hand.press(app.cell(cell));
      await page.waitForTimeout(SLOW_MS);
      await hand.lift();
    }
    await jumps(app, 1);
  });

  await test.step('the peg stays ready, for a tap that drifts', async () => {
    await expect(app.cell('c1')).toHaveAttribute('aria-pressed', 'true');
    await hand.press(app.cell('e1'));
    await hand.moveBy(9, 9);
    await hand.lift();
    await holds(app, 'e1', 'peg');
  });

  await test.step('two thumbs that overlap, with the next peg pressed before the hole is let go', async () => {
    await hand.press(app.cell('a3'), 0);
    await hand.press(app.cell('c3'), 1);
    await hand.lift(0);
    await hand.press(app.cell('a5'), 0);
    await hand.lift(1);
    await hand.lift(0);
    await holds(app, 'c3', 'peg');
    await expect(app.cell('a5')).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('taps during a jump’s animation', async () => {
    const clock = await page.context().newCDPSession(page);
    await clock.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
    await tapCells(app, 'c5');
    expect(await showsPegAt(page, await hand.pointOf(app.cell('c5')))).toBe(false);
    await tapCells(app, 'e5 g5');
    await holds(app, 'g5', 'peg');
    await clock.send('Animation.setPlaybackRate', { playbackRate: 1 });
    // The browser still expects these to end at the slow rate, and may not look at them before then.
    await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    await expect(page.locator('.pegs-marble:not(.pegs-rim *)')).toHaveCount(6);
    await expect(page.locator('.pegs-rim .pegs-marble')).toHaveCount(6);
  });
});

test('hints win the triangle by touch, in its goal hole', SWEEP, async ({ app }) => {
  await app.open('pegs');
  await app.pickMode('Triangle');
  for (let jump = 1; jump <= 13; jump++) {
    await app.button('Hint').tap();
    await expect(app.status).toContainText(/goal hole|lonely peg|Chain these/);
    const [, from, to] = /The jump is (\w\d) to (\w\d)/.exec(await app.status.textContent());
    await app.hand.drag(app.cell(from), app.cell(to), { steps: 1 });
    await jumps(app, jump);
    await expect(app.status).not.toContainText(`The jump is ${from} to ${to}`);
  }
  await expect(app.result).toContainText('A perfect finish');
});

test(
  'the live line is off until asked for, and a rewind goes back to the last winnable position',
  DETAIL,
  async ({ app, page }) => {
    await app.open('pegs', '##ooo##/##oxo##/ooxxxoo/oooxooo/oooxooo/##ooo##/##ooo##');
    await expect(page.getByText(/Still winnable:/)).toHaveCount(0);
    await app.setOption('Still winnable?', true);
    await expect(page.getByText('Still winnable: 2 safe jumps of 4')).toBeVisible();
    await tapCells(app, 'd3 d1');
    await expect(page.getByText('It cannot be won from here')).toBeVisible();
    await app.button('Rewind').tap();
    await jumps(app, 0);
    await expect(app.status).toContainText('your last chance to win');
  },
);

test('the keyboard alone wins', async ({ app, page }) => {
  await app.open('pegs', 'xxo/oox/ooo');
  await expect(async () => {
    await page.keyboard.press('Tab');
    await expect(app.cell('a1')).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0] });
  for (const key of 'Enter ArrowRight ArrowRight Space ArrowDown ArrowDown Enter'.split(' '))
    await page.keyboard.press(key);
  await expect(app.result).toContainText('You won');
});

test('names and announcements alone reach an ending', SWEEP, async ({ app }) => {
  await app.open('pegs', 'triangle:o/xx/xxx/xxxx');
  const click = (cell) => app.cell(cell).evaluate((button) => button.click());
  const nextJump = async () =>
    (await app.labels()).map((name) => /^(..), peg, can jump to (..)/.exec(name)).find(Boolean);
  let pegs = 9;
  for (let jump = await nextJump(); jump; jump = await nextJump()) {
    await click(jump[1]);
    await expect(app.status).toContainText(`${jump[1]} can jump to ${jump[2]}`);
    await click(jump[2]);
    await expect(app.status).toContainText(`${--pegs} pegs left`);
  }
  await expect(app.result).toContainText(`${pegs} pegs left`);
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test('the mouse drags and clicks', async ({ app }) => {
    await app.open('pegs', 'xxoxo');
    await app.cell('a1').dragTo(app.cell('c1'));
    await jumps(app, 1);
    await app.cell('d1').click();
    await app.cell('b1').click();
    await expect(app.result).toContainText('You won');
  });
});

test('a drawn triangle opens as one, and is won by touch in its goal hole', async ({ app }) => {
  await app.open('pegs', 'My puzzle\n  o\n o x\no o x\nfinish at a1');
  await app.hand.drag(app.cell('c3'), app.cell('a1'));
  await expect(app.result).toContainText('A perfect finish');
});

for (const number of [3, 14, 21, 36, 42, 52]) {
  test(`stop ${number} is won by touch, on a board that fits the screen`, SWEEP, async ({ app, page }) => {
    const stops = JSON.parse(readFileSync('src/games/pegs/journey/stops.json', 'utf8'));
    const { line, marks } = stops[number - 1];
    await app.open(`journey/pegs/${number}`);
    await expect(app.readout('Pegs')).toHaveText(String(line.length + 1));
    await expect(page.locator('.pegs-wood')).toBeInViewport({ ratio: 0.99 });
    for (const move of line) await app.hand.drag(...move.split('-').map((cell) => app.cell(cell)), { steps: 2 });
    await expect(app.button('Next stop')).toBeVisible();
    if (number > 3) await expect(app.result).toContainText(String(marks[1]));
  });
}

test(
  'a lost game is reviewed with both jumps and a reason, and its moment is met in training',
  SWEEP,
  async ({ app, page }) => {
    await app.open('pegs', '##ooo##/##oxo##/ooxxxoo/oooxooo/oooxooo/##ooo##/##ooo##');
    for (const move of ['d3-d1', 'd5-d3', 'd3-b3'])
      await app.hand.drag(...move.split('-').map((cell) => app.cell(cell)));
    await app.button('Review').tap();
    await expect(page.getByText(/That jump strands/).first()).toBeVisible();
    await app.button('Show answer').tap();
    for (const role of ['yours', 'better', 'concerned'])
      await expect(page.locator(`g[data-annotation=${role}]`)).toHaveCount(1);
    await app.open('train/pegs');
    await expect(page.getByText('Find a safe jump')).toBeVisible();
    await expect(page.locator('.pegs-marble')).toHaveCount(6);
    await app.hand.drag(app.cell('d3'), app.cell('d1'));
    await expect(page.getByText(/That jump strands/).first()).toBeVisible();
  },
);
