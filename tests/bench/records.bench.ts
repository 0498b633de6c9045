import { statSync } from 'node:fs';
import { readyOffline } from '../e2e/support/profile';
import { dealt, followCoach, GAMES, MODES } from '../support/games';
import { loadTime, ms, onAPhone } from '../support/measure';
import { changeOf, firstPlayerOf, putChanges } from '../support/seeding';

const PLAYS = 20_000;
const BATCH = 1000;
const GAMES_IN_ONE_TAB = 500;
const loaded = (selector) => `body:not(:has([aria-busy=true])) ${selector}`;

/** Copies of one finished play for each of these games. */
async function fill(app, ids) {
  const player = await firstPlayerOf(app);
  const models = ids.map((id) => {
    const mode = MODES.findLast((other) => other.id === id && /english|sprint|thirty|4x4|^samegame/.test(other.name));
    return changeOf(mode, followCoach(mode, dealt(mode, 1), 400).history, player.id);
  });
  for (let start = 0; start < PLAYS; start += BATCH) {
    const copies = Array.from({ length: BATCH }, (_, offset) => {
      const [model, id, at] = [
        models[offset % models.length],
        `copy${start + offset}`,
        Date.now() - (start + offset) * 3_600_000,
      ];
      return {
        ...model,
        summary: { ...model.summary, id, root: id, started: at, updated: at, finish: { ...model.summary.finish, at } },
      };
    });
    await putChanges(app.page, copies);
  }
}

async function manyPlays(app, ids, report) {
  await readyOffline(app);
  const emptyHome = await loadTime(app, '', loaded('.games'));
  await fill(app, ids);
  const spread = ids.length > 1 ? 'across all five games' : 'all in one game';
  const home = await loadTime(app, '', loaded('.games'));
  report(`Home, ${PLAYS} plays ${spread}`, `${ms(home)} (with none: ${ms(emptyHome)})`, home <= 1.25 * emptyHome + 10);
  report('The first look, which copies the finishes again', ms(await loadTime(app, 'stats', loaded('.leaders li'), 1)));
  for (const [route, selector] of [
    ['stats', '.leaders li'],
    ['history', '.play-item button'],
  ]) {
    const time = await loadTime(app, route, loaded(selector), 5);
    report(`${route}, ${PLAYS} plays ${spread}`, ms(time), time <= 500);
  }
}

async function backup(app, report) {
  await app.goto('settings');
  let began = performance.now();
  const [download] = await Promise.all([
    app.page.waitForEvent('download', { timeout: 120_000 }),
    app.button('Export backup').tap(),
  ]);
  const file = await download.path();
  report('Exporting them', `${ms(performance.now() - began)}, ${(statSync(file).size / 1e6).toFixed(0)} MB`);
  await onAPhone(async (fresh) => {
    await fresh.goto('settings');
    began = performance.now();
    await fresh.page.getByLabel('Import a backup').setInputFiles(file);
    await fresh.button('Import').tap({ timeout: 600_000 });
    await fresh.page.getByText(/^Imported.*20,000 games/).waitFor({ timeout: 600_000 });
    report('Importing them, every move replayed', `${((performance.now() - began) / 1000).toFixed(0)} s`);
  });
}

/** Runs in the page: deals games, makes a move in each by name, and changes game every tenth. */
async function playGames({ ids, from, to }) {
  const until = async (holds) => {
    while (!holds()) await new Promise((later) => setTimeout(later, 5));
  };
  const button = (name) => [...document.querySelectorAll('button')].find((other) => other.textContent === name);
  for (let game = from; game < to; game++) {
    const before = history.state?.play;
    if (game % 10 === 0) location.hash = `#/${ids[(game / 10) % ids.length]}`;
    else button('New game').click();
    await until(
      () => history.state?.play && history.state.play !== before && !document.querySelector('[aria-busy=true]'),
    );
    await new Promise(requestAnimationFrame);
    button('Start')?.click();
    for (const cell of [...document.querySelectorAll('[data-cell], [data-pad]')].slice(0, 30)) cell.click();
  }
}

async function memory(app, report) {
  const ids = GAMES.map(({ id }) => id);
  const { session } = app.hand;
  await readyOffline(app);
  const after = async (from, to) => {
    await app.page.evaluate(playGames, { ids, from, to });
    await app.page.waitForTimeout(1500);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return {
      heap: (await session.send('Runtime.getHeapUsage')).usedSize / 1e6,
      ...(await session.send('Memory.getDOMCounters')),
    };
  };
  const [early, late] = [await after(0, 100), await after(100, GAMES_IN_ONE_TAB)];
  const say = ({ heap, nodes, jsEventListeners }) =>
    `${heap.toFixed(1)} MB, ${nodes} nodes, ${jsEventListeners} listeners`;
  report(
    `Memory after ${GAMES_IN_ONE_TAB} games`,
    `${say(late)} (after 100: ${say(early)})`,
    late.heap < early.heap + 1 && late.nodes < early.nodes * 1.2,
  );
}

export async function run(report) {
  await onAPhone(async (app) => {
    await manyPlays(
      app,
      GAMES.map(({ id }) => id),
      report,
    );
    await backup(app, report);
  });
  await onAPhone((app) => manyPlays(app, [GAMES[0].id], report));
  await onAPhone((app) => memory(app, report));
}
