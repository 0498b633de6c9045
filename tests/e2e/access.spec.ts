import axe from 'axe-core';
import { addPlayer, GAME_IDS, shareLink, tapCells } from './support/moves';
import { winStop } from './support/stops';
import { expect, test } from './support/test';

test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: 'reduce' } });

/** The markup is the same by night, so only the rules about colour are run again. */
const LOOKS = [
  { colorScheme: 'dark', theme: 'night', options: { runOnly: ['color-contrast', 'link-in-text-block'] } },
  { colorScheme: 'light', theme: 'day', options: {} },
];

/** Runs in the page, with text at 200%: controls that leave the screen sideways, spill their words, or cannot be scrolled to. */
function outOfReach() {
  const scope = document.querySelector('dialog') ?? document.querySelector('main');
  const canScroll = (element) => element.closest('.page, .map-scroll, .sheet-body, .result, .review') !== null;
  return [...scope.querySelectorAll('a, button, input, select, h1, h2, p, dd')]
    .filter((element) => !element.closest('.editor, [role=grid]'))
    .filter((element) => {
      const { left, right, bottom } = element.getBoundingClientRect();
      const spills = element.matches('.key, .button') && element.scrollWidth > element.clientWidth + 1;
      return spills || left < -1 || right > innerWidth + 1 || (bottom > innerHeight + 1 && !canScroll(element));
    })
    .map((element) => element.outerHTML.slice(0, 100));
}

/** Checks what is on show with axe by day, its contrast by night, its fit at 200% text, and that focus is somewhere. */
async function audit(page, name) {
  await expect(page.locator('h1')).toHaveCount(1);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const { colorScheme, theme, options } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    const { violations } = await page.evaluate(
      (given) => window.axe.run({ ...given, resultTypes: ['violations'] }),
      options,
    );
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        `${name} by ${theme}`,
      )
      .toEqual([]);
  }
  const setText = (size) =>
    page.evaluate(async (fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      dispatchEvent(new Event('resize'));
      await new Promise(requestAnimationFrame);
    }, size);
  await setText('200%');
  expect.soft(await page.evaluate(outOfReach), `${name} at 200%`).toEqual([]);
  await setText('');
  expect.soft(await page.evaluate(() => document.activeElement.tagName), `focus on ${name}`).not.toBe('BODY');
}

test('every game and its sheets', async ({ app, page }) => {
  test.slow();
  for (const game of GAME_IDS) {
    await app.open(game);
    await audit(page, game);
    await page.getByRole('button', { name: /^Mode/ }).tap();
    await audit(page, `${game} modes`);
    await app.closeSheet();
    await app.act('Options');
    await audit(page, `${game} options`);
    await app.closeSheet();
  }
  for (const game of ['pegs', 'fifteen', 'samegame']) {
    await app.goto(`setup/${game}`);
    await expect(app.button('Play this position')).toBeVisible();
    await audit(page, `${game} setup`);
  }
});

test('every other screen and sheet', async ({ app, page }) => {
  test.slow();
  const after = async (name, act) => {
    await act;
    await audit(page, name);
  };
  await addPlayer(app, 'Bo');
  await addPlayer(app, 'Al');
  await after('players', app.button('Delete Player 1').tap());
  await after('rename', app.button('Rename Bo').tap());
  for (const taps of ['a1 c1 e1 g1', 'a1 c1 d1 b1']) {
    await app.open('pegs', 'xxoxoxo');
    await tapCells(app, taps);
  }
  await after('result', app.result.waitFor());
  await after('more', app.button('More').tap());
  await after('help', app.button('Help').tap());
  await app.closeSheet();
  const link = await shareLink(app);
  await audit(page, 'share');
  await app.closeSheet();
  await app.button('Review').tap();
  await after('review', app.button('Try again').tap());
  await app.button('Back').tap();
  await app.act('Replay');
  await after('replay', page.getByRole('slider').waitFor());
  await app.button('Back').tap();
  await app.act('Watch it play');
  await after('watch', app.button('Take over').waitFor());
  await app.button('Back').tap();
  await after('challenge', app.button('Challenge').tap());
  await app.sheet.getByRole('button', { name: 'Bo' }).tap();
  await expect(app.status).toContainText('To beat');
  await tapCells(app, 'a1 c1 e1 g1');
  await after('two results', app.result.waitFor());
  await after('shared', page.goto(link));
  await after('who is playing', app.button('Player: Bo').tap());
  await app.sheet.getByRole('button', { name: 'Al', exact: true }).tap();
  for (const route of ['stats', 'history', 'daily', 'nowhere', 'shared/1', 'fifteen?position=x', 'settings'])
    await after(route, app.goto(route));
  await page.getByLabel('Import a backup').setInputFiles('tests/fixtures/format-1/backup.json');
  await after('import', app.sheet.waitFor());
  await after('home', app.goto(''));
  await after('match', app.goto('match/123456'));
  await after('together', app.goto('together'));
  await after('paste', app.button('Paste a link').tap());
});

test('the journey and training', async ({ app, page }) => {
  for (const game of GAME_IDS) {
    await app.open(`journey/${game}/1`);
    await audit(page, `${game} lesson`);
  }
  await app.open('journey/pegs/10');
  await winStop(app, 'pegs', 10);
  await audit(page, 'stars');
  await app.button('Map').tap();
  await app.button('Your poster: The Meadows').waitFor();
  await audit(page, 'map');
  await app.button('Your poster: The Meadows').tap();
  await audit(page, 'poster');
  await app.open('train/fifteen');
  await app.button('Hint').tap();
  await app.button('Next puzzle').waitFor();
  await audit(page, 'puzzle');
  await page.getByRole('button', { name: /^Training/ }).tap();
  await audit(page, 'rating');
});

test('by keyboard and in forced colours, focus is always somewhere, and ringed', async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const focused = page.locator(':focus');
  const press = async (key) => {
    await page.keyboard.press(key);
    await expect(focused).toHaveCSS('outline-style', 'solid');
  };
  const tabTo = async (target) => {
    await target.waitFor();
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab');
    await press('Enter');
  };
  await app.goto('');
  await tabTo(page.getByRole('link', { name: /^Pegs/ }));
  await app.settled();
  await tabTo(app.button('More'));
  await app.sheet.waitFor();
  await press('Escape');
  await expect(app.button('More')).toBeFocused();
  await expect(app.button('More')).not.toHaveCSS('border-top-color', 'rgba(0, 0, 0, 0)');
  await app.open('pegs', 'xxo');
  await expect(page.locator('.pegs-marble').first()).toHaveCSS('background-image', /radial-gradient/);
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'ArrowRight', 'Space']) await press(key);
  await expect(app.result).toBeFocused();
  await tabTo(app.button('Play again'));
  await expect(app.readout('Pegs')).toHaveText('32');
  await expect(focused).toHaveCSS('outline-style', 'solid');
});
