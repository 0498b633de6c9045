// node scripts/messages.js: compiles the catalogues. Each gives a typed locales/NAME.ts, which holds no words, and each
// language gives a few files of words in public/assets, which are fetched as they are needed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import compile from 'icu-minify/compile';
import { cataloguesOf, LANGUAGES, placeholdersOf } from './catalogues.js';

const HEAD = '// Compiled by scripts/messages.js. Edit the JSON catalogue instead.\n';

/** A first board waits only for `start` and its own game's words, and Home for `start` and `home`. */
function bundleOf({ folder, name }) {
  const game = /games\/(\w+)/.exec(folder)?.[1];
  if (game) return name === 'title' ? 'start' : name === 'game' ? game : 'more';
  if (['app', 'game', 'names', 'results'].includes(name)) return 'start';
  return ['home', 'players'].includes(name) ? 'home' : 'more';
}

/** A named export each, so that a missing key or value fails the type check, and the bundler drops the keys. */
function declare({ key, english, id }) {
  const fields = Object.entries(placeholdersOf(english)).map(([name, type]) => `${name}: ${type}`);
  const parameter = fields.length > 0 ? `values: { ${fields.join('; ')} }` : '';
  return `export const ${key}: (${parameter}) => string = message(${id});\n`;
}

const groupBy = (items, keyOf) =>
  items.reduce((groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]), new Map());

function filesToWrite() {
  const entries = cataloguesOf('en')
    .sort((a, b) => bundleOf(a).localeCompare(bundleOf(b), 'en'))
    .flatMap(({ messages, ...catalogue }) =>
      Object.entries(messages).map(([key, english]) => ({ ...catalogue, key, english })),
    )
    .map((entry, id) => ({ ...entry, id, module: `${entry.folder}/${entry.name}.ts` }));
  const wordsIn = (language) => {
    const catalogues = new Map(cataloguesOf(language).map((each) => [`${each.folder}/${each.name}.ts`, each.messages]));
    // English stands in for a message that is not translated yet, which a test reports.
    return entries.map(({ module, key, english }) => compile(catalogues.get(module)?.[key] ?? english));
  };
  const words = new Map(LANGUAGES.map((language) => [language, wordsIn(language)]));
  const version = createHash('sha256')
    .update(JSON.stringify([...words]))
    .digest('hex')
    .slice(0, 8);
  const files = new Map();
  for (const [module, its] of groupBy(entries, ({ module }) => module)) {
    const runtime = posix.relative(its[0].folder, 'src/text/messages');
    files.set(module, `${HEAD}import { message } from '${runtime}';\n${its.map(declare).join('')}`);
  }
  for (const [bundle, its] of groupBy(entries, bundleOf)) {
    for (const [language, all] of words) {
      const file = { first: its[0].id, messages: its.map(({ id }) => all[id]) };
      files.set(`public/assets/${language}.${bundle}.${version}.json`, JSON.stringify(file));
    }
  }
  const english = `export const ENGLISH: unknown[] = ${JSON.stringify(words.get('en'))};\n`;
  return files.set('src/locales/compiled.ts', `${HEAD}export const VERSION = '${version}';\n${english}`);
}

export function compileMessages() {
  const files = filesToWrite();
  for (const [file, text] of files) {
    mkdirSync(dirname(file), { recursive: true });
    // Left alone when unchanged, since a newer file would make the command line bundle its solver again.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  }
  for (const folder of new Set([...files.keys()].map(dirname))) {
    const compiled = readdirSync(folder).filter((name) => folder === 'public/assets' || name.endsWith('.ts'));
    for (const name of compiled) if (!files.has(`${folder}/${name}`)) rmSync(join(folder, name));
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) compileMessages();
