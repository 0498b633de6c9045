import { cataloguesOf, LANGUAGES } from '../../scripts/catalogues.js';
import { expect, test } from './support/test';
import { textFaults } from './support/text-faults';
import { TOUR } from './support/tour';

const lengthOf = (language) => JSON.stringify(cataloguesOf(language).map(({ messages }) => messages)).length;
const [longest] = LANGUAGES.toSorted((a, b) => lengthOf(b) - lengthOf(a));

const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
/** Each turns the phone, so that the app lays out its bar afresh. The last is the one that the walk goes on in. */
const LAYOUTS = [
  { layout: 'sideways at 200%', viewport: SIDEWAYS, fontSize: '200%' },
  { layout: 'at 200%', viewport: UPRIGHT, fontSize: '200%' },
  { layout: 'sideways', viewport: SIDEWAYS, fontSize: '' },
  { layout: 'upright', viewport: UPRIGHT, fontSize: '' },
];

async function lookAt(app, language, name) {
  const { page } = app;
  await app.idle();
  for (const { layout, viewport, fontSize } of LAYOUTS) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    await page.setViewportSize(viewport);
    await app.twoFrames();
    expect.soft(await page.evaluate(textFaults), `${name}, ${layout}`).toEqual([]);
    // For whoever reads a translation against the screens.
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: `${folder}/${language}/${`${name} ${layout}`.replace(/\W+/g, ' ').trim()}.png` });
  }
}

test.use({ viewport: UPRIGHT, reducedMotion: 'reduce' });

for (const language of LANGUAGES) {
  test.describe(`in ${language}`, { tag: [longest, 'ja'].includes(language) ? [] : '@sweep' }, () => {
    test.use({ locale: language });
    for (const [part, walk] of Object.entries(TOUR)) {
      test(`the ${part} have no text that is small, cut off, broken or overlapping`, async ({ app }) => {
        app.speak(language);
        await walk(app, (name) => lookAt(app, language, name));
      });
    }
  });
}
