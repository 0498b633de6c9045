// The screens, the next stop and a backup, for a player who has won ten thousand stops.
import { readyOffline } from '../e2e/support/profile';
import { winStop } from '../e2e/support/stops';
import { GAMES, gameNamed } from '../support/games';
import { fillLine } from '../support/many-plays';
import { BOARD, loadTime, ms, onAPhone } from '../support/measure';

const STOPS = 10_000;
const BUDGET_MS = { screen: 500, made: 3000 };
const SCREENS = [
  ['Home', '', 'nav[aria-label=Games] a[href]'],
  ['The map', 'journey/pegs', '.map [aria-current]'],
  ['The Passport', 'passport', '.totals'],
];

async function timed(act) {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

async function importInto(app, file) {
  await app.goto('settings');
  await app.page.getByLabel('Import a backup').setInputFiles(file);
  const importing = app.button('Import');
  const isKnown = app.sheet.getByText(/already/);
  await importing.or(isKnown).first().waitFor({ timeout: 600_000 });
  if (await importing.isVisible()) {
    await importing.tap();
    await app.page.getByText(/^Imported/).waitFor({ timeout: 600_000 });
  }
}

async function measure(app, report) {
  await readyOffline(app);
  for (const { id } of GAMES) {
    const times = [];
    for (let number = 100; number <= 500; number += 100)
      times.push(await loadTime(app, `journey/${id}/${number}`, BOARD, 1));
    report(
      `Straight to a made stop of ${id}, the slowest of five`,
      ms(Math.max(...times)),
      Math.max(...times) < BUDGET_MS.made,
    );
  }
  const before = [];
  for (const [, route, selector] of SCREENS) before.push(await loadTime(app, route, selector));
  await fillLine(app, gameNamed('pegs'), STOPS);
  for (const [index, [name, route, selector]] of SCREENS.entries()) {
    const time = await loadTime(app, route, selector);
    report(
      `${name}, with ${STOPS} stops won`,
      `${ms(time)}; with none, ${ms(before[index])}`,
      time <= BUDGET_MS.screen,
    );
  }
  await app.open(`journey/pegs/${STOPS + 61}`);
  await winStop(app);
  await app.hand.waitForGuard();
  const next = app.page.getByText(`Stop ${STOPS + 62}`, { exact: true });
  const wait = await timed(() =>
    app
      .button('Next stop')
      .click({ force: true })
      .then(() => next.waitFor()),
  );
  report('Next stop', ms(wait), wait <= BUDGET_MS.screen);
  await app.goto('settings');
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button('Export backup').tap()]);
  const file = await download.path();
  await onAPhone(async (other) => {
    report('Importing them, every move replayed', ms(await timed(() => importInto(other, file))));
    await other.page.reload();
    report('Merging them with themselves', ms(await timed(() => importInto(other, file))));
  });
}

export const run = (report) => onAPhone((app) => measure(app, report));
