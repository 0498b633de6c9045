import fc from 'fast-check';
import { expect, test } from 'vitest';
import { causeOf } from '../../support/words';
import { parseCell } from '../../../src/core/cell';
import { unwrap } from '../../../src/core/result';
import { formatPosition, parsePosition } from '../../../src/games/pegs/rules/notation';
import { positions } from '../../../src/games/pegs/positions';
import { readPosition } from '../../../src/games/pegs/positions-reader';
import { STARTS } from '../../../src/games/pegs/rules/starts';

const cleaned = (text) => formatPosition(unwrap(readPosition(text)));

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
  [' xo\nxxxx\n xx\nFinish at c1.', '#xo#/xxxx/#xx# finish=c1'],
  ['x\to\t\r\n\tx\tx', 'xo#/#xx'],
  ['Can you finish this?\n| ● | ○ |\n|---|---|\n|   | ● |', 'xo/#x'],
  ['xx0 x0x.', 'xxo/xox'],
  ['   x\n  o x\n x x x', 'triangle:x/ox/xxx'],
  ['x\n  o x\n x x x', 'triangle:x/ox/xxx'],
  ['x/ox/xxx finish=a1', 'triangle:x/ox/xxx finish=a1'],
  ['  x\n ox\nxxx', '##x/#ox/xxx'],
  ['See https://example.org/pegs.html#3x2:OPHPPH for more', '#xo/xxo'],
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
  ['x/ox/xx', /row 3 of a triangle needs 3/],
  ['triangle:o/x#/xxx', /a hole in every place/],
  ['xo\nxxxx\n xx', /spaces before it/],
  ['7x7cross#123', /game ID/],
  ['3x2:OPH', /\b6\b/],
])('%j is refused with its cause', (typed, cause) => {
  expect(causeOf(readPosition(typed))).toMatch(cause);
});

test.each(['XXO', 'xxo xox', 'xxo/xx', 'x/ox/xxx', '3x1:PPH', 'xxo finish=d1', 'xxo/'])(
  'the setup %j is refused',
  (setup) => {
    expect(parsePosition(setup).ok).toBe(false);
  },
);

const painted = (text, cell, brush) =>
  positions.join(positions.paint(unwrap(positions.split(text)), parseCell(cell), brush));

test('the editor offers every start, with its goal hole', () => {
  expect(positions.blanks.map(({ rows }) => positions.join(rows))).toEqual(STARTS.map(({ position }) => position));
  expect(positions.look(positions.blanks[0].rows[3][3]).label).toBe('hole, goal');
});

test.each([
  ['xxo finish=c1', 'a1', '*', 'xxo finish=a1'],
  ['xxo finish=c1', 'c1', '*', 'xxo'],
  ['xx#', 'c1', '*', 'xxo finish=c1'],
  ['xxo finish=c1', 'c1', 'x', 'xxx finish=c1'],
  ['xxo finish=c1', 'c1', '#', 'xx#'],
  ['xxo', 'a1', 'x', 'xxo'],
])('painting %j at %s with %s gives %j', (text, cell, brush, after) => {
  expect(painted(text, cell, brush)).toBe(after);
});

test('whatever is painted comes back from its text, playable or not', () => {
  const strokes = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...positions.brushes)), { size: 'large' });
  const starts = [...positions.blanks.map(({ rows }) => rows), [['o', '#']], [['x'], ['o'], ['#']]];
  fc.assert(
    fc.property(fc.constantFrom(...starts), strokes, (rows, taps) => {
      for (const [across, down, brush] of taps) {
        const y = down % rows.length;
        rows = positions.paint(rows, { x: across % rows[y].length, y }, brush);
      }
      expect(unwrap(positions.split(positions.join(rows)))).toEqual(rows);
    }),
  );
});
