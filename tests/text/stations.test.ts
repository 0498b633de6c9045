import { afterEach, expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/catalogues.js';
import { wordsIn } from '../../scripts/messages.js';
import { addMessages } from '../../src/text/messages';
import { nameOfStation } from '../../src/text/stations';

const STATIONS = Array.from({ length: 300 }, (_, index) => ({
  line: Math.floor(index / 60),
  number: (index % 60) + 1,
}));

afterEach(() => addMessages(wordsIn('en')));

test.each(LANGUAGES)('in %s, the 300 stations have 300 whole names', (language) => {
  addMessages(wordsIn(language));
  const names = STATIONS.map(nameOfStation);
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
  expect(names.filter((name) => /undefined|~|,|^\s|\s$/.test(name) || name.length > 28)).toEqual([]);
});

test('a station is named after its landmark, and a line ends in a terminus', () => {
  const names = [1, 20, 60].map((number) => nameOfStation({ line: 0, number }));
  expect(names).toEqual(['Barn Green', 'Lighthouse Point', 'Clock Tower Central']);
});
