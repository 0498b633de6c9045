import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { compileMessages } from './scripts/messages.js';
import { page } from './scripts/page.js';

const outDir = process.env.WINDOW_SEAT_OUT ?? 'dist';

const messages: Plugin = {
  name: 'messages',
  config: compileMessages,
  watchChange: (file) => (file.endsWith('.json') ? compileMessages() : undefined),
};

/** The same for the same sources, so that a change to the docs or tests asks nobody to update. */
function hashSources(): string {
  // The salt lets a test make a different build from the same sources.
  const hash = createHash('sha256').update(process.env.WINDOW_SEAT_SALT ?? '');
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
  // Only code can change a state's shape. Compiled catalogues are left out, since a fresh clone has none yet.
  for (const file of files.filter((name) => name.endsWith('.ts') && !name.includes('locales/')).sort()) {
    hash.update(file).update(readFileSync(join('src', file)));
  }
  return hash.digest('hex').slice(0, 8);
}

/** A host that answers a missing chunk with a page would otherwise poison the precache for good. */
function withIntegrity<Entry extends { url: string }>(entry: Entry): Entry {
  if (!entry.url.startsWith('assets/')) return entry;
  const digest = createHash('sha256').update(readFileSync(join(outDir, entry.url)));
  return { ...entry, integrity: `sha256-${digest.digest('base64')}` };
}

/** What a first board does not need of its game. */
const LATER = /view\/scenery|games\/\w+\/(locales\/)?(coach|positions|title|journey|guide|errors|daily)/;

/**
 * Each request costs a slow phone about 10 ms, so the code comes in a few large chunks. A group also takes whatever its
 * files import that no earlier group has. What games share goes with the app, or one game would load another for it.
 */
const groups = [
  {
    name: 'app',
    test: /index\.html|src\/(board\/|text\/(format|readouts)|core\/(contract|palette)|locales\/(game|results))/,
  },
  {
    debugName: 'games',
    name: (id: string) => (LATER.test(id) ? undefined : /src\/games\/(\w+)\/.*\.(ts|css)$/.exec(id)?.[1]),
  },
  { name: 'checks', test: /records\/read|mirrored-entry/ },
  { name: 'after-start', test: /after-start/ },
  { name: 'home', test: /screens\/home\// },
  { name: 'journey', test: /screens\/(journey|training)\// },
  { name: 'screens', test: /screens\/(pages|play\/sheets)/ },
];

/** Has Chromium compile a whole script off the main thread and cache the result, not function by function on it. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  define: { BUILD_ID: JSON.stringify(hashSources()) },
  build: {
    outDir,
    // src/first-script.js tells older browsers so.
    target: ['ios16', 'safari16', 'chrome110', 'firefox121'],
    assetsInlineLimit: 0,
    // Lists of what to preload would weigh on every first visit. `src/first-script.js` has the ones that matter.
    modulePreload: { polyfill: false, resolveDependencies: (file) => [file] },
    rolldownOptions: { output: { codeSplitting: { groups }, postBanner: COMPILE_HINT } },
  },
  worker: { format: 'es' },
  plugins: [
    messages,
    page,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
      strategies: 'injectManifest',
      srcDir: 'src/platform/pwa',
      filename: 'sw.ts',
      injectManifest: {
        rollupFormat: 'iife',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
        globPatterns: ['**/*'],
        globIgnores: ['**/*.map', 'manifest.webmanifest', 'screenshots/*'],
        manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
      },
    }),
  ],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
