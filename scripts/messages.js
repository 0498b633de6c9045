// node scripts/messages.js: compiles the catalogues. Each gives a typed locales/NAME.ts, which holds no words.
// `scripts/words.js` writes the words into the build.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import compile from 'icu-minify/compile';
import { cataloguesOf, placeholdersOf } from './catalogues.js';

const HEAD = '// Compiled by scripts/messages.js. Edit the JSON catalogue instead.\n';

/** A named export each, so that a missing key or value fails the type check, and the bundler drops the keys. */
function declare({ key, english, id }) {
  const fields = Object.entries(placeholdersOf(english)).map(([name, type]) => `${name}: ${type}`);
  const parameter = fields.length > 0 ? `values: { ${fields.join('; ')} }` : '';
  return `export const ${key}: (${parameter}) => string = message(${id});\n`;
}

/** Every message, with the module that exports it. Its place in the list is its id. */
export const allMessages = () =>
  cataloguesOf('en')
    .flatMap(({ folder, name, messages }) =>
      Object.entries(messages).map(([key, english]) => ({ module: `${folder}/${name}.ts`, key, english })),
    )
    .map((message, id) => ({ ...message, id }));

/** By id. English stands in for a message that is not translated yet, which a test reports. */
export function wordsIn(language) {
  const catalogues = new Map(cataloguesOf(language).map((each) => [`${each.folder}/${each.name}.ts`, each.messages]));
  return allMessages().map(({ module, key, english }) => compile(catalogues.get(module)?.[key] ?? english));
}

function filesToWrite() {
  const files = new Map();
  for (const message of allMessages()) {
    const runtime = posix.relative(dirname(message.module), 'src/text/messages');
    const before = files.get(message.module) ?? `${HEAD}import { message } from '${runtime}';\n`;
    files.set(message.module, before + declare(message));
  }
  const english = `export const ENGLISH: unknown[] = ${JSON.stringify(wordsIn('en'))};\n`;
  return files.set('src/locales/compiled.ts', HEAD + english);
}

export function compileMessages() {
  const files = filesToWrite();
  for (const [file, text] of files) {
    // Left alone when unchanged, since a newer file would make the command line bundle its solver again.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  }
  for (const folder of new Set([...files.keys()].map(dirname))) {
    const compiled = readdirSync(folder).filter((name) => name.endsWith('.ts'));
    for (const name of compiled) if (!files.has(`${folder}/${name}`)) rmSync(join(folder, name));
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) compileMessages();
