import { GAME_IDS } from './support/moves';
import { expect, test } from './support/test';
import { BUDGET_KB, firstVisitKb, siteKb } from './support/weight';

test('each game, and the whole site, is within its budget', async ({ browser }) => {
  expect(siteKb()).toBeLessThanOrEqual(BUDGET_KB.site);
  for (const game of GAME_IDS) {
    const kb = await firstVisitKb(browser, game);
    expect(kb, game).toBeGreaterThan(30);
    expect(kb, game).toBeLessThanOrEqual(BUDGET_KB.game);
  }
});
