import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { readyOffline } from '../e2e/support/profile';
import { winStop } from '../e2e/support/stops';
import { dealt, followCoach, MODES } from './games';
import { onAPhone } from './measure';
import { makeCurrent } from './seeding';

const WIDTH = 360;
const HEIGHT = 700;
const GAP = 12;
const SCENES = [
  { id: 'samegame', turns: 9, colorScheme: 'light' },
  { id: 'blocks', turns: 26, colorScheme: 'dark' },
  { id: 'pegs', turns: 7, colorScheme: 'light' },
  { id: 'fifteen', turns: 26, colorScheme: 'light' },
  { id: 'jewels', turns: 5, colorScheme: 'dark' },
];

async function gameInProgress(app, { id, turns, colorScheme }) {
  const mode = MODES.find((other) => other.id === id);
  await app.page.emulateMedia({ colorScheme });
  await makeCurrent(app, mode, followCoach(mode, dealt(mode, 5), turns).history);
  await app.open(id);
  if (await app.button('Resume').isVisible()) await app.button('Resume').tap();
  await app.page.waitForTimeout(2500);
  if (await app.button('Hint').isVisible()) {
    await app.button('Hint').tap();
    await app.page.locator('[data-hint]').waitFor();
  }
  await app.page.waitForTimeout(400);
  return app.page.screenshot();
}

async function arrivalAndMap(app) {
  await app.open('journey/pegs/14');
  await winStop(app);
  await app.page.waitForTimeout(2500);
  const arrival = await app.page.screenshot();
  await app.button('Back').tap();
  await app.page.waitForTimeout(2000);
  return [arrival, await app.page.screenshot()];
}

/** Home, an arrival, a map and the five games, in two rows. */
export async function takeScreenshots(file) {
  const shots = await onAPhone(
    async (app) => {
      const games = [];
      for (const scene of SCENES) games.push(await gameInProgress(app, scene));
      await app.page.emulateMedia({ colorScheme: 'light' });
      const journey = await arrivalAndMap(app);
      await readyOffline(app);
      await app.page.waitForTimeout(1200);
      return [await app.page.screenshot(), ...journey, ...games];
    },
    { viewport: { width: WIDTH, height: HEIGHT } },
  );
  const sheet = new PNG({ width: 4 * WIDTH + 3 * GAP, height: 2 * HEIGHT + GAP });
  shots.forEach((shot, index) =>
    PNG.bitblt(
      PNG.sync.read(shot),
      sheet,
      0,
      0,
      WIDTH,
      HEIGHT,
      (index % 4) * (WIDTH + GAP),
      Math.floor(index / 4) * (HEIGHT + GAP),
    ),
  );
  writeFileSync(file, PNG.sync.write(sheet));
}
