import { makeAMove } from '../e2e/support/moves';
import { readyOffline } from '../e2e/support/profile';
import { dealt, followCoach, GAMES, MODES } from '../support/games';
import { BOARD, loadTime, median, ms, onAPhone, slowDown } from '../support/measure';
import { makeCurrent } from '../support/seeding';

const ROUNDS = 15;
const EMPTY_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><h1>Empty</h1>';

/** The least that any page must do to resume: fetch one script, open the database and read from it. */
const LEAST_PAGE = EMPTY_PAGE.replace(/<h1>.*/, '<script type="module" src="assets/least.js"></script>');
const LEAST_SCRIPT = `indexedDB.open('window-seat').onsuccess = ({ target }) => {
  target.result.transaction('plays').objectStore('plays').count().onsuccess = (read) => {
    document.body.innerHTML = '<h1>' + read.target.result + '</h1>';
  };
};`;

/** Runs in the page: caches a page in place of the app's own, which it returns, to come the same way. */
async function swapPage({ html, script }) {
  const cache = await caches.open((await caches.keys())[0]);
  const put = (key, text, type) => cache.put(key, new Response(text, { headers: { 'Content-Type': type } }));
  const key = (await cache.keys()).find(({ url }) => url.includes('index.html'));
  const before = await (await cache.match(key)).text();
  await put(key, html, 'text/html');
  if (script) await put('assets/least.js', script, 'text/javascript');
  return before;
}

/** The empty page, the least page and each game, in turn, so that the machine's moods fall on all alike. */
async function loadEachOnce(app) {
  const html = await app.page.evaluate(swapPage, { html: EMPTY_PAGE });
  const times = [await loadTime(app, '', 'h1', 1)];
  await app.page.evaluate(swapPage, { html: LEAST_PAGE, script: LEAST_SCRIPT });
  times.push(await loadTime(app, '', 'h1', 1));
  await app.page.evaluate(swapPage, { html });
  for (const { id } of GAMES) times.push(await loadTime(app, id, BOARD, 1));
  return times;
}

async function offlineStart(app, site, report) {
  await readyOffline(app);
  for (const { id } of GAMES) {
    await app.open(id);
    await makeAMove(app, id);
  }
  site.intercept = (request) => request.destroy();
  await slowDown(app, 4);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await loadEachOnce(app));
  const [empty, least, ...games] = rounds[0].map((_, page) => median(rounds.map((times) => times[page])));
  const say = (time) => `${ms(time)}, ${(time / empty).toFixed(1)} times the empty page`;
  report('Empty page, offline, 4× slower', ms(empty));
  report('A page that only reads the database', say(least));
  GAMES.forEach(({ id }, index) => report(`${id}, resumed`, say(games[index]), games[index] <= 2.5 * empty));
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
  await makeCurrent(app, zen, followCoach(zen, dealt(zen, 1), pieces).history);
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
  const short = await onAPhone((app) => longGame(app, 10));
  const long = await onAPhone((app) => longGame(app, 10_000));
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
