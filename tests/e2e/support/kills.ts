import { rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Random } from '../../../src/core/random';
import { launchKillable, newProfile } from './profile';

const START = '5 1 2 3/9 6 7 4/13 10 11 8/0 14 15 12';
/** The gap goes round these cells for ever, which never solves this position. */
const CIRCUIT = ['a4', 'b4', 'c4', 'c3', 'b3', 'a3'];

const indexOf = (name) => (Number(name[1]) - 1) * 4 + name.charCodeAt(0) - 97;

function tilesAfter(moves) {
  const tiles = START.split(/[ /]/).map(Number);
  for (let move = 0; move < moves; move++) {
    const [gap, next] = [move, move + 1].map((step) => indexOf(CIRCUIT[step % CIRCUIT.length]));
    tiles[gap] = tiles[next];
    tiles[next] = 0;
  }
  return tiles;
}

/** Runs in the page: moves without end, and logs the count each time the app says that all is saved. */
function keepPlaying({ circuit, made }) {
  const root = document.documentElement;
  const move = () =>
    document.querySelector(`[role=grid] button[aria-label^="${circuit[++made % circuit.length]},"]`).click();
  const moveOn = () => {
    move();
    setTimeout(moveOn, (made * 7) % 40);
  };
  // On a busy machine the moves outrun the disk, and no save would ever be the last: so the first is waited for.
  let start;
  new MutationObserver(() => {
    if (root.dataset.saved !== 'true') return;
    console.log(`saved ${made}`);
    start ??= setTimeout(moveOn);
  }).observe(root, { attributeFilter: ['data-saved'] });
  move();
}

/** Kills the browser at random moments of play. Throws unless each restart shows a whole game with every completed save. */
export async function survivesKills(url, kills, browser?) {
  const profile = newProfile();
  const random = new Random(kills);
  let saved = 0;
  let made = 0;
  for (let round = 0; round <= kills; round++) {
    const { app, kill } = await launchKillable(profile, url, browser);
    try {
      await app.open('fifteen', round === 0 ? START : undefined);
      await expect(app.alert).toHaveCount(0);
      made = Number((await app.readout('Moves').innerText()).replaceAll(',', ''));
      expect(made).toBeGreaterThanOrEqual(saved);
      expect((await app.labels()).map((label) => Number(/tile (\d+)/.exec(label)?.[1] ?? 0))).toEqual(tilesAfter(made));
      app.page.on('console', (message) => (saved = Number(/^saved (\d+)/.exec(message.text())?.[1] ?? saved)));
      const firstSave = app.page.waitForEvent('console', (message) => message.text().startsWith('saved'));
      await app.page.evaluate(keepPlaying, { circuit: CIRCUIT, made });
      await firstSave;
      await app.page.waitForTimeout(random.below(400));
    } finally {
      await kill();
    }
  }
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  return made;
}
