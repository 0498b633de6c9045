import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { hashText, Random } from '../../../src/core/random';
import { dealer } from '../../../src/games/blocks/daily';
import { game } from '../../../src/games/blocks/game';
import { start } from './support';

const variantDealt = (prefs) =>
  game.scoring.variantOf(start(finish(dealer.deal(prefs, new Random(1), 'upright')).setup));

test('each mode is dealt, and only Marathon from a later level', () => {
  expect(game.menu.modes.map(({ id }) => variantDealt({ mode: id, level: '5' }))).toEqual([
    'marathon-5',
    'zen',
    'sprint',
    'classic',
    'versus-1',
    'timed',
    'dig-8',
  ]);
  expect(variantDealt({ mode: 'marathon', level: '1' })).toBe('marathon');
});

test('any variant key has a name', () => {
  expect(game.scoring.variant('marathon-5')).toMatchObject({ name: 'Marathon', detail: 'from level 5' });
  expect(game.scoring.variant('constructor').name).toBe('Blocks');
});

test('dailies never change', () => {
  const dailies = ['2026-01-01', '2026-12-25', '2028-02-29'].map((date) => {
    const { setup, target } = finish(dealer.daily(new Random(hashText(`${date} blocks`)), date));
    const { piece, queue } = start(setup);
    return `${setup}, par ${target}, ${piece.kind}${queue.join('')}`;
  });
  expect(dailies).toMatchInlineSnapshot(`
    [
      "daily 3601979330 85801521, par 30, JISTOLZ",
      "daily 1552993263 37136062, par 23, STILJZO",
      "daily 3049499902 92942529, par 32, JLZTIOS",
    ]
  `);
});
