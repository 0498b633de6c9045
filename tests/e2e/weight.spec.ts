import { GAME_IDS } from './support/moves';
import { expect, test } from './support/test';
import { BUDGET_KB, firstVisitFiles, gzippedKb, siteKb } from './support/weight';

test('each game, and the whole site, is within its budget', async ({ browser }) => {
  expect(siteKb()).toBeLessThanOrEqual(BUDGET_KB.site);
  for (const game of GAME_IDS) {
    const files = await firstVisitFiles(browser, game);
    const kb = gzippedKb(files);
    expect(
      GAME_IDS.filter((id) => files.some((file) => file.includes(`/${id}-`))),
      'the games fetched',
    ).toEqual([game]);
    expect(kb, game).toBeGreaterThan(30);
    expect(kb, game).toBeLessThanOrEqual(BUDGET_KB.game);
  }
});
