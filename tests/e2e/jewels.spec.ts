import { readFileSync } from 'node:fs';
import { cellName } from '../../src/core/cell';
import { BLAST, CROSS, findSwaps, includesSwap, pointOf, PRISM } from '../../src/games/jewels/rules/board';
import { DETAIL, expect, SWEEP, sweepUnless, test } from './support/test';

const KINDS = ['ruby', 'topaz', 'emerald', 'sapphire', 'amethyst', 'peridot', 'pearl'];
const STOPS = JSON.parse(readFileSync('src/games/jewels/journey/stops.json', 'utf8'));
const STILL = /Score [\d,]+\./;

function jewelOf(label) {
  const [, kind, power] = label.split(', ');
  return kind === 'prism' ? PRISM : KINDS.indexOf(kind) + ({ blast: BLAST, cross: CROSS }[power] ?? 0);
}

const namesOf = ({ from, to }) => [from, to].map((cell) => cellName(pointOf(cell)));

/** The swaps that the cells' accessible names show. */
const swapsOn = async (app) => findSwaps((await app.labels()).map(jewelOf));

const goodPair = async (app) => namesOf((await swapsOn(app))[0]);

const goodCells = async (app) => (await goodPair(app)).map((name) => app.cell(name));

/** Opens a game on a clock that only the test moves. */
async function openStopped(app, route, mode) {
  await app.page.clock.install({ time: new Date(2026, 0, 1, 12) });
  await app.open(route);
  if (mode) await app.pickMode(mode);
  await app.pauseClockAt(new Date(2026, 0, 1, 13));
}

async function settle(app) {
  do {
    await app.page.clock.runFor(1500);
    await app.caughtUp();
  } while (!STILL.test(await app.status.textContent()) && !(await app.result.isVisible()));
}

async function playDaily(app, swap) {
  await openStopped(app, 'daily/jewels');
  for (let turn = 0; turn < 12; turn++) {
    await swap(await goodPair(app));
    await settle(app);
  }
  await app.page.clock.resume();
  await expect(app.result).toContainText('The target was');
}

test('a touch does what was meant', async ({ app, page }) => {
  const { hand } = app;
  await openStopped(app, 'jewels', 'Thirty Moves');
  let left = 30;
  const expectSwaps = async (count) => {
    await page.clock.runFor(20);
    await expect(app.readout('Swaps left')).toHaveText(String((left -= count)));
    if (count > 0) await settle(app);
  };

  await test.step('a slow, slanted swipe after a rest', async () => {
    const [from, to] = await Promise.all((await goodCells(app)).map((cell) => hand.pointOf(cell)));
    await hand.press(from);
    await page.clock.runFor(800);
    await hand.moveTo({ x: to.x + 9, y: to.y + 9 }, { steps: 8, pause: 20 });
    await hand.lift();
    await expectSwaps(1);
  });

  await test.step('a slow tap, then one that drifts', async () => {
    const [from, to] = await goodCells(app);
    await hand.press(from);
    await page.clock.runFor(800);
    await hand.lift();
    await expect(from).toHaveAccessibleName(/picked$/);
    await hand.press(to);
    await hand.moveBy(6, 5, { steps: 2 });
    await hand.lift();
    await expectSwaps(1);
  });

  await test.step('two thumbs overlapping', async () => {
    const [from, to] = await goodCells(app);
    await hand.press(from, 0);
    await hand.press(to, 1);
    await hand.lift(0);
    await hand.lift(1);
    await expectSwaps(1);
  });

  await test.step('a cancelled touch makes no move', async () => {
    const [from, to] = await goodCells(app);
    await hand.tap(from);
    await hand.press(to);
    await hand.cancel();
    await expectSwaps(0);
    await hand.tap(from);
    await hand.press(from);
    await hand.moveTo(to);
    await hand.cancel();
    await expectSwaps(0);
  });

  await test.step('a swap that matches nothing springs back', async () => {
    await app.allowMotion();
    const before = await app.labels();
    const swaps = await swapsOn(app);
    const pairs = [0, 8, 16, 24, 32, 40].map((from) => ({ from, to: from + 8 }));
    const [from, to] = namesOf(pairs.find((pair) => !includesSwap(swaps, pair)));
    await hand.drag(app.cell(from), app.cell(to));
    await expectSwaps(0);
    await expect(app.status).toContainText('makes no match');
    expect(await app.labels()).toEqual(before);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())])).toEqual([
      0,
      0,
      1,
      '',
    ]);
  });

  await test.step('the mouse drags', async () => {
    const [from, to] = await goodCells(app);
    await from.hover();
    await page.mouse.down();
    await to.hover();
    await page.mouse.up();
    await expectSwaps(1);
  });
});

