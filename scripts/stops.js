// node scripts/stops.js GAME [FIRST] [LAST] [--seed N]: makes stops, and prints each as a line of JSON.
// The released stops are frozen, so this never writes to them.
import { parseArgs } from 'node:util';
import { importBundled } from './bundle.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' } },
});
const [game, first = 1, last = 60] = positionals;
const { makeStops } = await importBundled('tools/stops.ts');
for await (const stop of makeStops(game, Number(first), Number(last), Number(values.seed)))
  console.log(JSON.stringify(stop));
