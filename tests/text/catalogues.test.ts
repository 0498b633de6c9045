import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cataloguesOf, faultIn, faultsIn, LANGUAGES } from '../../scripts/catalogues.js';

test.each(LANGUAGES)('%s has every message and no other, with the same placeholders', (language) => {
  expect(faultsIn(language)).toEqual([]);
});

test.each([
  [undefined, /missing/],
  ['{name} gana', /has \{name\}, but English has/],
  ['[{nombre}] {side, select, left {izquierda} other {derecha}}', /nombre/],
  ['[{name}] {side, select, izquierda {izquierda} other {derecha}}', /side=izquierda/],
  ['{name} {side, select, left {izquierda} other {derecha}}', /English has \{\[link\]/],
  ['[{name}] {side, select, left {#} other {derecha}}', /# outside a plural/],
  ['[{name] {side', /cannot be read/],
])('the translation %s is refused', (translation, fault) => {
  expect(faultIn(translation, '[{name}] {side, select, left {left} other {right}}')).toMatch(fault);
});

describe('every message is used', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !/locales[\\/]/.test(file))
    .map((file) => ({ file: join('src', file), code: readFileSync(join('src', file), 'utf8') }));

  const keysUsedOf = (module) =>
    sources.flatMap(({ file, code }) =>
      [...code.matchAll(/import (?:\* as (\w+)|\{([^}]*)\}) from '(\.[^']*)'/g)]
        .filter(([, , , path]) => join(dirname(file), path) === module)
        .flatMap(([, namespace, names]) =>
          namespace ? code.match(new RegExp(`(?<=\\b${namespace}\\.)\\w+`, 'g')) : names.match(/\w+/g),
        ),
    );

  /** An error is named by its code, somewhere in the part of the app that its catalogue belongs to. */
  const codesIn = (folder) =>
    sources
      .filter(({ file }) => file.startsWith(join(folder, '..')))
      .flatMap(({ code }) => code.match(/(?<=')\w+(?=')/g));

  // Titles are found by their file's name, and hold the same two keys in every game.
  const catalogues = cataloguesOf('en').filter(({ name }) => name !== 'title');
  test.each(catalogues)('in $folder/$name', ({ folder, name, messages }) => {
    const used = new Set(name === 'errors' ? codesIn(folder) : keysUsedOf(join(folder, name)));
    expect(Object.keys(messages).filter((key) => !used.has(key))).toEqual([]);
  });
});

test('no game looks up a word as it loads, when the words may not have come and may yet change', async () => {
  vi.stubEnv('SSR', false);
  vi.resetModules();
  onTestFinished(() => vi.unstubAllEnvs().resetModules());
  const { appName } = await import('../../src/locales/app');
  expect(appName).toThrow(TypeError);
  const parts = import.meta.glob('../../src/games/*/{game,guide,positions,coach/text,journey/index}.ts');
  await expect(Promise.all(Object.values(parts).map((load) => load()))).resolves.not.toHaveLength(0);
});
