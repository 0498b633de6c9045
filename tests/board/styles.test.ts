import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('nothing that holds a board is styled by :has(), which would restyle the screen at every move', () => {
  const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.css'));
  const holder = /(:root|#app|\.stage(-board|-host)?|\.board)(?![\w-])[^\s,{>]*:has\(/;
  expect(sheets.filter((file) => holder.test(readFileSync(`src/${file}`, 'utf8')))).toEqual([]);
});
