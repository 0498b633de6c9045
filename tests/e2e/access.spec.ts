import axe from 'axe-core';
import { stopsOf } from './support/stops';
import { expect, SWEEP, test } from './support/test';
import { textFaults } from './support/text-faults';
import { TOUR } from './support/tour';

const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
test.use({ viewport: UPRIGHT, reducedMotion: 'reduce' });

/** The markup is the same by night and sideways, so the second look runs only the rules about colour and layout. */
const VISUAL_RULES = ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable'];

/** Runs in the page, with text at 200%: controls that leave the screen sideways, spill their words, or cannot be scrolled to. */
function outOfReach() {
  const scope = document.querySelector('dialog') ?? document.querySelector('main');
  const canScroll = (element) =>
    element.closest('.page, .map-scroll, .sheet-body, .result, .review, .duo-card') !== null;
  return [...scope.querySelectorAll('a, button, input, select, h1, h2, p, dd')]
    .filter((element) => !element.closest('.editor, [role=grid]'))
    .filter((element) => {
      const { left, right, bottom } = element.getBoundingClientRect();
      const spills = element.matches('.key, .button') && element.scrollWidth > element.clientWidth + 1;
      return spills || left < -1 || right > innerWidth + 1 || (bottom > innerHeight + 1 && !canScroll(element));
    })
    .map((element) => element.outerHTML.slice(0, 100));
}

/** Runs in the page: doubles the text size, and lists the texts that stay as small as they were. */
async function enlargeText() {
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  // A solved picture covers its tiles.
  const texts = [...document.querySelectorAll('#app :not(.fifteen-solved *)')].filter(
    (element) => hasText(element) && element.checkVisibility(),
  );
  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const before = texts.map(sizeOf);
  document.documentElement.style.fontSize = '200%';
  dispatchEvent(new Event('resize'));
  await new Promise(requestAnimationFrame);
  // Headings and numerals that are large already may have no room to grow.
  const isStuck = (element, index) =>
    element.checkVisibility() && before[index] < 20 && sizeOf(element) <= before[index];
  return texts.filter(isStuck).map((element) => element.outerHTML.slice(0, 100));
}

function restoreText() {
  document.documentElement.style.fontSize = '';
  dispatchEvent(new Event('resize'));
}

