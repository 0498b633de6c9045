import { readFileSync } from 'node:fs';
import { dumpDatabase, putRows } from './support/database';
import { addPlayer, makeAMove, shareLink, tapCells } from './support/moves';
import { launchAtHome, newProfile } from './support/profile';
import { scan } from './support/qr';
import { serve } from './support/server';
import { DETAIL, expect, sweepUnless, test } from './support/test';

const LINE = 'xxoxoxo';
const WIN = 'a1 c1 e1 g1';
const LOSS = 'a1 c1 d1 b1';

const tally = (app) => app.page.getByRole('region', { name: 'Head to head' });

for (const isOffline of [false, true]) {
  test(
    `${isOffline ? 'offline' : 'online'}, a challenge goes to another phone and its answer comes back`,
    sweepUnless(!isOffline),
    async () => {
      test.slow();
      const site = await serve();
      const phones = await Promise.all([0, 1].map(() => launchAtHome(newProfile(), site.url, isOffline)));
      const [ann, bo] = phones.map(({ app }) => app);
      if (isOffline) await site.stop();
      await addPlayer(ann, '<i>Ann</i>');
      await addPlayer(bo, 'Bo');
      await bo.open('pegs');
      await makeAMove(bo, 'pegs');

      await ann.open('pegs', LINE);
      await tapCells(ann, LOSS);
      const link = await shareLink(ann);
      expect(await scan(ann.page)).toBe(link);

      await bo.page.goto(link);
      await expect(bo.page.getByRole('heading', { name: '<i>Ann</i>' })).toBeVisible();
      await expect(bo.page.getByText('Pegs left: 2')).toBeVisible();
      await bo.button('Watch').tap();
      await expect(bo.status).toContainText('2 pegs left');
      await bo.page.goBack();
      await bo.button('Play this deal').tap();
      await expect(bo.status).toContainText(/To beat.*Ann.*2/);
      await tapCells(bo, WIN);
      await expect(bo.result).toContainText(/Ann<\/i>2\s*Bo1 wins/);
      await bo.button('Send your result back').tap();
      const answer = await bo.page.getByRole('textbox', { name: 'Link' }).inputValue();

      for (const message of [`Beat you! ${answer}. Your turn`, answer]) {
        await ann.goto('together');
        await ann.button('Paste a link').tap();
        await ann.sheet.getByRole('textbox').fill(message);
        await ann.button('Open').tap();
        await expect(tally(ann)).toContainText('<i>Ann</i> 0–1 Bo');
      }
      for (const [app, line] of [
        [ann, '<i>Ann</i> 0–1 Bo'],
        [bo, 'Bo 1–0 <i>Ann</i>'],
      ]) {
        await app.goto('stats');
        await app.page.reload();
        await expect(tally(app)).toContainText(line);
      }
      await bo.open('pegs');
      await expect(bo.readout('Pegs')).toHaveText('31');

      await test.step('a bad link names its cause and stores nothing', async () => {
        await bo.goto('');
        await bo.saved();
        const before = await dumpDatabase(bo.page);
        const bad = {
          'cut off': link.slice(0, -9),
          altered: `${link.slice(0, -9)}AAAAAAAAA`,
          'newer version': link.replace('shared/1', 'shared/2'),
        };
        for (const [cause, address] of Object.entries(bad)) {
          await bo.page.goto(address);
          await expect(bo.alert).toContainText(cause);
        }
        expect(await dumpDatabase(bo.page)).toEqual(before);
      });
      await Promise.all([...phones.map(({ context }) => context.close()), site.stop()]);
    },
  );
}

