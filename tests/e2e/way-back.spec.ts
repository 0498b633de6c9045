import { Random } from '../../src/core/random';
import { tapCells } from './support/moves';
import { stopsOf } from './support/stops';
import { DETAIL, expect, sweepUnless, test } from './support/test';

const jumps = (number) => stopsOf('pegs')[number - 1].line.join(' ').replaceAll('-', ' ');
const link = ({ page }, name) => page.getByRole('link', { name });
const arrowOf = ({ page }) => page.locator('.header > .round:first-child');
const expectHome = ({ page }) => expect(page.getByRole('heading', { name: 'Window Seat' })).toBeVisible();

/** The browser has stepped back as far as it was asked to, and the screen has loaded. */
async function atRest(app) {
  await app.page.waitForFunction(() => !!history.state?.sheet === !!document.querySelector('dialog'));
  await app.page.waitForTimeout(50);
  await app.idle();
}

async function followArrowHome(app, trace) {
  if (await app.sheet.count()) await app.closeSheet();
  for (let presses = 0; !(await app.page.locator('.home').count()); presses++) {
    expect(presses, trace.join(' > ')).toBeLessThan(8);
    await arrowOf(app).tap();
    await atRest(app);
    expect(app.page.url(), trace.join(' > ')).toContain(app.url);
  }
}

test('after a win, Map, Home and Next stop, the arrow and Map still lead Home, though tapped twice', async ({
  app,
  page,
}) => {
  await page.goto(app.url);
  await link(app, /^Start here/).tap();
  await app.settled();
  for (const turn of stopsOf('samegame')[0].line) await tapCells(app, turn);
  await app.result.waitFor();
  await app.takeWay('Map');
  await app.button('Home').tap();
  await link(app, /^Next stop/).tap();
  await app.button('Back').tap();
  await expect(link(app, 'Stop 2, 0 stars')).toBeInViewport();
  await app.button('Home').evaluate((arrow) => [arrow.click(), arrow.click()]);
  await expectHome(app);
  await page.waitForTimeout(200);
  expect(page.url()).toContain(app.url);
});

/** Whatever changes the screen or opens a sheet, and what the browser itself offers. */
const WAYS = [
  'a[href]:not(.map a)',
  '.map li:nth-child(-n+2) a',
  '.header button',
  '.result button',
  '.page-actions button, .play-item button, .chip',
  '.bar > button:last-child',
];
const IN_SHEETS = /^(Close|Play|Map|Free play|Replay|Watch it play|Review|Own position|Share|Help|Add or rename)$/;

for (const seed of [1, 2, 3, 4, 5]) {
  test(
    `from anywhere on walk ${seed}, the arrow reaches Home and never leaves the app`,
    sweepUnless(seed === 1),
    async ({ app, page }) => {
      test.slow();
      const random = new Random(seed);
      const trace = [];
      const depth = () => page.evaluate(() => navigation.currentEntry.index);
      async function tapSomething() {
        const choices = (await app.sheet.count())
          ? await app.sheet.getByRole('button', { name: IN_SHEETS, disabled: false }).all()
          : await page.locator(`main :is(${WAYS.join()}):not([aria-disabled=true])`).all();
        const choice = random.pick(choices);
        trace.push((await choice.getAttribute('aria-label')) ?? (await choice.innerText()));
        await choice.tap();
      }
      const STEPS = {
        tap: tapSomething,
        back: async () => (await depth()) > 0 && page.evaluate(() => history.back()),
        forward: () => page.evaluate(() => history.forward()),
        reload: () => page.reload(),
        type: () =>
          app.goto(random.pick(['journey/pegs/1', 'together', 'match/204817', 'setup/pegs', 'stats', 'passport'])),
        async win() {
          if (page.url().endsWith('journey/pegs/1') && !(await app.sheet.or(app.result).count()))
            await tapCells(app, jumps(1));
        },
      };
      await page.goto(app.url + random.pick(['', '#/journey/pegs/1', '#/pegs']));
      for (let round = 0; round < 4; round++) {
        for (let steps = 4 + random.below(8); steps > 0; steps--) {
          await atRest(app);
          const step = random.pick([...Object.keys(STEPS), 'tap', 'tap', 'tap', 'tap', 'tap', 'back']);
          trace.push(`(${step})`);
          await STEPS[step]();
        }
        await atRest(app);
        await followArrowHome(app, trace);
      }
    },
  );
}

test('the map opens at the stop just left, and marks a try that is under way', async ({ app, page }) => {
  await app.open('journey/pegs/34');
  await tapCells(app, jumps(34).split(' ').slice(0, 2).join(' '));
  await app.button('Back').tap();
  for (const _ of ['before', 'after']) {
    await expect(link(app, /^Stop 34, 0 stars, .*, under way$/)).toBeInViewport();
    await expect(link(app, 'Continue stop 34')).toBeVisible();
    await page.reload();
  }
});

test('New game, and the list of modes, follow a game that was gone back to', DETAIL, async ({ app, page }) => {
  const pill = page.getByRole('button', { name: /^Mode/ });
  await app.open('pegs');
  await tapCells(app, 'd2 d4');
  await app.pickMode('Triangle');
  await app.button('Go back to it').tap();
  await expect(app.readout('Pegs')).toHaveText('31');
  await app.act('New game');
  await expect(app.readout('Pegs')).toHaveText('32');
  await pill.tap();
  await expect(app.sheet.getByRole('radio', { name: 'English' })).toBeChecked();
});

test('a board that “Start from” replaced comes back by Undo, after a reload too', DETAIL, async ({ app, page }) => {
  await app.goto('setup/pegs');
  await page.getByRole('textbox', { name: 'Position' }).fill('xxoxo/ooxxo');
  await page.getByRole('combobox', { name: 'Start from' }).selectOption({ label: 'Triangle' });
  await app.saved();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Position' })).toHaveValue(/^triangle/);
  await app.button('Undo').tap();
  await expect(page.getByRole('textbox', { name: 'Position' })).toHaveValue('xxoxo/ooxxo');
});

test('the arrow of a lesson that a review led to goes back to that review', DETAIL, async ({ app, page }) => {
  await app.open('pegs');
  await tapCells(app, 'd2 d4 d5 d3 b4 d4 e4 c4 g4 e4 d7 d5');
  await app.button('Review').tap();
  await app.button('Show answer').tap({ timeout: 60_000 });
  await page.getByRole('button', { name: /^Learn this at stop/ }).tap();
  await expect(page.getByRole('button', { name: /^Mode: Stop/ })).toBeVisible();
  await app.hand.tap(arrowOf(app));
  await expect(page.getByRole('group', { name: 'Review' })).toBeVisible();
});

test('Statistics keep the game that was picked through a reload', DETAIL, async ({ app, page }) => {
  await app.goto('stats');
  await app.button('Fifteen').tap();
  await page.reload();
  await expect(app.button('Fifteen')).toHaveAttribute('aria-pressed', 'true');
});
