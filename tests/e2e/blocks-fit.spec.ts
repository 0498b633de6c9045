import { LANGUAGES } from '../../scripts/catalogues.js';
import { DETAIL, expect, SWEEP, test } from './support/test';
import { textFaults } from './support/text-faults';
import { wellFaults } from './support/well-faults';

const SCREENS = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 390, height: 844 },
];
/** In the order of the mode sheet. */
const MODES = ['Marathon', 'Zen', 'Sprint', 'Classic', 'Versus', 'Two minutes', 'Dig'];
const LAYOUTS = ['Row', 'Corners', 'Cross'];

/** Runs in the page. The header belongs to every game, and is left to their tests. */
function setTextSize(percent) {
  document.documentElement.style.setProperty('--system-text-size', `${percent}%`);
  document.querySelector('.header').style.visibility = percent ? 'hidden' : '';
  if (!percent) document.documentElement.style.removeProperty('--system-text-size');
}

async function expectFit(app, name) {
  const { page } = app;
  const faults = async () => [...(await page.evaluate(textFaults)), ...(await page.evaluate(wellFaults))];
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    for (const percent of [100, 130, 200]) {
      await page.evaluate(setTextSize, percent);
      await app.twoFrames();
      await expect.poll(faults, `${name}, ${screen.width} px, ${percent}%`).toEqual([]);
    }
  }
  await page.evaluate(setTextSize, undefined);
  await app.twoFrames();
}

async function chooseLayout(app, layout) {
  await app.act('Options');
  await app.unfold();
  await app.sheet
    .getByRole('group', { name: app.say('Button layout') })
    .getByRole('radio')
    .nth(LAYOUTS.indexOf(layout))
    .check();
  await app.sheet.getByRole('combobox', { name: app.say('Previews') }).selectOption('5');
  await app.closeSheet();
}

async function pick(app, mode) {
  await app.page.locator('button.pill').tap();
  await app.unfold();
  await app.hand.waitForGuard();
  await app.sheet.locator('[name=mode]').nth(MODES.indexOf(mode)).check();
}

async function checkModes(app, language, layouts, modes) {
  app.speak(language);
  await app.open('blocks');
  for (const layout of layouts) {
    await chooseLayout(app, layout);
    for (const mode of modes) {
      await pick(app, mode);
      await app.sheet.getByRole('button', { name: app.say('Play') }).tap();
      await expect(app.sheet).toHaveCount(0);
      await app.settled();
      // Resume is a longer word than Start.
      await app.button('Start').tap();
      for (const key of ['c', 'v', 'p']) await app.page.keyboard.press(key);
      await expectFit(app, `${mode}, ${layout}`);
    }
  }
}

test.describe('in German', () => {
  test.use({ locale: 'de' });

  test('the fullest side columns and the Cross fit, with five previews and enlarged text', ({ app }) =>
    checkModes(app, 'de', ['Cross'], ['Sprint', 'Versus']));
});

for (const language of LANGUAGES) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language });

    test('every mode of Blocks fits in every layout, with five previews and enlarged text', SWEEP, async ({ app }) => {
      test.slow();
      await checkModes(app, language, LAYOUTS, MODES);
    });
  });
}

test('picking Versus brings its strengths into view', DETAIL, async ({ app, page }) => {
  await app.open('blocks');
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await pick(app, 'Versus');
    const strength = app.sheet.getByRole('combobox', { name: 'Strength' });
    await expect(strength).toBeInViewport({ ratio: 1 });
    const { y, height } = await strength.boundingBox();
    expect(y + height).toBeLessThanOrEqual((await app.button('Play').boundingBox()).y);
    await app.closeSheet();
  }
});