test('passing the phone, then replaying and playing on', DETAIL, async ({ app, page }) => {
  await app.open('pegs', LINE);
  await tapCells(app, WIN);
  await app.button('Challenge').tap();
  await page.getByLabel('Someone new').fill('Bo');
  await app.button('Hand over').tap();
  await expect(app.status).toContainText('To beat');
  await tapCells(app, LOSS);
  await expect(app.result).toContainText(/Player 11 wins\s*Bo2/);
  await app.button('More').tap();
  await expect(app.button('Restart')).toBeVisible();
  await expect(app.button('Undo')).toHaveCount(0);
  await app.hand.waitForGuard();
  await app.closeSheet();

  await app.goto('history');
  await app.button('Watch').tap();
  await app.button('Speed 1×').tap();
  await expect(app.status).toContainText('2 pegs left');
  await page.getByRole('slider', { name: 'Turn' }).fill('0');
  await expect(app.readout('Pegs')).toHaveText('4');
  await app.button('Next').tap();
  await expect(app.cell('c1')).toHaveAccessibleName(/^c1, peg/);
  await app.button('Play on').tap();
  await expect(app.status).toContainText('practice');
  await tapCells(app, 'c1 e1 g1');
  await expect(app.result).toContainText('not counted');

  await app.goto('stats');
  await expect(tally(app)).toContainText('Bo 0–1 Player 1');
  await expect(page.getByRole('row', { name: /Bo/ }).getByRole('cell')).toHaveText(['1', '2', '2']);
});

test.describe('the ticket', () => {
  test.use({ timezoneId: 'Pacific/Auckland', locale: 'ar-EG', permissions: ['clipboard-read', 'clipboard-write'] });

  async function finishPegs(app) {
    await app.settled();
    while (await app.isInPlay()) await makeAMove(app, 'pegs');
    await expect(app.result).toBeVisible();
  }

  test('is stamped by the first try, survives midnight, and leaves the ordinary game alone', async ({ app, page }) => {
    await page.clock.setFixedTime('2027-03-02T23:59:00+13:00');
    await app.open('pegs');
    await makeAMove(app, 'pegs');
    await app.open('daily/pegs');
    await expect(app.status).toContainText('Ticket for 2 Mar 2027');
    await makeAMove(app, 'pegs');
    const left = await app.onShow();

    await page.clock.setFixedTime('2027-03-03T00:01:00+13:00');
    await app.goto('');
    await page.getByRole('link', { name: /^Continue Pegs/ }).tap();
    await app.settled();
    expect(await app.onShow()).toEqual(left);
    await finishPegs(app);
    await expect(app.result).toContainText('Stamped');
    await app.act('Restart');
    await expect(app.status).toContainText('Practice');

    await app.goto('daily');
    await expect(page.getByRole('region', { name: 'Ticket' })).toContainText(/3 Mar 2027.*0 of 5.*Streak: 1 day/);
    await expect(app.button('Share result')).toHaveCount(0);
    await app.button('1 Mar 2027, 0 of 5 stamped').tap();
    await page.getByRole('link', { name: /^Pegs/ }).tap();
    await finishPegs(app);
    await app.button('Your ticket').tap();
    await app.button('2 Mar 2027, 1 of 5 stamped').tap();
    await app.button('Share result').tap();
    await expect(app.status).toContainText('Copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /2027-03-02\n⬜ Same Game\n⬜ Blocks\n(⭐ Pegs · Pegs left: 1|🟡 Pegs · Tried · Pegs left: [2-9])\n.*\n.*\n1 of 5 · 2-day streak/u,
    );

    await app.open('pegs');
    await expect(app.readout('Pegs')).toHaveText('31');
    await app.goto('daily/pegs?date=2027-03-04');
    await expect(app.alert).toContainText('not valid yet');
  });
});

test('a play too long for a QR code goes unverified in it, and whole in a file', DETAIL, async ({ app, page }) => {
  const { stores } = JSON.parse(readFileSync('tests/fixtures/format-1/database.json'));
  const [{ id }] = JSON.parse(readFileSync('tests/fixtures/format-1/links.json')).sort(
    (a, b) => b.code.length - a.code.length,
  );
  const play = new Map(stores.plays).get(id);
  await app.goto('');
  await page.getByRole('heading').waitFor();
  await app.saved();
  await putRows(page, stores);
  await page.reload();
  await app.open(`play/${id}`);
  await shareLink(app);
  await expect(app.sheet).toContainText('too long for a QR code');
  const scanned = await scan(page);
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Save as a file').tap()]);

  await page.goto(scanned);
  await expect(page.getByText(/^Unverified/)).toBeVisible();
  await expect(app.button('Watch')).toBeDisabled();
  await app.goto('together');
  await app.button('Paste a link').tap();
  await page.getByLabel('Open a game file').setInputFiles(await download.path());
  await expect(page.getByText('Checked on this device')).toBeVisible();
  await expect(page.getByText(new RegExp(`^${play.moves} moves`))).toBeVisible();
});
