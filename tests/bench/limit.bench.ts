import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { formatBackup, LARGEST_BACKUP_MB } from '../../src/core/exchange/backup';
import { storedPlayOf } from '../../src/core/records/change';
import { newPlayer } from '../../src/core/records/player';
import { launchOptions } from '../e2e/support/browser';
import { newProfile } from '../e2e/support/profile';
import { dealt, followCoach, MODES } from '../support/games';
import { onAPhone } from '../support/measure';
import { changeOf } from '../support/seeding';

const MINUTES = 60_000;

/** As many copies of one long game as a single file will hold. */
function writeFullBackup(path) {
  const zen = MODES.find(({ name }) => name === 'blocks zen');
  const model = storedPlayOf(changeOf(zen, followCoach(zen, dealt(zen, 1), 1000).history, 'ann'));
  const count = Math.ceil((LARGEST_BACKUP_MB * 2 ** 20) / model.chunks.join(' ').length);
  const plays = Array.from({ length: count }, (_, id) => ({
    ...model,
    summary: { ...model.summary, id: `p${id}`, root: `p${id}` },
  }));
  const [pieces] = formatBackup({ players: [newPlayer('ann', 'Änn 李', 1)], photos: [], duels: [] }, plays, 0);
  const file = openSync(path, 'w');
  const bytes = pieces.reduce((sum, piece) => sum + writeSync(file, piece), 0);
  closeSync(file);
  return bytes;
}

export async function run(report) {
  const folder = newProfile();
  const path = join(folder, 'backup.json');
  const megabytes = writeFullBackup(path) / 2 ** 20;
  await onAPhone(
    async (app) => {
      await app.goto('settings');
      const began = performance.now();
      await app.page.getByLabel('Import a backup').setInputFiles(path);
      await app.button('Import').tap({ timeout: 30 * MINUTES });
      const said = await app.page.getByText(/^Imported/).innerText({ timeout: 30 * MINUTES });
      report(
        `A backup of ${megabytes.toFixed(1)} MB, under a 1 GB heap`,
        `${said} It took ${((performance.now() - began) / 1000).toFixed(0)} s`,
      );
    },
    { args: [...launchOptions.args, '--js-flags=--max-old-space-size=1024'] },
  );
  rmSync(folder, { recursive: true });
}
