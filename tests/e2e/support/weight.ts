import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { App } from './app';
import { PHONE } from './browser';
import { serve } from './server';

export const BUDGET_KB = { game: 90, site: 1500 };

export const gzippedKb = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;

export const siteKb = () =>
  gzippedKb(
    readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((file) => statSync(`dist/${file}`).isFile()),
  );

/**
 * All that the server is asked for, by page and worker alike, until a first visit to a game shows its board. The font
 * and pictures count even if they are asked for later.
 */
export async function firstVisitFiles(browser, game) {
  const site = await serve();
  const asked = new Set();
  site.intercept = ({ url }) => asked.add(url === '/' ? 'index.html' : url) && false;
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const app = await App.on(await context.newPage(), site.url);
  await app.page.addInitScript(() => {
    const shown = new MutationObserver(() => {
      if (!document.querySelector('[role=grid], [role=img][aria-label^=Board]')) return;
      shown.disconnect();
      requestAnimationFrame(() => void fetch('board-shown'));
    });
    shown.observe(document, { childList: true, subtree: true, attributes: true });
  });
  await app.open(game);
  await app.page.waitForLoadState('networkidle');
  await Promise.all([context.close(), site.stop()]);
  const files = [...asked];
  const isNeededForBoard = (file, index) =>
    index < files.indexOf('/board-shown') || /assets\/.*\.(woff2|svg)$/.test(file);
  return files.filter(isNeededForBoard);
}
