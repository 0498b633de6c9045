import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finish } from '../../src/core/contract/coach';
import { hashText } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { formatTarget } from '../../src/text/results';
import { searchFor } from '../../src/worker/searches';
import { boardText, gameNamed } from '../support/games';
import { casesFrom } from '../support/sweep';

// Recorded from the first release, for each game and date: the target, and hashes of the setup and of the board it gives.
const PINNED = JSON.parse(readFileSync('tests/fixtures/dailies-1.json'));

describe.each(Object.keys(PINNED).map(gameNamed))('$id', ({ id, game }) => {
  test('deals every pinned daily as it was released', async () => {
    const dealt = {};
    const pinned = casesFrom(Object.entries(PINNED[id]));
    for (const [date] of pinned) {
      const { setup, target } = finish(await searchFor(id, 'daily', [date]));
      dealt[date] = `${target} ${hashText(setup)} ${hashText(boardText(game, unwrap(game.rules.start(setup))))}`;
    }
    expect(dealt).toEqual(Object.fromEntries(pinned));
    expect(Object.keys(PINNED[id]).length).toBeGreaterThanOrEqual(32);
  });
});

test.each([
  ['samegame', '9x9-4-standard-clearable', '1200', 'Score 1,200 or more'],
  ['blocks', 'daily', '12', 'Dig out in 12 pieces'],
  ['pegs', 'medium', '1', 'Leave one peg'],
  ['fifteen', 'daily', '20', 'Solve it in 20 moves'],
  ['jewels', 'daily', '2500', 'Score 2,500 or more'],
])('the target of %s is worded as a goal', (id, mode, target, goal) => {
  expect(formatTarget(gameNamed(id).game.scoring.variant(mode), target)).toBe(goal);
});
