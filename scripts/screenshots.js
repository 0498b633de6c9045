// node scripts/screenshots.js: retakes docs/games.png from the last build.
import { importBundled } from './bundle.js';

const { takeScreenshots } = await importBundled('tests/support/screenshots.ts');
await takeScreenshots('docs/games.png');
