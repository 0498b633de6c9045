import { readyOffline } from '../e2e/support/profile';
import { dealt, followCoach, MODES } from '../support/games';
import { BOARD, loadTime, median, ms, onAPhone } from '../support/measure';
import { makeCurrent } from '../support/seeding';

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
