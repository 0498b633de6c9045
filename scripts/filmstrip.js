// npm run -s filmstrip -- GAME SETUP LOG [options]: draws one move, instant by instant, as a PNG.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { createServer } from 'vite';
import { findBrowser } from './find-browser.js';

const USAGE = 'npm run -s filmstrip -- GAME SETUP LOG [--move N] [--frames 12] [--every 50] [--night] [--out FILE]';
const FRAME = { width: 320, height: 480 };
const IN_A_ROW = 6;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    move: { type: 'string' },
    frames: { type: 'string', default: '12' },
    every: { type: 'string', default: '50' },
    night: { type: 'boolean' },
    out: { type: 'string', default: 'filmstrip.png' },
  },
});
const [game, setup, log] = positionals;
const count = Number(values.frames);
const every = Number(values.every);
if (positionals.length !== 3 || !Number.isInteger(count) || count < 1 || !(every > 0)) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}

async function film(page, url) {
  const shot = { game, setup, log, move: values.move && Number(values.move), theme: values.night ? 'night' : 'day' };
  await page.goto(`${url}tools/filmstrip/`);
  await page.evaluate((given) => window.begin(given), shot);
  // Pictures and fonts come after the first frame.
  await page.waitForLoadState('networkidle');
  const rows = Math.ceil(count / IN_A_ROW);
  const strip = new PNG({ width: FRAME.width * Math.min(count, IN_A_ROW), height: FRAME.height * rows });
  for (let index = 0; index < count; index++) {
    await page.evaluate((ms) => window.drawAt(ms), index * every);
    const frame = PNG.sync.read(await page.screenshot());
    const x = (index % IN_A_ROW) * FRAME.width;
    const y = Math.floor(index / IN_A_ROW) * FRAME.height;
    PNG.bitblt(frame, strip, 0, 0, FRAME.width, FRAME.height, x, y);
  }
  writeFileSync(values.out, PNG.sync.write(strip));
}

const server = await createServer({
  logLevel: 'error',
  optimizeDeps: { noDiscovery: true },
  server: { host: '127.0.0.1', port: 0, watch: null },
});
await server.listen();
const browser = await chromium.launch({ executablePath: findBrowser('shell') ?? findBrowser('chromium') });
try {
  await film(await browser.newPage({ viewport: FRAME }), server.resolvedUrls.local[0]);
  console.log(values.out);
} catch (error) {
  console.error(`filmstrip: ${error.message.split('\n')[0].replace(/^.*?Error: /, '')}`);
  process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), server.close()]);
}
