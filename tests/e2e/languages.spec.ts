import { readFileSync } from 'node:fs';
import { App } from './support/app';
import { PHONE } from './support/browser';
import { addPlayer, tapCells } from './support/moves';
import { launchOn, newProfile, readyOffline } from './support/profile';
import { serve } from './support/server';
import { expect, test } from './support/test';

async function phoneIn(browser, { url }, locale, language) {
  const context = await browser.newContext({ ...PHONE, locale, serviceWorkers: 'block' });
  const app = await App.on(await context.newPage(), url);
  app.speak(language);
  return app;
}

test('a first visit fetches only the device’s language, and follows its region', async ({ browser, site }) => {
  for (const [locale, language, thousand, weekday] of [
    ['es-MX', 'es', '1,000', 'D'],
    ['de-DE', 'de', '1.000', 'M'],
  ]) {
    const app = await phoneIn(browser, site, locale, language);
    const languages = new Set();
    app.page.on('request', (request) =>
      languages.add(/([\w-]+)\.\w+\.\w+\.json$/.exec(request.url())?.[1] ?? language),
    );
    await app.open('journey/samegame/51');
    await expect(app.page.locator('html')).toHaveAttribute('lang', language);
    await expect(app.page.locator('.star-meter')).toContainText(thousand);
    await app.goto('daily');
    await expect(app.page.locator('.days small').first()).toHaveText(weekday);
    expect([...languages]).toEqual([language]);
    await app.page.context().close();
  }
});

test('offline, each player chooses a language, which outlasts a reload and leaves their game as it was', async () => {
  const site = await serve();
  const { app, context } = await launchOn(newProfile(), site.url);
  const { page } = app;
  await app.open('pegs');
  await tapCells(app, 'd2 d4');
  await readyOffline(app);
  await site.stop();
  await app.goto('settings');
  // Twice quickly: the later choice stands.
  for (const label of ['日本語', 'Deutsch']) await page.getByRole('combobox').first().selectOption({ label });
  await expect(page.getByRole('combobox', { name: 'Sprache' })).toHaveValue('de');
  await page.reload();
  app.speak('de');
  await app.open('pegs');
  await expect(app.cell('d2')).toHaveAccessibleName('d2, Loch');
  await expect(app.button('Undo')).toBeEnabled();

  await app.goto('players');
  await page.getByRole('textbox').fill('Bo');
  await page.keyboard.press('Enter');
  app.speak('en');
  await expect(page.getByRole('heading', { name: 'Players' })).toBeVisible();
  await app.open('pegs');
  await app.button('More').tap();
  await app.button('Spieler 1').tap();
  await expect(app.cell('d2')).toHaveAccessibleName('d2, Loch');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Solitär');
  await context.close();
});

test('a language that cannot be fetched is reported, and the words stay whole', async ({ app, page }) => {
  await addPlayer(app, 'Bo');
  await app.goto('settings');
  await page.route('**/fr.later.*', (route) => route.abort());
  await page.getByRole('combobox', { name: 'Language' }).selectOption('fr');
  await expect(app.alert).toContainText('has not been downloaded');
  await app.goto('');
  await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();
});

test('a game sent from a Japanese phone opens on a German one, whose CSV keeps its form', async ({ browser, site }) => {
  const sender = await phoneIn(browser, site, 'ja-JP', 'ja');
  const receiver = await phoneIn(browser, site, 'de-AT', 'de');
  await sender.open('pegs', 'xxoxo');
  await tapCells(sender, 'a1 c1 c1 e1');
  await sender.result.waitFor();
  await sender.act('Share');
  await receiver.page.goto(await sender.page.getByRole('textbox', { name: sender.say('Link') }).inputValue());
  await receiver.button('Play this deal').tap();
  await expect(receiver.status).toContainText('プレイヤー');
  await tapCells(receiver, 'a1 c1 c1 e1');
  await expect(receiver.result.locator('.sides')).toContainText('Spieler 1');
  await receiver.goto('settings');
  const download = receiver.page.waitForEvent('download');
  await receiver.button('Export results as CSV').tap();
  const [head, row] = readFileSync(await (await download).path(), 'utf8').split('\r\n');
  expect(head).toBe('\uFEFFFinished,Player,Game,Mode,Occasion,Outcome,Measure,Result,Moves,Seconds,Helped');
  expect(row).toMatch(/^[\d-]{10} [\d:]{8},Spieler 1,Solitär,.*,challenge,won,[^,]+,1,2,\d+(\.\d+)?,no$/);
  await Promise.all([sender, receiver].map(({ page }) => page.context().close()));
});
