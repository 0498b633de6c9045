import { positions } from '../../../src/games/samegame/positions';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../../../src/games/samegame/game';
import { after, at } from './support';
import { causeOf } from '../../support/words';

const { rules } = game;

test('tiles fall, and empty columns close to the left', () => {
  expect(positions.write(after(at('0120/1120/3320'), 'b2'))).toBe('..20/0.20/3320');
  expect(positions.write(after(at('0120/1120/3320'), 'c1'))).toBe('010./110./330.');
});

test('a lone tile, an empty cell and a cell off the board are no moves', () => {
  for (const move of ['a1', 'c1', 'd1', 'a3', 'a0', 'B2', ''])
    expect(rules.play(at('01./112'), move, 0)).toBeUndefined();
});

test('standard scoring adds 1000 for clearing, and charges for each shape left', () => {
  expect(rules.status(after(at('00000/11122'), 'a1', 'a2', 'a2'))).toEqual({ outcome: 'won', score: 1010n, moves: 3 });
  expect(rules.status(after(at('000000/121213/212121'), 'a1'))).toEqual({ outcome: 'over', score: -10n, moves: 1 });
});

test('classic scoring is exact however large, and times 4 for clearing', () => {
  expect(rules.status(after(at('00001', 'classic'), 'a1')).score).toBe(64n);
  const cleared = after(at(Array(26).fill('0'.repeat(26)).join('/'), 'classic'), 'a1');
  expect(rules.status(cleared).score).toBe(4n * 676n ** 675n);
  expect(game.display.readouts(cleared, 0)[0].text).toMatch(/^\d\.\d{3} × 10¹⁹¹⁰$/);
});

test.each(['012\r\n\r\n110\r\n', '0,1,2\n1,1,0', ' 0\t1\t2 / 1 1 0 ', '3X2C3S2:1,2,3,2,2,1'])('reads %j', (text) => {
  expect(positions.write(at(text))).toBe('012/110');
});

test.each([
  ['012/11', /row 2 has 2/],
  ['01/1.', /b1 floats/],
  ['0.1/0.1', /Column b is empty/],
  ['0x/11', /“x” at b1/],
  ['../..', /no tiles/],
  ['0'.repeat(27), /limit is 26/],
  ['5x5c3s2#123', /game ID instead/],
  ['2x2c3s2:1,2,3', /needs 4 cells/],
])('refuses %j', (text, cause) => expect(causeOf(positions.read(text, {}))).toMatch(cause));

test('any setup either is refused with a cause or starts a board that reads back', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[sc][cro][0-3]:[01.]{0,6}$/), (setup) => {
      const start = rules.start(setup);
      if (start.ok) expect(at(positions.write(start.value)).board).toEqual(start.value.board);
      else expect(causeOf(start)).toMatch(/\.$/);
    }),
  );
});
