// Makes the built page start with as few requests as it can, and allows it nothing else.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { LANGUAGES } from './catalogues.js';

const digestOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const policyFor = (script, style) =>
  [
    "default-src 'none'",
    `script-src 'self' ${digestOf(script)}`,
    `style-src 'self' ${digestOf(style)}`,
    "img-src 'self' blob:",
    "font-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** The scripts and stylesheets that a chunk needs, beyond the page's own. */
function filesOf(chunk, bundle) {
  if (chunk.isEntry) return [];
  const own = [chunk.fileName, ...chunk.viteMetadata.importedCss].map((file) => basename(file));
  return [...new Set([...own, ...chunk.imports.flatMap((file) => filesOf(bundle[file], bundle))])];
}

function firstScript(bundle) {
  const filesWith = (source) =>
    filesOf(
      Object.values(bundle).find(({ moduleIds }) => moduleIds?.some((id) => id.endsWith(source))),
      bundle,
    );
  const games = readdirSync('src/games').filter((name) => !name.includes('.'));
  const values = {
    FILES: Object.fromEntries([
      ['home', filesWith('/HomeScreen.tsx')],
      ['more', filesWith('/pages.tsx')],
      ...games.map((id) => [id, filesWith(`/${id}/game.ts`)]),
    ]),
    CHECKS: filesWith('/records/read.ts'),
    LANGUAGES: Object.fromEntries(LANGUAGES.map((tag) => [tag.split('-')[0], tag])),
    VERSION: /\.\w+\.json$/.exec(readdirSync('public/assets')[0])[0],
  };
  // A minifier would bring in newer syntax.
  return readFileSync('src/first-script.js', 'utf8')
    .replace(/^\s*(\/\/.*)?|\n/gm, '')
    .replace(/FILES|CHECKS|LANGUAGES|VERSION/g, (name) => JSON.stringify(values[name]));
}

/** Only in a build: the development server injects styles of its own. */
export const page = {
  name: 'page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle }) {
      const [link, file] = /<link rel="stylesheet".*?href="\.\/(.*?)">/.exec(html);
      const [script, style] = [firstScript(bundle), bundle[file].source.replaceAll('url(./', 'url(./assets/')];
      delete bundle[file];
      for (const chunk of Object.values(bundle)) chunk.viteMetadata?.importedCss.delete(file);
      return html
        .replace(/<link rel="modulepreload".*>|(?<=>)\s+(?=<)/g, '')
        .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />$&`)
        .replace(link, () => `<style>${style}</style><script>${script}</script>`);
    },
  },
};
