import { playOut, tapCells } from './support/moves';
import { launchAtHome, newProfile } from './support/profile';
import { serve } from './support/server';
import { DETAIL, expect, sweepUnless, test } from './support/test';

const panel = ({ page }) => page.getByRole('group', { name: 'The coach’s review' });
const cellsIn = (text) => text.match(/\b[a-h]\d\b/g);

/** Offline, the phone has the app installed, and the server is gone. */
async function onAPhone(isOffline, play) {
  const site = await serve();
  const { app, context } = await launchAtHome(newProfile(), site.url, isOffline);
  if (isOffline) await site.stop();
  await play(app);
  await Promise.all([context.close(), site.stop()]);
}

const LOSE = {
  async samegame(app) {
    await app.open('samegame', '00110');
    await tapCells(app, 'a1 a1');
  },
  async pegs(app) {
    await app.open('pegs', 'xxoxoxo');
    await tapCells(app, 'a1 c1 d1 b1');
  },
  // It cannot be lost, so it is won the long way round.
  async fifteen(app) {
    await app.open('fifteen', '3 1/2 0');
    await tapCells(app, 'b1 a1 a2 b2 b1 a1 a2 b2');
  },
  async jewels(app) {
    await app.open('daily/jewels?date=2026-01-15');
    await app.page.clock.install();
    await playOut(app, 'jewels');
  },
  async blocks(app) {
    await app.open('journey/blocks/4');
    for (let piece = 0; piece < 4; piece++) await app.button('Drop').tap();
  },
};

const tapBetter = (app, told) => tapCells(app, cellsIn(told).join(' '));

/** Each makes the better move, as the review has told it to a screen reader. */
const BETTER = {
  samegame: tapBetter,
  pegs: tapBetter,
  jewels: tapBetter,
  fifteen: (app) => tapCells(app, 'a2'),
  async blocks(app) {
    for (const pad of ['Left', 'Left', 'Left', 'Left', 'Drop']) await app.hand.tap(app.button(pad));
  },
};

for (const [game, isOffline] of [['pegs', false], ...Object.keys(LOSE).map((id) => [id, true])]) {
  test(
    `${isOffline ? 'offline' : 'online'}, a poor game of ${game} is praised, and a moment asked about, answered, retried and played on from`,
    sweepUnless(!isOffline),
    async () => {
      test.slow();
      await onAPhone(isOffline, async (app) => {
        const { page } = app;
        await LOSE[game](app);
        await app.button('Review').tap();
        await expect(panel(app).getByRole('heading')).toHaveText(/^\w.{8,}[^.]$/, { timeout: 30_000 });
        await expect(app.status).toHaveText(/^\D*\w.{15,}\.\s*$/);
        expect(cellsIn(await app.status.innerText())).toBeNull();
        const drawn = (role) => page.locator(`.annotations [data-annotation=${role}]`).first();
        await expect(drawn('yours')).toBeAttached();
        await expect(drawn('better')).toHaveCount(0);
        await expect(page.getByRole('slider')).toHaveCount(0);
        const moment = await app.onShow();
        await app.button('Show answer').tap();
        await expect(drawn('better')).toBeAttached();
        await expect(page.locator('.legend > span')).toHaveText(['Yours', 'Better']);
        const told = await app.status.textContent();
        for (const line of ['Play out mine', 'Play out better']) {
          await app.button('Whole game').tap();
          await app.button(line).tap();
          await expect.poll(() => app.onShow()).not.toEqual(moment);
          await app.button('Close').tap();
          await expect.poll(() => app.onShow()).toEqual(moment);
        }
        await app.button('Try again').tap();
        await expect(drawn('better')).toHaveCount(0);
        await BETTER[game](app, told);
        await app.button('Play on').tap();
        await expect(app.button('Mode: Practice')).toBeVisible();
      });
    },
  );
}

