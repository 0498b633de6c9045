import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { BUILDS, median, onAPhone, SHARP, sayEach, slowDown } from '../support/measure';

const ROUND_TRIP_MS = 150;
const BYTES_A_MS = 1_600_000 / 8 / 1000;
const BUDGET_MS = 10_000;
const ROUNDS = 3;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/**
 * Answers as a static host does over a weak signal: gzipped, cacheable, a round trip late, and through one narrow pipe.
 * The browser's own throttling would leave out the service worker's requests.
 */
function weakSignal(folder, count) {
  let freeAt = 0;
  return async ({ url }, response) => {
    const path = url.split('?')[0].replace(/\/$/, '/index.html');
    const body = gzipSync(readFileSync(folder + path));
    count.requests++;
    await sleep(ROUND_TRIP_MS);
    freeAt = Math.max(freeAt, performance.now()) + body.length / BYTES_A_MS;
    await sleep(freeAt - performance.now());
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Cache-Control': 'max-age=600' });
    response.end(body);
  };
}

async function firstVisit(app, site) {
  const count = { requests: 0 };
  site.intercept = weakSignal(site.folder, count);
  await slowDown(app, 4);
  await app.goto('');
  const ready = await app.page.waitForFunction(
    () => document.body.textContent.includes('Ready offline') && performance.now(),
    undefined,
    { polling: 100, timeout: 120_000 },
  );
  return { time: await ready.jsonValue(), requests: count.requests };
}

export async function run(report) {
  const visits = BUILDS.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, folder] of BUILDS.entries()) visits[index].push(await onAPhone(firstVisit, SHARP, folder));
  }
  const timeOf = (each) => median(each.map(({ time }) => time));
  const say = (each) => `${(timeOf(each) / 1000).toFixed(1)} s, in ${each[0].requests} requests`;
  report('First visit to Ready offline', sayEach(visits, say), timeOf(visits[0]) <= BUDGET_MS);
}
