// npm run bench [-- NAME...]: runs tests/bench/NAME.bench.ts, or all of them, and prints their figures.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { importBundled } from './bundle.js';

const SUFFIX = '.bench.ts';
const known = readdirSync('tests/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`bench: there is no "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

/** `met` is false when a figure misses its budget, which fails the run. */
function report(measure, figure, met = true) {
  console.log(`  ${measure}: ${figure}${met ? '' : '  (MISSES ITS BUDGET)'}`);
  if (!met) process.exitCode = 1;
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked) {
  console.log(name);
  const { run } = await importBundled(`tests/bench/${name}${SUFFIX}`);
  await run(report);
}