const LOST_BY_JUMP_7 =
  'b4-d4 c2-c4 d4-b4 c6-c4 d2-d4 e5-c5 e3-e5 g3-e3 e6-e4 c4-c6 e4-c4 g4-e4 g5-e5 c6-e6 b4-d4 d4-f4 a5-c5 a3-c3 e2-e4 e5-e3 e7-e5 c7-e7';

test(
  'a first English review is exact, the same after a reload, and plays out to a win',
  DETAIL,
  async ({ app, page }) => {
    test.slow();
    await app.open('pegs');
    await tapCells(app, LOST_BY_JUMP_7.replaceAll('-', ' '));
    await app.button('Review').tap();
    await expect(app.status).toContainText(/this peg|these pegs/i, { timeout: 60_000 });
    await expect(panel(app)).toContainText(/6 good jumps in a row\s*The win slipped away at jump 7\./);
    const first = await page.locator('main').innerText();
    await page.reload();
    await expect(panel(app).getByRole('heading')).toBeVisible();
    await expect.poll(() => page.locator('main').innerText()).toBe(first);
    await app.button('Whole game').tap();
    await expect(page.getByRole('group', { name: 'Whole game' })).toContainText('exact');
    await app.button('Play out better').tap();
    const pegs = async () => (await app.labels()).filter((label) => label.includes(', peg')).length;
    await expect.poll(pegs, { timeout: 30_000 }).toBe(1);
  },
);

test('the graph scrubs under a finger, and has a scale', DETAIL, async ({ app, page }) => {
  await app.open('pegs');
  await tapCells(app, 'd2 d4 d5 d3 b4 d4 e4 c4 g4 e4 d7 d5');
  await app.button('Review').tap();
  await expect(panel(app)).toContainText('The win slipped away at jump 6.', { timeout: 60_000 });
  await app.button('Whole game').tap();
  await expect(page.locator('.chart-scale > span')).toHaveText([/^[1-9]\d*$/, '0']);
  await app.hand.waitForGuard();
  const { x, y, width, height } = await page.getByRole('slider', { name: 'Turn' }).boundingBox();
  const at = (part) => ({ x: x + width * part, y: y + height / 2 });
  const pegs = async () => (await app.labels()).filter((label) => label.includes(', peg')).length;
  await app.hand.press(at(0.8));
  await app.hand.moveTo(at(0.01));
  await expect.poll(pegs).toBe(32);
  await app.hand.moveTo(at(0.99));
  await app.hand.lift();
  await expect.poll(pegs).toBe(26);
});

for (const isOffline of [false, true]) {
  test(
    `${isOffline ? 'offline' : 'online'}, a lost moment of Pegs is met in training, missed, and met again on a later day`,
    sweepUnless(!isOffline),
    async () => {
      await onAPhone(isOffline, async (app) => {
        const { page } = app;
        await LOSE.pegs(app);
        await app.takeWay('Training');
        await expect(app.status).toContainText('your own games');
        const moment = await app.labels();
        await tapCells(app, 'd1 b1');
        await page.reload();
        await expect(app.result).toContainText('Missed');
        await app.button('Next puzzle').tap();
        await expect.poll(() => app.labels()).not.toEqual(moment);
        await app.button('Hint').tap();
        await expect(app.result).toContainText('Hint used');
        await app.saved();

        await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
        await app.open('pegs');
        await page.locator('button.pill').tap();
        await app.sheet.getByText('1 slip').tap();
        await expect.poll(() => app.labels()).toEqual(moment);
        await tapCells(app, 'c1 e1');
        await expect(app.result).toContainText('Solved');
        await expect(page.locator('.bar [aria-disabled=true]')).toHaveCount(0);
        await app.goto('history');
        await expect(page.getByRole('listitem')).toHaveCount(1);
        await app.goto('stats');
        await expect(app.readout('Best run')).toHaveText('0');
        await expect(page.getByText('Your rating shows after a few runs.')).toBeVisible();
      });
    },
  );
}
