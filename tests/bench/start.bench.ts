import { makeAMove } from '../e2e/support/moves';
import { readyOffline } from '../e2e/support/profile';
import { dealt, followCoach, GAMES, MODES } from '../support/games';
import { BOARD, loadTime, median, ms, onAPhone, slowDown } from '../support/measure';
import { seat } from '../support/seeding';

const EMPTY_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><h1>Empty</h1>';

/** The empty page comes from the same service worker and cache, in place of the app's own page. */
async function emptyStart(app) {
  const swap = (html) =>
    app.page.evaluate(async (text) => {
      const cache = await caches.open((await caches.keys())[0]);
      const key = (await cache.keys()).find(({ url }) => url.includes('index.html'));
      const before = await (await cache.match(key)).text();
      await cache.put(key, new Response(text, { headers: { 'Content-Type': 'text/html' } }));
      return before;
    }, html);
  const real = await swap(EMPTY_PAGE);
  const time = await loadTime(app, '', 'h1');
  await swap(real);
  return time;
}

async function offlineStart(app, site, report) {
  await readyOffline(app);
  for (const { id } of GAMES) {
    await app.open(id);
    await makeAMove(app, id);
  }
  site.intercept = (request) => request.destroy();
  await slowDown(app, 4);
  const empty = await emptyStart(app);
  report('Empty page, offline, 4× slower', ms(empty));
  for (const { id } of GAMES) {
    const time = await loadTime(app, id, BOARD);
    report(
      `${id}, resumed offline, 4× slower`,
      `${ms(time)}, ${(time / empty).toFixed(1)} times the empty page`,
      time <= 2 * empty,
    );
  }
}

/** Runs in the page: how long it takes from a drop to its being on disk. */
function timeASave() {
  const root = document.documentElement;
  return new Promise((saved) => {
    const began = performance.now();
    new MutationObserver(() => root.dataset.saved === 'true' && saved(performance.now() - began)).observe(root, {
      attributes: true,
    });
    document.querySelector('[data-pad=drop]').click();
  });
}

async function longGame(app, pieces) {
  const zen = MODES.find(({ name }) => name === 'blocks zen');
  await seat(app, zen, followCoach(zen, dealt(zen, 1), pieces).line);
  await readyOffline(app);
  const replayed = await loadTime(app, 'blocks', BOARD, 3);
  await app.button('Resume').tap();
  const saves = [];
  for (let drop = 0; drop < 30; drop++) {
    await app.page.waitForTimeout(120);
    saves.push(await app.page.evaluate(timeASave));
    await app.button('Undo').tap();
    await app.saved();
  }
  return { replayed, resumed: await loadTime(app, 'blocks', BOARD), save: median(saves) };
}

export async function run(report) {
  await onAPhone((app, site) => offlineStart(app, site, report));
  const [short, long] = [await onAPhone((app) => longGame(app, 10)), await onAPhone((app) => longGame(app, 10_000))];
  report(
    'Resuming Blocks at piece 10,000, whole page load',
    `${ms(long.resumed)} (at piece 10: ${ms(short.resumed)})`,
    long.resumed <= 300,
  );
  report('The same, replayed in full as after an update', ms(long.replayed));
  report(
    'Saving a turn at piece 10,000',
    `${ms(long.save)} (at piece 10: ${ms(short.save)})`,
    long.save <= 1.25 * short.save + 1,
  );
}
