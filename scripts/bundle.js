import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileMessages } from './messages.js';

const newestIn = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((file) => statSync(join(folder, file)).mtimeMs));

/** Imports a TypeScript module on Node 20, bundling it first unless the last bundle is still current. */
export async function importBundled(entry) {
  compileMessages();
  const outDir = resolve('.cache', 'bundles', entry.replace(/\W/g, '-'));
  const bundle = join(outDir, 'index.js');
  const changed = Math.max(...['src', 'tests', 'tools'].map(newestIn));
  if (!existsSync(bundle) || statSync(bundle).mtimeMs < changed) {
    const { build } = await import('vite');
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      build: { ssr: entry, outDir, target: 'node20', rolldownOptions: { output: { entryFileNames: 'index.js' } } },
    });
  }
  return import(pathToFileURL(bundle).href);
}
