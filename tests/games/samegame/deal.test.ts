import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { hashText, Random } from '../../../src/core/random';
import { dealer } from '../../../src/games/samegame/daily';
import { clearableBoard } from '../../../src/games/samegame/deal';
import { game } from '../../../src/games/samegame/game';
import { formatPosition } from '../../../src/games/samegame/rules/setup';
import { after, at } from './support';

test('a clearable deal of any size has all its shapes, and its line clears it', () => {
  const side = fc.integer({ min: 4, max: 26 });
  const layouts = fc.record({ width: side, height: side, shapes: fc.integer({ min: 3, max: 5 }) });
  const check = (layout, seed) => {
    const { board, line } = finish(clearableBoard(layout, new Random(seed)));
    const start = at(formatPosition(board));
    expect([start.shapes, game.rules.status(after(start, ...line)).outcome]).toEqual([layout.shapes, 'won']);
  };
  fc.assert(fc.property(layouts, fc.nat(), check), { numRuns: 40 });
});

test('the default board turns with the screen, and ranks apart', () => {
  const dealt = (screen) =>
    game.rules.start(finish(dealer.deal({ mode: 'regular' }, new Random(1), screen)).setup).value;
  expect(['upright', 'sideways'].map((screen) => game.scoring.variantOf(dealt(screen)))).toEqual([
    '10x14-4-standard-clearable',
    '14x10-4-standard-clearable',
  ]);
});

test('the dailies never change', () => {
  const dailies = ['2026-01-01', '2027-02-28', '2030-12-31'].map((date) => {
    const { setup, target } = finish(dealer.daily(new Random(hashText(`${date} samegame`)), date));
    return `${setup} ${target}`;
  });
  expect(dailies).toMatchInlineSnapshot(`
    [
      "sc9:032223121033302011110002013011033000320132100300100020011012031221203023021230331 1310",
      "sc9:230122103112302333331213021310332121223230013302333332010030213322310003013223113 1580",
      "sc9:130001300323301210020300301021103020130230320001000222022221313110013101333201233 1130",
    ]
  `);
});
