// Makes the built page start with as few requests as it can, and allows it nothing else.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { LANGUAGES } from './catalogues.js';

const digestOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const policyFor = (script, style) =>
  [
    "default-src 'none'",
    `script-src 'self' ${digestOf(script)}`,
    `style-src 'self' ${digestOf(style)}`,
    "img-src 'self' blob: data:",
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

/** The chunks that an address names: Home, a game, or any other screen. */
const isPreloaded = ([name]) => ['home', 'later'].includes(name) || existsSync(`src/games/${name}`);

function firstScript(bundle, build) {
  const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
  const values = {
    FILES: Object.fromEntries(chunks.map((chunk) => [chunk.name, filesOf(chunk, bundle)]).filter(isPreloaded)),
    LANGUAGES: Object.fromEntries(LANGUAGES.map((tag) => [tag.split('-')[0], tag])),
    BUILD: build,
  };
  // A minifier would bring in newer syntax.
  return readFileSync('src/first-script.js', 'utf8')
    .replace(/^\s*(\/\/.*)?|\n/gm, '')
    .replace(/FILES|LANGUAGES|BUILD/g, (name) => JSON.stringify(values[name]));
}

/** Only in a build: the development server injects styles of its own. */
export const page = (build) => ({
  name: 'page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle }) {
      const [link, file] = /<link rel="stylesheet".*?href="\.\/(.*?)">/.exec(html);
      const script = firstScript(bundle, build);
      const style = bundle[file].source.replaceAll('url(./', 'url(./assets/');
      delete bundle[file];
      for (const chunk of Object.values(bundle)) chunk.viteMetadata?.importedCss.delete(file);
      return html
        .replace(/<link rel="modulepreload".*>|(?<=>)\s+(?=<)/g, '')
        .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />$&`)
        .replace(link, () => `<style>${style}</style><script>${script}</script>`);
    },
  },
});
