// node scripts/fixtures.js: writes the fixtures of a new format version. See docs/formats.md.
import { readFileSync } from 'node:fs';
import { importBundled } from './bundle.js';

const { makeFixtures } = await importBundled('tests/support/make-fixtures.ts');
makeFixtures(readFileSync('tests/fixtures/player-photo.jpg'));
