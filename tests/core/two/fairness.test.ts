// Samples small enough to be quick, so their bounds are wide. `npm run bench -- two` holds the real ones.
import { describe, expect, test } from 'vitest';
import { loadExtras } from '../../../src/app/games';
import { playRounds, strongerWins } from '../../support/duel';

describe.each(['samegame', 'pegs', 'jewels', 'fifteen'])('%s', (game) => {
  test('going first gives no great edge, and a stronger coach usually wins', async () => {
    const { duo } = await loadExtras(game);
    const rounds = duo.turns ? 200 : 20;
    if (duo.turns) expect(Math.abs(playRounds(duo, [1, 1], rounds).wins - 0.5)).toBeLessThan(0.1);
    expect(strongerWins(duo, 2, 1, rounds / 5)).toBeGreaterThan(0.6);
  }, 60_000);
});
