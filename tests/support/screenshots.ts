import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { readyOffline } from '../e2e/support/profile';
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
  await app.button('Hint').tap();
  await app.page.locator('[data-hint]').waitFor();
  await app.page.waitForTimeout(400);
  return app.page.screenshot();
}

/** Home and the five games, in two rows. */
export async function takeScreenshots(file) {
  const shots = await onAPhone(
    async (app) => {
      const games = [];
      for (const scene of SCENES) games.push(await gameInProgress(app, scene));
      await app.page.emulateMedia({ colorScheme: 'light' });
      await readyOffline(app);
      await app.page.waitForTimeout(400);
      return [await app.page.screenshot(), ...games];
    },
    { viewport: { width: WIDTH, height: HEIGHT } },
  );
  const sheet = new PNG({ width: 3 * WIDTH + 2 * GAP, height: 2 * HEIGHT + GAP });
  shots.forEach((shot, index) =>
    PNG.bitblt(
      PNG.sync.read(shot),
      sheet,
      0,
      0,
      WIDTH,
      HEIGHT,
      (index % 3) * (WIDTH + GAP),
      Math.floor(index / 3) * (HEIGHT + GAP),
    ),
  );
  writeFileSync(file, PNG.sync.write(sheet));
}
