import { readyOffline } from '../e2e/support/profile';
import { GAMES } from '../support/games';
import { onAPhone } from '../support/measure';

const GAMES_IN_ONE_TAB = 500;

/** Runs in the page: deals games, makes a move in each by name, and changes game every tenth. */
async function playGames({ ids, from, to }) {
  const until = async (holds) => {
    while (!holds()) await new Promise((later) => setTimeout(later, 5));
  };
  const button = (name) => [...document.querySelectorAll('button')].find((other) => other.textContent === name);
  for (let game = from; game < to; game++) {
    const before = history.state?.play;
    if (game % 10 > 0 && !button('New game')) {
      button('More').click();
      await until(() => button('New game'));
    }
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
    // The browser's own cache keeps pictures that the app has let go, each an SVG with nodes. This empties it.
    await session.send('Network.enable');
    await session.send('Network.setCacheDisabled', { cacheDisabled: true });
    await session.send('Network.disable');
    await app.page.waitForTimeout(1500);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return {
      heap: (await session.send('Runtime.getHeapUsage')).usedSize / 1e6,
      ...(await session.send('Memory.getDOMCounters')),
    };
  };
  const early = await after(0, 100);
  const late = await after(100, GAMES_IN_ONE_TAB);
  const say = ({ heap, nodes, jsEventListeners }) =>
    `${heap.toFixed(1)} MB, ${nodes} nodes, ${jsEventListeners} listeners`;
  report(
    `Memory after ${GAMES_IN_ONE_TAB} games`,
    `${say(late)} (after 100: ${say(early)})`,
    late.heap < early.heap + 1 && late.nodes < early.nodes * 1.2,
  );
}

export const run = (report) => onAPhone((app) => memory(app, report));
