// node scripts/catalogues.js LANGUAGE: lists where a translation's catalogues differ in shape from the English ones.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

export const LANGUAGES = Object.keys(readJson('src/locales/languages.json'));

/** A language's catalogues, each with the `locales` folder that holds it. */
export const cataloguesOf = (language) =>
  ['src/locales', ...readdirSync('src/games').map((game) => `src/games/${game}/locales`)]
    .filter((folder) => existsSync(join(folder, language)))
    .flatMap((folder) => readdirSync(join(folder, language)).map((name) => `${folder}/${language}/${name}`))
    .sort()
    .map((file) => ({ folder: dirname(dirname(file)), name: basename(file, '.json'), messages: readJson(file) }));

/** Every part of a message, those within its cases too. */
const flatten = (parts) =>
  parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => flatten(value))]);

const TYPES = { [TYPE.plural]: 'number', [TYPE.number]: 'number', [TYPE.select]: 'string | boolean' };

/** The TypeScript type of each value that a message takes. */
export function placeholdersOf(message) {
  const types = {};
  for (const { type, value } of flatten(parse(message))) {
    if (type !== TYPE.literal && type !== TYPE.pound) types[value] = TYPES[type] ?? types[value] ?? 'string | number';
  }
  return types;
}

/** What a translation must keep: the placeholders, the cases of each `select`, and a [link]. */
function shapeOf(message) {
  const cases = flatten(parse(message))
    .filter(({ type }) => type === TYPE.select)
    .flatMap(({ value, options }) => Object.keys(options).map((option) => `${value}=${option}`));
  const link = /\[.+\]/.test(message) ? ['[link]'] : [];
  return [...new Set([...Object.keys(placeholdersOf(message)), ...cases, ...link])]
    .sort((a, b) => a.localeCompare(b))
    .join(' ');
}

/** A `#` counts only directly inside a plural, and is otherwise shown as it is. */
const hashesIn = (message) =>
  flatten(parse(message)).filter(({ type, value }) => type === TYPE.literal && /#(?!\/)/.test(value));

/** What is wrong with a translation of one message, if anything. */
export function faultIn(translation, english) {
  if (english === undefined) return 'English has no such message';
  if (!translation) return 'it is missing';
  try {
    const [shape, wanted] = [translation, english].map(shapeOf);
    if (shape !== wanted) return `it has {${shape}}, but English has {${wanted}}`;
    return hashesIn(translation).length > 0 ? 'it has a # outside a plural' : undefined;
  } catch (error) {
    return `it cannot be read: ${error.message}`;
  }
}

const messagesOf = (language) =>
  new Map(
    cataloguesOf(language).flatMap(({ folder, name, messages }) =>
      Object.entries(messages).map(([key, message]) => [`${folder}/${language}/${name}.json ${key}`, message]),
    ),
  );

export function faultsIn(language) {
  const english = new Map([...messagesOf('en')].map(([id, text]) => [id.replace('/en/', `/${language}/`), text]));
  const translated = messagesOf(language);
  return [...new Set([...english.keys(), ...translated.keys()])].flatMap((id) => {
    const fault = faultIn(translated.get(id), english.get(id));
    return fault ? [`${id}: ${fault}`] : [];
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const faults = faultsIn(process.argv[2]);
  console.log(faults.join('\n') || 'Every message is there, with the same placeholders as in English.');
  process.exitCode = faults.length > 0 ? 1 : 0;
}