test(
  'jewels at rest are swapped while others fall, and a daily is played out by touch',
  DETAIL,
  async ({ app, page }) => {
    await app.allowMotion();
    await openStopped(app, 'daily/jewels');
    const swipe = ([from, to]) => app.hand.drag(app.cell(from), app.cell(to), { steps: 2 });
    await swipe(['a4', 'b4']);
    await swipe(['f8', 'g8']);
    await page.clock.runFor(20);
    await expect(app.readout('Swaps left')).toHaveText('10');
    await test.step('a swap of falling jewels is made when they land', async () => {
      await swipe(['b6', 'c6']);
      await page.clock.runFor(20);
      await expect(app.readout('Swaps left')).toHaveText('10');
      await settle(app);
      await expect(app.readout('Swaps left')).toHaveText('9');
    });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (let turn = 3; turn < 12; turn++) {
      await swipe(await goodPair(app));
      await settle(app);
    }
    await page.clock.resume();
    await expect(app.result).toContainText('The target was');
  },
);

test('a daily is played out by keyboard alone', SWEEP, async ({ app, page }) => {
  const focused = () => page.evaluate(() => document.activeElement.dataset.cell);
  const press = async (key, times) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  await playDaily(app, async ([from, to]) => {
    if (!(await focused())) await page.keyboard.press('ArrowDown');
    const at = await focused();
    const [x, y] = [0, 1].map((place) => from.charCodeAt(place) - at.charCodeAt(place));
    await press(x > 0 ? 'ArrowRight' : 'ArrowLeft', Math.abs(x));
    await press(y > 0 ? 'ArrowDown' : 'ArrowUp', Math.abs(y));
    for (const key of from[0] === to[0] ? ['Shift+ArrowDown'] : ['Enter', 'ArrowRight', 'Enter']) await press(key, 1);
  });
});

test('a daily is played out from names and announcements alone', SWEEP, async ({ app }) => {
  await playDaily(app, async (pair) => {
    for (const name of pair) await app.cell(name).evaluate((button) => button.click());
  });
});

test('a review shows both swaps and a reason, and takes a second try', SWEEP, async ({ app, page }) => {
  await playDaily(app, (pair) => app.hand.drag(...pair.map((name) => app.cell(name))));
  await app.button('Review').tap();
  const moment = page.locator('.stage-status');
  await expect(moment).toContainText(/(this|these|here)\b.*Swap /i);
  const cellsNamed = async () => (await moment.textContent()).match(/\b[a-h]\d/g);
  const yours = await cellsNamed();
  await app.button('Show answer').tap();
  for (const role of ['yours', 'better', 'concerned'])
    await expect(page.locator(`g[data-annotation=${role}]`)).toHaveCount(1);
  const names = [...yours, ...(await cellsNamed())];
  const swap = (from, to) => app.hand.drag(app.cell(from), app.cell(to));

  await app.button('Try again').tap();
  await swap(names[0], names[1]);
  await expect(app.status).toContainText('That is the swap you made.');
  await swap(names[2], names[3]);
  await expect(app.status).toContainText('Yes, that is the best swap in sight.');
});

test('a timed level starts at the first swap, hides when paused, runs out, and goes on unranked', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open('jewels');
  await page.clock.runFor(3000);
  await expect(app.readout('Time')).toHaveText('1:00');

  await app.act('Hint');
  await expect(app.status).toContainText(/[Tt]his \w+ .+\.\s*Swap [a-h]\d and [a-h]\d\./);
  await expect(page.locator('[data-annotation=hint] .line')).toHaveAttribute('d', /^M/);
  const [from, to] = (await app.status.textContent()).match(/\b[a-h]\d/g);
  await app.hand.drag(app.cell(from), app.cell(to));
  await expect(app.readout('Score')).not.toHaveText('0');

  await app.act('Pause');
  await expect(page.locator('.jewels canvas')).toBeHidden();
  await app.button('Resume').first().tap();
  await page.clock.runFor(8000);
  // A lucky first swap may reach the station, where the clock waits.
  while ((await app.readout('Time').textContent()) === '1:00') {
    await app.hand.drag(...(await goodCells(app)));
    await page.clock.runFor(8000);
  }
  await page.clock.runFor(60_000);
  await expect(app.result).toContainText('Out of time');
  await app.result.getByRole('button', { name: /^Go on from/ }).tap();
  await expect(page.getByRole('button', { name: /^Mode/ })).toContainText('Onward');
  await expect(app.readout('Time')).toHaveText('1:00');
});

test('plain arrows enter the board and move about it, and only Shift makes them swap', async ({ app, page }) => {
  await openStopped(app, 'daily/jewels');
  await app.hand.tap(app.cell('a4'));
  for (const [key, cell] of [
    ['ArrowRight', 'a1'],
    ['ArrowDown', 'a2'],
    ['ArrowDown', 'a3'],
    ['ArrowDown', 'a4'],
  ]) {
    await page.keyboard.press(key);
    await expect(app.cell(cell)).toBeFocused();
  }
  await page.clock.runFor(20);
  await expect(app.readout('Swaps left')).toHaveText('12');
  await page.keyboard.press('Shift+ArrowRight');
  await page.clock.runFor(20);
  await expect(app.readout('Swaps left')).toHaveText('11');
});

