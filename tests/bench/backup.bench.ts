import { statSync } from 'node:fs';
import { GAME_IDS } from '../e2e/support/moves';
import { fill } from '../support/many-plays';
import { ms, onAPhone } from '../support/measure';

async function backup(app, report) {
  await fill(app, GAME_IDS, false);
  await app.goto('settings');
  let began = performance.now();
  const [download] = await Promise.all([
    app.page.waitForEvent('download', { timeout: 120_000 }),
    app.button('Export backup').tap(),
  ]);
  const file = await download.path();
  report('Exporting 20,000 plays', `${ms(performance.now() - began)}, ${(statSync(file).size / 1e6).toFixed(0)} MB`);
  await onAPhone(async (fresh) => {
    await fresh.goto('settings');
    began = performance.now();
    await fresh.page.getByLabel('Import a backup').setInputFiles(file);
    await fresh.button('Import').tap({ timeout: 600_000 });
    await fresh.page.getByText(/^Imported.*20,000 games/).waitFor({ timeout: 600_000 });
    report('Importing them, every move replayed', `${((performance.now() - began) / 1000).toFixed(0)} s`);
  });
}

export const run = (report) => onAPhone((app) => backup(app, report));
