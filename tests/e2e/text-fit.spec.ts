import { cataloguesOf, LANGUAGES } from '../../scripts/catalogues.js';
import { expect, test } from './support/test';
import { textFaults } from './support/text-faults';
import { TOUR } from './support/tour';

const lengthOf = (language) => JSON.stringify(cataloguesOf(language).map(({ messages }) => messages)).length;
const [longest] = LANGUAGES.toSorted((a, b) => lengthOf(b) - lengthOf(a));

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

for (const language of LANGUAGES) {
  test.describe(`in ${language}`, { tag: [longest, 'ja'].includes(language) ? [] : '@sweep' }, () => {
    test.use({ locale: language });
    for (const [part, walk] of Object.entries(TOUR)) {
      test(`the ${part} have no text that is small, cut off or overlapping`, async ({ app, page }) => {
        app.speak(language);
        await walk(app, async (name) => {
          await app.idle();
          expect.soft(await page.evaluate(textFaults), name).toEqual([]);
          // For whoever reads a translation against the screens.
          const folder = process.env.SCREENSHOTS;
          if (folder) await page.screenshot({ path: `${folder}/${language}/${part} ${name.replace(/\W+/g, ' ')}.png` });
        });
      });
    }
  });
}
