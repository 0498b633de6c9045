// node scripts/screenshots.js: retakes docs/games.png and the manifest's screenshots from the last build.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { importBundled } from './bundle.js';

const { takeScreenshots } = await importBundled('tests/support/screenshots.ts');
await takeScreenshots('docs/games.png');

// Each is named after the game that it shows.
const { onAPhone } = await importBundled('tests/support/measure.ts');
for (const { src, sizes } of JSON.parse(readFileSync('manifest.webmanifest', 'utf8')).screenshots) {
  const [width, height] = sizes.split('x').map(Number);
  const shoot = async (app) => {
    await app.open(basename(src, '.jpg'));
    await app.page.waitForTimeout(2500);
    await app.page.screenshot({ path: `public/${src}`, quality: 50 });
  };
  await onAPhone(shoot, { viewport: { width, height } });
}
