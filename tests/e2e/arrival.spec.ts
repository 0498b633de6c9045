import { readFileSync } from 'node:fs';
import { putRows } from './support/database';
import { addPlayer, GAME_IDS, makeAMove, tapCells } from './support/moves';
import { stopsOf } from './support/stops';
import { DETAIL, expect, test } from './support/test';

const jumpsOf = (number) => stopsOf('pegs')[number - 1].line.map((jump) => jump.replace('-', ' '));
const link = ({ page }, name) => page.getByRole('link', { name });
const railsOf = ({ page }) => page.locator('.window .panorama img').nth(3);

const RELEASED = JSON.parse(readFileSync('tests/fixtures/format-2/database.json')).stores;

const players = RELEASED.players.map(([id, player]) => [id, { ...player, current: {}, settings: {} }]);

async function withRows(app, stores) {
  await app.goto('');
  await app.idle();
  await app.saved();
  await putRows(app.page, stores);
  await app.page.reload();
}

/** The released players, of whom the first has three stars at each of Pegs' first stops, and nothing else. */
function withPegsWon(app, count) {
  const [, model] = RELEASED.plays.find(([, { game, occasion }]) => game === 'pegs' && occasion.kind === 'stop');
  const playAt = ({ id, marks }, index) => {
    const occasion = { kind: 'stop', stop: id, number: index + 1, marks };
    return [id, { ...model, id, root: id, deal: id, occasion }];
  };
  return withRows(app, { players, meta: RELEASED.meta, plays: stopsOf('pegs').slice(0, count).map(playAt) });
}

async function winPegs(app, number) {
  await app.open(`journey/pegs/${number}`);
  await tapCells(app, jumpsOf(number).join(' '));
  await app.result.waitFor();
}

test('each game has a window on its stop’s region, which takes nothing from the board', async ({ app, page }) => {
  const sizeOfBoard = async () => {
    const { width, height } = await app.board.boundingBox();
    return [width, height].map(Math.round);
  };
  for (const game of GAME_IDS) {
    await app.open(`journey/${game}/24`);
    await expect(page.locator('.window .panorama'), game).toHaveAttribute('data-region', 'forest');
    const withWindow = await sizeOfBoard();
    await page.locator('.window').evaluate((room) => room.remove());
    expect(await sizeOfBoard(), game).toEqual(withWindow);
    expect(await page.locator('.bar > button').count()).toBeLessThanOrEqual(4);
  }
  await app.open('journey/fifteen/24');
  await expect(page.locator('.fifteen-face:not(.fifteen-blank)').first()).toHaveCSS('background-image', /middle-owl/);
  await app.setOption('Bold and clear', true);
  await expect(page.locator('.window')).toBeHidden();
  await app.open('blocks');
  await expect(page.locator('.bar > button')).toHaveText(['Pause', 'More']);
});

test('the train moves on with each jump and back with Undo, and a win pulls into the station', async ({
  app,
  page,
}) => {
  await app.open('journey/pegs/11');
  await expect(page.getByText('Now entering the Coast')).toBeVisible();
  const railsAt = async () => (await railsOf(app).boundingBox()).x;
  const start = await railsAt();
  const [first, ...rest] = jumpsOf(11);
  await tapCells(app, first);
  await expect.poll(railsAt).toBeLessThan(start - 30);
  await expect(page.getByText('Now entering')).toHaveCount(0);
  await app.button('Undo').tap();
  await expect.poll(railsAt).toBeCloseTo(start, 0);

  await app.allowMotion();
  await tapCells(app, [first, ...rest].join(' '));
  await expect(page.locator('.station-sign')).toHaveText('Dolphin Sands');
  const moving = () => page.locator('.arrival').evaluate((arrival) => arrival.getAnimations({ subtree: true }).length);
  await page.locator('.arrival .panorama').waitFor();
  // Slowed, so that only the tap can end them.
  await page.evaluate(() => document.getAnimations().forEach((animation) => (animation.playbackRate = 0.001)));
  expect(await moving()).toBeGreaterThan(0);
  await app.hand.tap({ x: 30, y: 200 });
  await expect.poll(moving).toBe(0);
  await expect(page.locator('main [aria-disabled=true]')).toHaveCount(0);
  await expect(app.button('Next stop')).toContainText('Fishers’ Point');
});

test('a region’s end unveils its poster once, which then hangs on Home and is played in Fifteen', async ({
  app,
  page,
}) => {
  await winPegs(app, 10);
  await expect(app.sheet).toContainText(/A poster for you\s*Castle Green/);
  await app.button('Next stop').tap();
  await expect(app.button('Mode: Stop 11')).toBeVisible();
  await winPegs(app, 10);
  await app.button('Next stop').tap();
  await expect(app.button('Mode: Stop 11')).toBeVisible();

  await app.goto('journey/jewels');
  await expect(page.getByRole('img', { name: 'The poster at stop 10' })).toBeAttached();
  await app.goto('');
  await link(app, 'Passport').tap();
  await expect(page.getByRole('heading', { name: 'Posters · 1 of 30' })).toBeVisible();
  await expect(app.button('Your poster: The Meadows')).toBeVisible();
  await app.button('Your poster: Castle Green').tap();
  await app.button('Show it on Home').tap();
  await expect(page.locator('.home .hung')).toHaveAttribute('src', /middle-castle/);
  await link(app, 'Passport').tap();
  await app.button('Your poster: Castle Green').tap();
  await app.button('Play it in Fifteen').tap();
  await expect(page.locator('.fifteen-face').first()).toHaveCSS('background-image', /middle-castle/);
  await app.act('Options');
  await expect(app.sheet.getByRole('option', { name: /poster/ })).toHaveText([
    'Meadows poster',
    'My poster or postcard',
  ]);

  await addPlayer(app, 'Bo');
  await app.goto('passport');
  await expect(page.getByRole('heading', { name: 'Posters · 0 of 30' })).toBeVisible();
});

