import { makeAMove } from '../e2e/support/moves';
import { readyOffline } from '../e2e/support/profile';
import { GAMES } from '../support/games';
import { BOARD, inTurns, loadTime, median, ms, onEachBuild, sayEach, slowDown } from '../support/measure';

const ROUNDS = Number(process.env.ROUNDS ?? 9);
/** As a multiple of the empty page's time. */
const BUDGET = 2.8;
/** Home with a game in progress in each of its rows. */
const PAGES = [...GAMES.map(({ id }) => [id, BOARD]), ['', '.home:not([aria-busy=true]) a.continue']];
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

/** The empty page, the least page, each game and Home, once each. */
async function loadEachOnce(app) {
  const html = await app.page.evaluate(swapPage, { html: EMPTY_PAGE });
  const times = [await loadTime(app, '', 'h1', 1)];
  await app.page.evaluate(swapPage, { html: LEAST_PAGE, script: LEAST_SCRIPT });
  times.push(await loadTime(app, '', 'h1', 1));
  await app.page.evaluate(swapPage, { html });
  for (const [route, selector] of PAGES) times.push(await loadTime(app, route, selector, 1));
  await app.page.goto(`${app.url}#/settings`);
  return times;
}

async function goOffline({ app, site }) {
  await readyOffline(app);
  for (const { id } of GAMES) {
    await app.open(id);
    await makeAMove(app, id);
  }
  await app.goto('settings');
  site.intercept = (request) => request.destroy();
}

export async function run(report) {
  await onEachBuild(async (phones) => {
    for (const phone of phones) await goOffline(phone);
    const samples = await inTurns(phones, ROUNDS, async (app) => {
      await slowDown(app, 4);
      const times = await loadEachOnce(app);
      await slowDown(app, 1);
      return times;
    });
    const medians = samples.map((rounds) => rounds[0].map((_, page) => median(rounds.map((times) => times[page]))));
    const say = (page) => sayEach(medians, (times) => `${ms(times[page])}, ${(times[page] / times[0]).toFixed(1)}×`);
    report('Empty page, offline, 4× slower', say(0));
    report('A page that only reads the database', say(1));
    const [empty, , ...pages] = medians[0];
    PAGES.forEach(([route], index) => report(route || 'Home', say(index + 2), pages[index] <= BUDGET * empty));
  });
}
