import { survivesKills } from '../e2e/support/kills';
import { serve } from '../e2e/support/server';

const KILLS = 200;

export async function run(report) {
  const site = await serve();
  const moves = await survivesKills(site.url, KILLS).finally(site.stop);
  report(`${KILLS} kills during play`, `every restart opened whole, with every completed save (${moves} moves)`);
}
