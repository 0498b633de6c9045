import { expect, test } from 'vitest';
import { causeOf } from '../../support/words';
import { unwrap } from '../../../src/core/result';
import { formatPosition, parsePosition } from '../../../src/games/pegs/rules/notation';
import { STARTS } from '../../../src/games/pegs/rules/starts';

const cleaned = (text) => formatPosition(unwrap(parsePosition(text)));

test('every start is written as it is read', () => {
  for (const { position } of STARTS) expect(cleaned(position)).toBe(position);
});

test.each([
  ['#XO\r\n\r\nXXO\r\n', '#xo/xxo'],
  ['#, x, o\nx,\tx,\to', '#xo/xxo'],
  [' #xo / xxo  Finish = C2 ', '#xo/xxo finish=c2'],
  ['#xo\nxxo\nfinish: c1', '#xo/xxo finish=c1'],
  ['3x2:OPHPPH', '#xo/xxo'],
  ['Triangle:\n  o\n x x\nx x x', 'triangle:o/xx/xxx'],
  ['triangle:o##/xx#/xxx', 'triangle:o/xx/xxx'],
])('%j is read as people type it', (typed, position) => {
  expect(cleaned(typed)).toBe(position);
});

test.each([
  ['xxo/xx', /row 2/],
  ['xzo', /“z” is not part of a board/],
  ['ooo', /no pegs/],
  ['x'.repeat(14), /14 × 1.*13/],
  [Array(10).fill('x'.repeat(10)).join('/'), /100 holes.*96/],
  ['xxo finish=d1', /“d1”.*not a hole/],
  ['xx# finish=c1', /“c1”.*not a hole/],
  ['triangle:o/xxx', /row 2 of a triangle needs 2/],
  ['7x7cross#123', /game ID/],
  ['3x2:OPH', /\b6\b/],
])('%j is refused with its cause', (typed, cause) => {
  expect(causeOf(parsePosition(typed))).toMatch(cause);
});
