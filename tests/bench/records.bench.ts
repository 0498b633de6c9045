import { readyOffline } from '../e2e/support/profile';
import { GAMES } from '../support/games';
import { fill, PLAYS } from '../support/many-plays';
import { loadTime, ms, onAPhone } from '../support/measure';

const loaded = (selector) => `body:not(:has([aria-busy=true])) ${selector}`;

async function manyPlays(app, ids, report) {
  await readyOffline(app);
  const emptyHome = await loadTime(app, '', loaded('.games'));
  await fill(app, ids, true);
  const spread = ids.length > 1 ? 'across all five games' : 'all in one game';
  const home = await loadTime(app, '', loaded('.games'));
  report(`Home, ${PLAYS} plays ${spread}`, `${ms(home)} (with none: ${ms(emptyHome)})`, home <= 500);
  report('The first look, which copies the finishes again', ms(await loadTime(app, 'stats', loaded('.leaders li'), 1)));
  for (const [route, selector] of [
    ['stats', '.leaders li'],
    ['history', '.play-item button'],
  ]) {
    const time = await loadTime(app, route, loaded(selector), 5);
    report(`${route}, ${PLAYS} plays ${spread}`, ms(time), time <= 500);
  }
}

export async function run(report) {
  const ids = GAMES.map(({ id }) => id);
  await onAPhone((app) => manyPlays(app, ids, report));
  await onAPhone((app) => manyPlays(app, [GAMES[0].id], report));
}
