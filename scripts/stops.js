// node scripts/stops.js GAME: generates that game's stops again. Released stops must come out the same.
import { writeFileSync } from 'node:fs';
import { importBundled } from './bundle.js';

const [game] = process.argv.slice(2);
const { generate } = await importBundled(`tools/stops/${game}/generate.ts`);
const lines = generate().map((stop) => JSON.stringify(stop));
writeFileSync(`src/games/${game}/journey/stops.json`, `[\n${lines.join(',\n')}\n]\n`);
