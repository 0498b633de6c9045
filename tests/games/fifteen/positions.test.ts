import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { coach } from '../../../src/games/fifteen/coach';
import { game } from '../../../src/games/fifteen/game';
import { positions } from '../../../src/games/fifteen/positions';
import { countingContext } from '../../support/solver-context';
import { causeOf } from '../../support/words';
import { mixed, stateOf } from './support';

const read = (text) => positions.read(text, {});

test.each([
  ...['x', 'X', '.', '-', '*', '□', '[]', 'blank', 'Gap', '-1', ' '].map((gap) => `8 1 7\n5 2 4\n3 ${gap} 6`),
  '┌───┬───┬───┐\n│ 8 │ 1 │ 7 │\n├───┼───┼───┤\n│ 5 │ 2 │ 4 │\n├───┼───┼───┤\n│ 3 │   │ 6 │\n└───┴───┴───┘',
  '| A | B | C |\n|---|---|---|\n| 8 | 1 | 7 |\n| 5 | 2 | 4 |\n| 3 | | 6 |',
  '8,1,7\n5,2,4\n3,,6',
  '[[8, 1, 7], [5, 2, 4], [3, None, 6]]',
  '8-1-7/5-2-4/3-0-6',
  '817524306',
  '817 524 3x6',
  '817\n524\n3 6',
  '8️⃣1️⃣7️⃣\n5️⃣2️⃣4️⃣\n3️⃣⬜6️⃣',
  '8\n1\n7\n5\n2\n4\n3\n0\n6',
  '3\n8 1 7\n5 2 4\n3 0 6',
  '3×3\n8 1 7\n5 2 4\n3 0 6',
  'Puzzle 3, where 0 is the gap\n8 1 7\n5 2 4\n3 0 6\nThanks!',
  'Try this: 8 1 7/5 2 4/3 0 6.',
  'See https://example.com/fifteen.html#3x3%3A8,1,7,5,2,4,3,0,6 and good luck',
])('%j opens as its clean form', (text) => {
  expect(read(text).value).toBe('own 8 1 7/5 2 4/3 0 6');
});

test.each([
  ['\t1\t3\n4\t2\t5\n7\t8\t6', '0 1 3/4 2 5/7 8 6'],
  ['1\t2\t3\n5\t6\t8\n4\t7\t', '1 2 3/5 6 8/4 7 0'],
  [' 1  2  3  4\n 5  6  7  8\n 9 10    11\n13 14 15 12', '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12'],
])('the blank cell of %j is the gap', (text, clean) => {
  expect(read(text).value).toBe(`own ${clean}`);
});

test.each([
  ['8 1 7\n5 2 4\n3 6', 'The gap is missing from row 3.'],
  ['1 3/4 2 5/7 8 6', 'The gap is missing from row 1.'],
  ['817/54/326', 'The gap is missing from row 2.'],
  ['1 2 3 4 5 6 7 8 9 10 11 13 14 15 12', 'The gap is missing.'],
  ['1 2 3 4 0 5', 'Put / between the rows.'],
  ['8 1 7\n5 2\n3 0 6', 'row 2 has 2 cells'],
])('%j names its slip', (text, cause) => {
  expect(causeOf(read(text))).toContain(cause);
});

test('the editor can hold a position that cannot be played', () => {
  for (const text of ['1 2/3 0', '2 1/3 0', '1 1/q 0']) {
    expect(read(text).ok).toBe(false);
    expect(positions.join(positions.split(text).value)).toBe(text);
  }
  expect(positions.join(positions.split('01 02\n_ 03').value)).toBe('1 2/0 3');
});

test('a position of any size comes back from its text', () => {
  for (let size = 0; size < 25; size++) {
    const text = positions.write(mixed(2 + (size % 5), 2 + Math.floor(size / 5), size, 101));
    expect([read(text).value, positions.join(positions.split(text).value)]).toEqual([`own ${text}`, text]);
  }
});

test('there is a blank for every size that is dealt', () => {
  const sizes = positions.blanks.map(({ rows }) => `${rows[0].length}x${rows.length}`);
  expect(sizes).toEqual(game.menu.modes.map(({ id }) => id).filter((id) => id !== 'speed'));
});

test('the outlook is always certain', () => {
  const start = stateOf('1 2/0 3');
  const outlookOf = (state) => finish(coach.outlook(state, countingContext()));
  expect([outlookOf(start), outlookOf({ ...start, tiles: [2, 1, 0, 3] })]).toEqual(['winnable', 'unwinnable']);
});
