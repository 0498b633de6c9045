import { App } from './app';
import { PHONE } from './browser';
import { expect } from './expect';

/** Exports a backup, and returns a new phone that has imported it. */
export async function secondPhoneFrom(app, browser, url) {
  await app.goto('settings');
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button('Export backup').tap()]);
  const second = await App.on(await browser.newPage({ ...PHONE, serviceWorkers: 'block' }), url);
  await second.goto('settings');
  await second.page.getByLabel('Import a backup').setInputFiles(await download.path());
  await second.button('Import').tap();
  await expect(second.status).toContainText('Imported');
  return second;
}