async function violations(page, theme, options) {
  await page.emulateMedia({ colorScheme: theme === 'night' ? 'dark' : 'light' });
  await page.locator(`html[data-theme=${theme}]`).waitFor();
  const found = await page.evaluate((given) => window.axe.run({ ...given, resultTypes: ['violations'] }), options);
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

async function audit(app, name, [upright, sideways]) {
  const { page } = app;
  await app.idle();
  await expect(page.locator('h1')).toHaveCount(1);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // The second player of the tour has chosen night.
  const isNightOnly = ['a result to beat', 'two results', 'replay', 'watch'].includes(name);
  expect.soft(await violations(page, isNightOnly ? 'night' : upright, {}), `${name} by ${upright}`).toEqual([]);
  expect.soft(await page.evaluate(textFaults), name).toEqual([]);
  expect.soft(await page.evaluate(enlargeText), `${name}, text that does not grow`).toEqual([]);
  expect.soft(await page.evaluate(outOfReach), `${name} at 200%`).toEqual([]);
  await page.evaluate(restoreText);
  expect.soft(await page.evaluate(() => document.activeElement.tagName), `focus on ${name}`).not.toBe('BODY');
  if (!sideways) return;
  await page.setViewportSize(SIDEWAYS);
  const seenSideways = await violations(page, isNightOnly ? 'night' : sideways, { runOnly: VISUAL_RULES });
  expect.soft(seenSideways, `${name} sideways by ${sideways}`).toEqual([]);
  await page.setViewportSize(UPRIGHT);
}

for (const [part, walk] of Object.entries(TOUR)) {
  test(`the ${part} pass axe upright by day, and follow the text size`, async ({ app }) => {
    test.slow();
    await walk(app, (name) => audit(app, name, ['day']), ['blocks']);
  });

  test(`the ${part} pass axe sideways by night`, SWEEP, async ({ app }) => {
    test.slow();
    await walk(app, (name) => audit(app, name, ['day', 'night']));
  });

  test(`the ${part} pass axe upright by night and sideways by day, bold and clear`, SWEEP, async ({ app }) => {
    test.slow();
    await app.goto('settings');
    await app.page.getByRole('switch', { name: 'Bold and clear' }).check();
    await walk(app, (name) => audit(app, name, ['night', 'day']));
  });
}

test('Text size enlarges the words at once, and stays through a reload', async ({ app, page }) => {
  const sizeOf = () => app.status.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  await app.open('pegs');
  const usual = await sizeOf();
  await app.setOption('Text size', '130%');
  expect(await sizeOf()).toBeCloseTo(usual * 1.3, 1);
  await app.saved();
  await page.reload();
  await app.settled();
  expect(await sizeOf()).toBeCloseTo(usual * 1.3, 1);
});

/** Reaches a control by Tab alone, and presses Enter on it. */
async function tabTo(target) {
  const { keyboard } = target.page();
  await target.waitFor();
  while (!(await target.evaluate((element) => element === document.activeElement))) await keyboard.press('Tab');
  await keyboard.press('Enter');
}

/** Reaches each cell by the arrows alone, and presses Enter on it. */
async function keyCells({ page, board }, names) {
  for (const name of names) {
    while (!(await board.locator(':focus').count())) await page.keyboard.press('Tab');
    for (let at = ''; at !== name; at = await board.locator(':focus').getAttribute('data-cell')) {
      const across = at[0] !== name[0] && (at[0] < name[0] ? 'Right' : 'Left');
      if (at) await page.keyboard.press(`Arrow${across || (at[1] < name[1] ? 'Down' : 'Up')}`);
    }
    await page.keyboard.press('Enter');
  }
}

test('a lesson, the map, training and a match are played by keyboard and names alone', async ({ app, page }) => {
  await app.goto('');
  await tabTo(page.getByRole('link', { name: /^Pegs/ }));
  await app.settled();
  for (const _ of stopsOf('pegs')[0].line) {
    const [, from, to] = /from (\w+) over \w+ to (\w+)/.exec(await page.getByText(/^Jump from/).textContent());
    await keyCells(app, [from, to]);
    await expect(page.getByText(`Jump from ${from}`)).toHaveCount(0);
  }
  await expect(app.result.getByRole('img', { name: '3 stars' })).toBeVisible();
  await tabTo(app.button('Back'));
  await tabTo(page.getByRole('link', { name: 'Stop 2, 0 stars' }));
  await expect(page.getByText('A chain of jumps is one move.')).toBeVisible();

  await app.open('pegs', 'xxoxoxo');
  await keyCells(app, ['a1', 'c1', 'd1', 'b1']);
  await tabTo(app.button('Review'));
  await expect(page.getByText('The jump is d1 to b1')).toBeAttached();
  await tabTo(app.button('Show answer'));
  await expect(app.status).toContainText('The jump is c1 to e1');
  await app.open('train/pegs');
  await keyCells(app, ['c1', 'e1']);
  await page.locator('[data-cell=e1][aria-label*=peg]').waitFor();

  await app.goto('together');
  await tabTo(page.getByRole('textbox', { name: /six digits/ }));
  await page.keyboard.type('204817\n');
  await tabTo(app.button('Play Same Game'));
  await expect(app.status).toContainText('Match 204817');
});

test('by keyboard and in forced colours, focus is always somewhere, and ringed', async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const focused = page.locator(':focus');
  const press = async (key) => {
    await page.keyboard.press(key);
    await expect(focused).toHaveCSS('outline-style', 'solid');
  };
  const enter = async (target) => {
    await tabTo(target);
    await expect(focused).toHaveCSS('outline-style', 'solid');
  };
  await app.goto('');
  await enter(page.getByRole('link', { name: /^Pegs/ }));
  await app.settled();
  await enter(app.button('More'));
  await app.sheet.waitFor();
  await press('Escape');
  await expect(app.button('More')).toBeFocused();
  await expect(app.button('More')).not.toHaveCSS('border-top-color', 'rgba(0, 0, 0, 0)');
  await app.open('pegs', 'xxo');
  await expect(page.locator('.pegs-marble').first()).toHaveCSS('background-image', /radial-gradient/);
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'ArrowRight', 'Space']) await press(key);
  await expect(app.result).toBeFocused();
  await enter(app.button('Play again'));
  await expect(app.readout('Pegs')).toHaveText('2');
  await expect(focused).toHaveCSS('outline-style', 'solid');
});