test('a new mount paints from no canvas or image of the one before', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    prototype.drawImage = new Proxy(Reflect.get(prototype, 'drawImage'), {
      apply(drawImage, pen, given) {
        window.sources?.add(given[0]);
        return Reflect.apply(drawImage, pen, given);
      },
    });
  });
  const mount = async () => {
    await app.goto('');
    await expect(app.board).toHaveCount(0);
    const sources = await page.evaluateHandle(() => (window.sources = new Set()));
    await app.open('jewels');
    await expect.poll(() => sources.evaluate(({ size }) => size)).toBeGreaterThan(KINDS.length);
    return sources;
  };
  const both = [await mount(), await mount()];
  expect(await page.evaluate(([first, second]) => first.intersection(second).size, both)).toBe(0);
});

async function swipeAndSettle(app, move) {
  await app.hand.drag(...move.split('-').map((name) => app.cell(name)), { steps: 2 });
  await settle(app);
}

for (const [number, name] of [
  [1, 'b3, ruby'],
  [11, 'c2, ruby'],
  [21, 'b3, ruby, on ice'],
  [31, 'a5, crate'],
  [41, 'c3, luggage'],
  [60, 'c1, luggage'],
]) {
  test(`stop ${number} names its cells, and is won by touch`, sweepUnless(number === 31), async ({ app, page }) => {
    await openStopped(app, `journey/jewels/${number}`);
    expect(await app.labels()).toContain(name);
    for (const move of STOPS[number - 1].line) await swipeAndSettle(app, move);
    await page.clock.resume();
    await expect(app.result).toContainText('Goal reached');
  });
}

test('a swap in a stop is undone, crates and all', async ({ app, page }) => {
  await openStopped(app, 'journey/jewels/32');
  const before = await app.labels();
  await swipeAndSettle(app, STOPS[31].line[0]);
  expect(await app.labels()).not.toEqual(before);
  await app.act('Undo');
  await page.clock.runFor(20);
  expect(await app.labels()).toEqual(before);
  await expect(page.locator('[data-cover=crate]')).toHaveCount(16);
});

test('a swap is nudged after a quiet while, unless that is switched off', DETAIL, async ({ app, page }) => {
  const nudged = page.locator('.jewels-nudged');
  await openStopped(app, 'daily/jewels');
  await page.clock.runFor(3000);
  await swipeAndSettle(app, (await goodPair(app)).join('-'));
  await expect(nudged).toHaveCount(0);
  await page.clock.runFor(7500);
  await expect(nudged).toHaveCount(2);
  await page.clock.resume();
  await app.setOption('Nudge a swap after a while', false);
  await page.clock.runFor(8000);
  await expect(nudged).toHaveCount(0);
});

/** Runs in the page: the parts of the view that are too small to read, cut off or on top of each other. */
function misfits(root) {
  const [box, scene, to, from] = [root, root.firstChild, ...root.querySelectorAll('.jewels-signs > span')].map((part) =>
    part.getBoundingClientRect(),
  );
  const isSmall = (part) => Number.parseFloat(getComputedStyle(part).fontSize) < 12;
  return [
    ...[...root.querySelectorAll('*')]
      .filter((part) => part.textContent && isSmall(part))
      .map((part) => part.className),
    (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) && 'board',
    to && (to.left < scene.left || to.right > scene.right || to.bottom > scene.bottom + 1) && 'sign ahead',
    from && from.top < scene.bottom - 1 && from.right + 4 > to.left && 'sign behind',
  ].filter(Boolean);
}

for (const [width, height] of [
  [568, 320],
  [640, 360],
  [320, 568],
]) {
  test(`every mode fits ${width} × ${height}, with the longest station names too`, SWEEP, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    const view = page.locator('.jewels');
    await app.open('daily/jewels');
    expect(await view.evaluate(misfits)).toEqual([]);
    await app.open('jewels');
    for (const mode of ['Thirty Moves', 'Relaxed', 'Levels']) {
      await app.pickMode(mode);
      expect(await view.evaluate(misfits)).toEqual([]);
    }
    // Playing as far as level 17 would take minutes.
    await view.locator('.jewels-signs > span').evaluateAll(([to, from]) => {
      from.textContent = 'Citrine Fields';
      to.textContent = 'Spinel Ridge · 71,400';
    });
    expect(await view.evaluate(misfits)).toEqual([]);
  });
}

test('Calm’s window rides on from the meadows to the coast, and resumes there', DETAIL, async ({ app, page }) => {
  const sign = page.locator('.jewels-signs > :last-child');
  await page.clock.install();
  await app.open('jewels');
  await app.pickMode('Calm');
  await expect(sign).toHaveText('Meadows');
  await expect(page.locator('.panorama')).toHaveAttribute('data-region', 'meadows');
  await app.hand.drag(...(await goodCells(app)));
  await expect(app.readout('Swaps')).toHaveText('1');
  await settle(app);
  while ((await sign.textContent()) === 'Meadows') {
    for (const cell of await goodCells(app)) await cell.dispatchEvent('click');
    do {
      await page.clock.fastForward(2000);
      await app.caughtUp();
    } while (!STILL.test(await app.status.textContent()));
  }
  await app.saved();
  const board = await app.labels();
  await page.reload();
  await expect(sign).toHaveText('Coast');
  await expect(page.locator('.panorama')).toHaveAttribute('data-region', 'coast');
  expect(await app.labels()).toEqual(board);
});
