import { readyOffline } from '../e2e/support/profile';
import { GAMES } from '../support/games';
import { fill, PLAYS } from '../support/many-plays';
import { inTurns, loadTime, median, ms, onEachBuild, sayEach } from '../support/measure';

const BUDGET_MS = 500;
const SCREENS = [
  ['', 'nav[aria-label=Games]'],
  ['stats', '.leaders li'],
  ['history', '.play-item button'],
];

const loaded = (selector) => `body:not(:has([aria-busy=true])) ${selector}`;

async function manyPlays(phones, ids, report) {
  const time = async (route, selector, rounds) =>
    (await inTurns(phones, rounds, (app) => loadTime(app, route, loaded(selector), 1))).map(median);
  for (const { app } of phones) await readyOffline(app);
  report('Home, with no plays', sayEach(await time('', 'nav[aria-label=Games]', 5), ms));
  for (const { app } of phones) await fill(app, ids, true);
  report('The first look, which copies the finishes again', sayEach(await time('stats', '.leaders li', 1), ms));
  const spread = ids.length > 1 ? 'across all five games' : 'all in one game';
  for (const [route, selector] of SCREENS) {
    const times = await time(route, selector, 7);
    report(`${route || 'Home'}, ${PLAYS} plays ${spread}`, sayEach(times, ms), times[0] <= BUDGET_MS);
  }
}

export async function run(report) {
  const ids = GAMES.map(({ id }) => id);
  await onEachBuild((phones) => manyPlays(phones, ids, report));
  await onEachBuild((phones) => manyPlays(phones, [GAMES[0].id], report));
}
