import { chromium } from '@playwright/test';
import { formatShare } from '../../src/core/exchange/link';
import { launchOptions } from '../e2e/support/browser';
import { BUDGET_KB, firstVisitFiles, gzippedKb, siteKb } from '../e2e/support/weight';
import { dealt, followCoach, GAMES, MODES, payloadOf } from '../support/games';

export async function run(report) {
  report('Whole site, gzipped', `${siteKb().toFixed(0)} kB`, siteKb() <= BUDGET_KB.site);
  const browser = await chromium.launch(launchOptions);
  for (const { id } of GAMES) {
    const kb = gzippedKb(await firstVisitFiles(browser, id));
    report(`${id}, until its board shows`, `${kb.toFixed(1)} kB`, kb <= BUDGET_KB.game);
  }
  await browser.close();
  for (const { id, game } of GAMES.filter((entry) => entry.positions)) {
    const usual = MODES.find((mode) => mode.id === id);
    const lengths = [1, 2, 3, 4, 5].map(
      (seed) => formatShare(game, payloadOf(id, game, followCoach(usual, dealt(usual, seed), 500))).length,
    );
    report(`${id}, longest code of five whole games`, `${Math.max(...lengths)} characters`);
  }
}
