import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunkOf } from './scripts/chunks.js';
import { page } from './scripts/page.js';
import { words } from './scripts/words.js';

const outDir = process.env.WINDOW_SEAT_OUT ?? 'dist';

/** The same for the same sources, so that a change to the docs or tests asks nobody to update. */
function hashSources(): string {
  // The salt lets a test make a different build from the same sources.
  const hash = createHash('sha256').update(process.env.WINDOW_SEAT_SALT ?? '');
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
  // Compiled catalogues are left out, since a fresh clone has none yet.
  const sources = files.filter((name) => /\.(tsx?|json)$/.test(name) && !/locales\/\w+\.ts$/.test(name));
  for (const file of [...sources.sort().map((name) => `src/${name}`), 'scripts/chunks.js']) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 8);
}

const buildId = hashSources();

/** A host that answers a missing chunk with a page would otherwise poison the precache for good. */
function withIntegrity<Entry extends { url: string }>(entry: Entry): Entry {
  if (!entry.url.startsWith('assets/')) return entry;
  const digest = createHash('sha256').update(readFileSync(join(outDir, entry.url)));
  return { ...entry, integrity: `sha256-${digest.digest('base64')}` };
}

/** Has Chromium compile a whole script off the main thread and cache the result, not function by function on it. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  define: { BUILD_ID: JSON.stringify(buildId) },
  build: {
    outDir,
    // src/first-script.js tells older browsers so.
    target: ['ios16', 'safari16', 'chrome110', 'firefox121'],
    assetsInlineLimit: 0,
    // Lists of what to preload would weigh on every first visit. `src/first-script.js` has the ones that matter.
    modulePreload: { polyfill: false, resolveDependencies: (file) => [file] },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: { groups: [{ debugName: 'parts', name: chunkOf }], includeDependenciesRecursively: false },
        postBanner: COMPILE_HINT,
      },
    },
  },
  // One file, in which each coach is still set up only when it is first asked for.
  worker: {
    format: 'es',
    rolldownOptions: { output: { codeSplitting: false, entryFileNames: 'assets/worker-[hash].js' } },
  },
  plugins: [
    words(buildId),
    page(buildId),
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
