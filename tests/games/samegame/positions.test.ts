import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { dealer } from '../../../src/games/samegame/daily';
import { game } from '../../../src/games/samegame/game';
import { positions } from '../../../src/games/samegame/positions';
import { causeOf } from '../../support/words';
import { at } from './support';

const FULL = '10322/11302/20031';
const PLAYED = '1..../1.3../2003.';

test.each([
  ['10322 11302 20031', FULL],
  ['10322; 11302; 20031;', FULL],
  ['10322, 11302, 20031.', FULL],
  ['1 0 3 2 2; 1 1 3 0 2; 2 0 0 3 1', FULL],
  ['["10322", "11302", "20031"]', FULL],
  ['board = [\n  [1, 0, 3, 2, 2],\n  [1, 1, 3, 0, 2],\n  [2, 0, 0, 3, 1],\n]', FULL],
  ['[[1 0 3 2 2]\n [1 1 3 0 2]\n [2 0 0 3 1]]', FULL],
  ['Try this one\n10322\n11302\n20031\nGood luck!', FULL],
  ['|1|0|3|2|2|\n|-|-|-|-|-|\n|1|1|3|0|2|\n|2|0|0|3|1|', FULL],
  ['RYBGG RRBYG GYYBR', FULL],
  ['My board\nr y b g g\nr r b y g\ng y y b r', FULL],
  ["[['R','Y','B','G','G'],['R','R','B','Y','G'],['G','Y','Y','B','R']]", FULL],
  ['red yellow blue green green\nred red blue yellow green\ngreen yellow yellow blue red', FULL],
  ['🟥🟨🟦🟩🟩\n🟥🟥🟦🟨🟩\n🟩🟨🟨🟦🟥', FULL],
  ['●■≡++/●●≡■+/+■■≡●', FULL],
  ['AACD/ACCD', '0012/0112'],
  ['ABCA/ABCC', '0310/0311'],
  ['OOYY/YOYY', '0011/1011'],
  ['See https://example.org/samegame.html#5x3c4s2:2,1,4,3,3,2,2,4,1,3,3,1,1,4,2 for it', FULL],
  ['1…. 1.3.. 2003.', PLAYED],
  ['R----\nR-B--\nGYYB-', PLAYED],
  ['[[1,-1,-1,-1,-1],[1,-1,3,-1,-1],[2,0,0,3,null]]', PLAYED],
  ['1\t\t\t\n1\t\t3\t\n2\t0\t0\t3\n', '1.../1.3./2003'],
  ['\t2\t\n1\t1\t3', '.2./113'],
  ['1\n1 3\n2003', '1.../1.3./2003'],
  ['0 0 1 1', '0011'],
])('reads %j', (text, clean) => expect(positions.write(at(text))).toBe(clean));

test.each([
  ['10322 1130 20031', /row 2 has 4 cells/],
  ['1O322/11302/20031', /“o” at b1 is not a shape/],
  ['RYBGG/RR8YG/GYYBR', /“8” at c2 .* for all the shapes/],
  ['1,10\n1,2', /“10” at b1/],
  ['hello there', /is not a shape/],
  ['abcdefghijk/abcdefghijk', /11 shapes, and the limit is 10/],
])('refuses %j', (text, cause) => expect(causeOf(positions.read(text, {}))).toMatch(cause));

test('any grid splits back from its text, even one that cannot be played', () => {
  const grids = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).chain(([width, height]) => {
    const row = fc.array(fc.constantFrom('0', '1', '9', '.'), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  });
  fc.assert(
    fc.property(grids, (rows) => {
      expect(unwrap(positions.split(positions.join(rows)))).toEqual(rows);
    }),
    { numRuns: 1000 },
  );
});

test('tiles painted in mid-air fall', () => {
  const rows = unwrap(positions.split('.0./..2'));
  expect(positions.join(positions.paint(rows, { x: 2, y: 0 }, '1'))).toBe('.1./02.');
});

test('the editor has a blank for the size of every mode, either way up, and of the daily', () => {
  const setups = game.menu.modes.flatMap(({ id }) =>
    ['upright', 'sideways'].map((screen) => {
      const prefs = { mode: id, deal: 'random', width: '26', height: '26', shapes: '4' };
      return finish(dealer.deal(prefs, new Random(1), screen)).setup;
    }),
  );
  const sizes = positions.blanks.map(({ rows }) => [rows[0].length, rows.length]);
  for (const setup of [...setups, finish(dealer.daily(new Random(1), '2027-01-01')).setup]) {
    const { width, height } = unwrap(game.rules.start(setup)).board;
    expect(sizes).toContainEqual([width, height]);
  }
});