test(
  'stars add to the train in every window, and a whole line goes on past its terminus',
  DETAIL,
  async ({ app, page }) => {
    await withPegsWon(app, 59);
    await winPegs(app, 60);
    await expect(page.locator('.station-sign')).toHaveText('Cathedral Central The terminus, but the line goes on');
    await expect(app.result).toContainText('New for your train: cream paint!');
    await app.sheet.getByRole('button', { name: 'Next stop' }).tap();
    await app.settled();
    await app.goto('passport');
    await expect(page.getByRole('img', { name: 'Your train, with 4 carriages' })).toBeVisible();
    await expect(app.readout('Stars')).toHaveText('180');
    await page.getByRole('radio', { name: 'Green' }).check();
    await app.goto('');
    await expect(page.locator('.panorama')).toHaveAttribute('data-livery', 'green');
    expect(await page.locator('main :is(a, button)').count()).toBeLessThanOrEqual(14);
    await link(app, 'Pegs ★ 180').tap();
    await expect(page.getByText('Stop 61', { exact: true })).toBeVisible();
    await app.open('fifteen');
    await expect(page.locator('.panorama')).toHaveAttribute('data-livery', 'green');
  },
);

test('stars that were stored by the last release are in the Passport at once', DETAIL, async ({ app }) => {
  const finishes = RELEASED.plays.flatMap(([, play]) => (play.player === 'zoe' && play.finish?.stars) || []);
  await withRows(app, { ...RELEASED, players });
  await link(app, 'Passport').tap();
  expect(finishes.length).toBeGreaterThan(0);
  await expect(app.readout('Stars')).toHaveText(String(finishes.reduce((a, b) => a + b)));
});

test('a door opens what was last played, and the pill leads to the rest', async ({ app, page }) => {
  await app.goto('');
  await link(app, 'Pegs New').tap();
  await expect(app.button('Mode: Stop 1')).toBeVisible();
  await app.takeWay('Free play');
  await expect(app.button('Mode: English')).toBeVisible();
  await makeAMove(app, 'pegs');
  await app.button('Home').tap();
  await link(app, /^Pegs/).tap();
  await expect(app.readout('Pegs')).toHaveText('31');
  await app.takeWay('Training');
  await expect(page.getByRole('button', { name: 'Training: 0 solved' })).toBeVisible();
  await app.takeWay('Map');
  await expect(link(app, 'Stop 1, 0 stars, Barn End')).toBeInViewport();
});

test('Home’s light follows the clock', DETAIL, async ({ app, page }) => {
  await page.clock.install({ time: new Date(2027, 0, 1, 17, 58) });
  await app.goto('');
  await expect(page.locator('.panorama')).toHaveAttribute('data-light', 'day');
  await page.clock.fastForward(180_000);
  await expect(page.locator('.panorama')).toHaveAttribute('data-light', 'dusk');
});

test('a tap during a win’s celebration finds no button, and skips a finale without changing its result', async ({
  app,
  page,
}) => {
  const results = [];
  for (const skips of [false, true]) {
    await app.goto('');
    await app.open('journey/jewels/1');
    const restart = await app.hand.pointOf(app.button('Restart'));
    if (skips) await page.clock.install();
    const swaps = stopsOf('jewels')[0].line;
    for (const [index, swap] of swaps.entries()) {
      if (skips && index === swaps.length - 1) await app.pauseClockAt(await page.evaluate(() => Date.now() + 5000));
      await tapCells(app, swap.replace('-', ' '));
      if (index < swaps.length - 1) await page.waitForTimeout(2000);
    }
    if (skips) {
      while (await app.button('Restart').isVisible()) await page.clock.runFor(50);
      await expect(app.result).toHaveCount(0);
      await app.hand.tap(restart);
      await expect.poll(() => page.clock.runFor(1).then(() => app.result.count())).toBe(1);
    }
    results.push(await app.result.locator('.headline').innerText());
  }
  expect(results[1]).toBe(results[0]);
});

test('only the stamp that fills a ticket brings its finale', DETAIL, async ({ app, page }) => {
  const dailies = RELEASED.plays.filter(([, { player, occasion }]) => player === 'zoe' && occasion.kind === 'daily');
  const inOrder = dailies.toSorted(([, a], [, b]) => a.finish.at - b.finish.at);
  await withRows(app, { ...RELEASED, players });
  for (const [index, [id]] of inOrder.entries()) {
    await app.open(`play/${id}`);
    await app.result.waitFor();
    await expect(page.getByText('A full ticket!')).toHaveCount(index === 4 ? 1 : 0);
  }
  expect(inOrder).toHaveLength(5);
});

test('a review’s buttons take no second tap', DETAIL, async ({ app, page }) => {
  await app.open('pegs', 'xxoxoxo');
  await tapCells(app, 'a1 c1 d1 b1');
  await app.button('Review').tap();
  await app.button('Find a better move').tap({ trial: true });
  const place = await app.hand.pointOf(app.button('Find a better move'));
  await page.clock.install();
  await app.pauseClockAt(await page.evaluate(() => Date.now() + 5000));
  for (const _ of [1, 2]) {
    await page.touchscreen.tap(place.x, place.y);
    await app.caughtUp();
  }
  await expect(app.status).toContainText('Find a better move on the board');
});

test('sideways and under large text, Home still opens on its large button', DETAIL, async ({ app, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await app.goto('');
  await app.idle();
  await page.evaluate(() => document.documentElement.style.setProperty('--system-text-size', '200%'));
  await expect(link(app, /^Start here/)).toBeInViewport({ ratio: 1 });
});
