// npm run -s sounds -- DIR: renders each sound effect to a WAV file in that folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { importBundled } from './bundle.js';

// Node cannot import its names.
const require = createRequire(import.meta.url);
const { WaveFile } = require('wavefile');

const FULL_SCALE = 0x7fff;

const given = process.argv.slice(2);
if (given.length !== 1 || given[0].startsWith('-')) {
  console.error('sounds: Name one folder. Usage: npm run -s sounds -- DIR');
  process.exit(2);
}

// npm runs a script in the project's folder, and says where it was typed.
const folder = resolve(process.env.INIT_CWD ?? '.', given[0]);
const { renderEffects, SAMPLE_RATE } = await importBundled('tools/sounds.ts');
const effects = renderEffects();
try {
  mkdirSync(folder, { recursive: true });
  for (const [name, samples] of effects) {
    const file = new WaveFile();
    file.fromScratch(
      1,
      SAMPLE_RATE,
      '16',
      Int16Array.from(samples, (sample) => Math.round(sample * FULL_SCALE)),
    );
    writeFileSync(join(folder, `${name}.wav`), file.toBuffer());
  }
  console.log(`${effects.length} sounds in ${given[0]}`);
} catch (error) {
  console.error(`sounds: ${error.message}`);
  process.exitCode = 1;
}
