// node scripts/messages.js: compiles each locales/en/NAME.json, in ICU MessageFormat, to a typed locales/NAME.ts.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import MessageFormat from '@messageformat/core';
import { parse } from '@messageformat/parser';

const LANGUAGE = 'en';
const compiler = new MessageFormat(LANGUAGE);

const HEAD = `// @ts-nocheck Compiled by scripts/messages.js. Edit the JSON catalogue instead.
import { number, plural, select } from '@messageformat/runtime';
import { ${LANGUAGE} } from '@messageformat/runtime/lib/plurals';
`;

const TYPES = { plural: 'number', selectordinal: 'number', function: 'number', select: 'string | boolean' };

function placeholdersOf(tokens, types = {}) {
  for (const { type, arg, cases = [] } of tokens) {
    if (arg) types[arg] = TYPES[type] ?? types[arg] ?? 'string | number';
    for (const branch of cases) placeholdersOf(branch.tokens, types);
  }
  return types;
}

/** A named export each, so that the bundler shortens the keys and a missing key or value fails the type check. */
function compileMessage([key, message]) {
  const fields = Object.entries(placeholdersOf(parse(message))).map(([name, type]) => `${name}: ${type}`);
  const parameter = fields.length > 0 ? `values: { ${fields.join('; ')} }` : '';
  return `export const ${key}: (${parameter}) => string = ${compiler.compile(message).toString()};\n`;
}

export const catalogueFiles = () =>
  readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.json') && basename(dirname(file)) === LANGUAGE)
    .map((file) => join('src', file));

export function compileMessages() {
  const compiled = new Map(catalogueFiles().map((file) => [join(file, `../../${basename(file, '.json')}.ts`), file]));
  for (const [target, file] of compiled) {
    const code =
      HEAD +
      Object.entries(JSON.parse(readFileSync(file, 'utf8')))
        .map(compileMessage)
        .join('');
    // Left alone when unchanged, since a newer file would make the command line bundle its solver again.
    if (!existsSync(target) || readFileSync(target, 'utf8') !== code) writeFileSync(target, code);
  }
  for (const folder of new Set([...compiled.keys()].map(dirname))) {
    const modules = readdirSync(folder).filter((name) => name.endsWith('.ts'));
    for (const name of modules) if (!compiled.has(join(folder, name))) rmSync(join(folder, name));
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) compileMessages();
