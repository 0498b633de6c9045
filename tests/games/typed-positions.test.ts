import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanPosition, evenRows, readRows, readTathamId } from '../../src/core/exchange/position-text';
import { unwrap } from '../../src/core/result';
import { causeOf } from '../support/words';

const NUMBERS = { symbol: /[\d_]/, blank: '0', hasNumbers: true };
const DIGITS = { symbol: /[\d._-]/, blank: '.' };
const MARKS = { symbol: /[xo#]/, blank: '#' };

function read(text, notation) {
  const clean = cleanPosition(text);
  const rows = clean.ok ? readRows(clean.value, notation) : clean;
  return rows.ok ? evenRows(rows.value) : rows;
}

const written = (text, notation, between) =>
  unwrap(read(text, notation))
    .map((row) => row.join(between))
    .join('/');

test.each([
  ['a box', '+--+--+--+\n| 2| 8| 1|\n+--+--+--+\n| 5|  | 3|\n+--+--+--+\n| 6| 4| 7|\n+--+--+--+'],
  ['a drawn box', '┌───┬───┬───┐\n│ 2 │ 8 │ 1 │\n├───┼───┼───┤\n│ 5 │   │ 3 │\n│ 6 │ 4 │ 7 │\n└───┴───┴───┘'],
  ['a Markdown table', '|2|8|1|\n|:-:|:-:|:-:|\n|5||3|\n|6|4|7|'],
  ['a table with a heading', '| a | b | c |\n| --- | --- | --- |\n| 2 | 8 | 1 |\n| 5 | 0 | 3 |\n| 6 | 4 | 7 |'],
  ['spreadsheet cells', '2\t8\t1\r\n5\t\t3\r\n6\t4\t7\r\n'],
  ['spreadsheet cells with margins', '\t\t\t\t\n\t2\t8\t1\t\n\t5\t\t3\t\n\t6\t4\t7\t'],
  ['a CSV file', '\ufeff"2";"8";"1"\n"5";"";"3"\n"6";"4";"7"'],
  ['decimals', '2.0,8.0,1.0\n5.0,,3.0\n6.0,4.0,7.0'],
  ['commas that end lines', '2, 8, 1,\n5, 0, 3,\n6, 4, 7'],
  ['a space for the gap', '2 8 1\n5   3\n6 4 7'],
  ['cells in brackets', '[2][8][1]\n[5][ ][3]\n[6][4][7]'],
  ['digits run together', '281\n503\n647'],
  ['digits run together on one line', '281 503 647'],
  ['rows parted by commas', '2 8 1, 5 0 3, 6 4 7'],
  ['rows parted by semicolons', '[2,8,1; 5,0,3; 6,4,7]'],
  ['a title and thanks', 'From the paper, 3/4\n\n2 8 1\n5 0 3\n6 4 7!\nThanks'],
  ['a title that begins with a number', '8 puzzle:\n2 8 1\n5 0 3\n6 4 7'],
  ['a note above', 'Level: 3\n2 8 1\n5 0 3\n6 4 7'],
  ['labelled rows', 'Row 1: 2 8 1\nRow 2: 5 0 3\nRow 3: 6 4 7'],
  ['a label', 'Try this: 2 8 1 / 5 0 3 / 6 4 7.'],
  ['a quoted code block', '```text\n> 2 8 1\n> 5 0 3\n> 6 4 7\n```'],
  ['a printed array', 'array([[2, 8, 1],\n       [5, 0, 3],\n       [6, 4, 7]])'],
  [
    'indented JSON',
    JSON.stringify(
      [
        [2, 8, 1],
        [5, 0, 3],
        [6, 4, 7],
      ],
      null,
      2,
    ),
  ],
  ['a link to the app', 'https://example.org/#/fifteen?position=2%208%201%2F5+0+3%2F6%204%207'],
])('numbers are read from %s', (_, text) => {
  expect(written(text, NUMBERS, ' ')).toBe('2 8 1/5 0 3/6 4 7');
});

test.each([
  ['10 11/12 13', '10 11/12 13'],
  ['01 02 03 00', '01 02 03 00'],
  [' 9 10  2  3 11', '9 10 2 3 11'],
  [' 1 12  3\n10     6', '1 12 3/10 0 6'],
])('numbers of two digits stay whole in %j', (text, clean) => {
  expect(written(text, NUMBERS, ' ')).toBe(clean);
});

test.each([
  ['221 301 001', '221/301/001'],
  ['221,301,001.', '221/301/001'],
  ['221|301|001', '221/301/001'],
  ['2 2 1  3 0 1  0 0 1', '221/301/001'],
  ['2 2 1', '221'],
  ['["221", "301", "001"]', '221/301/001'],
  ['{{2,2,1},{3,0,1}}', '221/301'],
  ['221/301/001.', '221/301/001'],
  ['2../30./00.', '2../30./00.'],
  ['---\n301', '---/301'],
  ['\t2\t\n3\t0\t1', '.2./301'],
  ['  a b c\n1 2 2 1\n2 3 0 1', '221/301'],
  ['Level two\nPPW\nKOW\nOOW', 'ppw/kow/oow'],
  ['Easy\nrrgb\nrggb\nbbrg', 'rrgb/rggb/bbrg'],
  ['...\n..r\naeo', '.../..r/aeo'],
  ['Day 4\n🟥🟥❤️\n🟦🟥❤️', '🟥🟥❤/🟦🟥❤'],
])('characters are read from %j', (text, clean) => {
  expect(written(text, DIGITS, '')).toBe(clean);
});

test.each([
  [' xo\nxxxx\n xx', '#xo#/xxxx/#xx#'],
  ['      x o\n    x x x x\n      x x', '#xo#/xxxx/#xx#'],
  ['xx xx\nxxoxx', 'xx#xx/xxoxx'],
  ['xxo\n    xox\n    oxx', 'xxo/xox/oxx'],
  ['Problem\n\\#xo\nxxx', '#xo/xxx'],
  ['xzo\nxxx', 'xzo/xxx'],
])('a drawing is read from %j', (text, clean) => {
  expect(written(text, MARKS, '')).toBe(clean);
});

test('the staggered rows of a triangle are left uneven', () => {
  expect(unwrap(readRows('  x\n o x\nx x x', MARKS))).toEqual([['x'], ['o', 'x'], ['x', 'x', 'x']]);
});

test.each([
  ['22\n301\n001', DIGITS, 'row 1 has 2 cells, but row 2 has 3'],
  ['221 30 001', DIGITS, 'row 2 has 2 cells, but row 1 has 3'],
  ['Look at 221\n301\n001', DIGITS, 'row 1 has 9 cells'],
  ['221\n301\n001 note: easy', DIGITS, 'row 3 has'],
  ['Score: 120\n221\n301', DIGITS, 'row 1 has 9 cells'],
  ['2 8 1\n5 3\n6 4 7', NUMBERS, 'row 2 has 2 cells'],
  ['xo\nxxxx\n xx', MARKS, 'spaces before it were lost'],
  ['My puzzle:', DIGITS, 'empty'],
])('%j is not guessed at', (text, notation, cause) => {
  expect(causeOf(read(text, notation))).toContain(cause);
});

test.each([
  '3x2:5,1,0,2,4,3',
  'Game ID: 3x2:5,1,0,2,4,3.',
  '<https://example.org/fifteen.html#3x2%3A5%2C1%2C0%2C2%2C4%2C3>',
  'Try 3x2:5,1,0,2,4,3 and tell me',
])('a game ID is found in %j', (text) => {
  expect(unwrap(readTathamId(unwrap(cleanPosition(text))))).toEqual({ width: 3, height: 2, cells: '5,1,0,2,4,3' });
});

test('a size in a title is not a game ID', () => {
  expect(readTathamId('my 3x2:\n221\n301')).toBeUndefined();
});

test('any text gives cells in every row, or a cause', () => {
  const texts = fc.string({ unit: fc.constantFrom(...Array.from('012xoabc#.!-+:/[]|,;\t\n  ')), maxLength: 14 });
  fc.assert(
    fc.property(texts, fc.constantFrom(NUMBERS, DIGITS, MARKS), (text, notation) => {
      const rows = read(text, notation);
      expect(rows.ok ? rows.value[0].length > 0 && rows.value.flat().every(Boolean) : causeOf(rows)).toBeTruthy();
    }),
    { numRuns: 5000 },
  );
});
