// node scripts/fixtures.js [NAME]: writes a new set of fixtures in today's formats. See docs/internals/formats.md.
import { readFileSync } from 'node:fs';
import { importBundled } from './bundle.js';

const { makeFixtures } = await importBundled('tests/support/make-fixtures.ts');
makeFixtures(readFileSync('tests/fixtures/player-photo.jpg'), process.argv[2]);
