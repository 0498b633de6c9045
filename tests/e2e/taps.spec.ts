import { addPlayer, makeAMove, tapCells } from './support/moves';
import { DETAIL, expect, test } from './support/test';

/** Two taps on one place, whatever has come to be there by the second. */
async function doubleTap({ hand, page }, target) {
  await target.tap({ trial: true });
  const point = await hand.pointOf(target);
  await hand.tap(point);
  await page.waitForTimeout(140);
  await hand.tapBlindly(point);
  await page.waitForTimeout(500);
}

test('two taps on a bin delete one player, who is named, with Undo in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const name of ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']) await addPlayer(app, name);
  await doubleTap(app, app.button('Delete Al'));
  await expect(page.getByRole('listitem')).toHaveCount(8);
  await expect(app.status).toContainText(/Al.? was deleted/);
  await expect(app.button('Undo deleting Al')).toBeInViewport({ ratio: 1 });
});

test('a second tap lands on nothing that a sheet or a screen has just put under it', async ({ app, page }) => {
  await app.allowMotion();
  await app.open('pegs');
  await doubleTap(app, app.button('More'));
  await expect(app.sheet.getByRole('heading', { name: 'More' })).toBeVisible();
  await app.closeSheet();

  await page.getByRole('button', { name: /^Mode/ }).tap();
  await doubleTap(app, app.button('Play'));
  await expect(app.sheet).toHaveCount(0);
  await expect(page.locator('[data-hint], progress')).toHaveCount(0);

  await app.open('pegs', 'xxoxoxo');
  await tapCells(app, 'a1 c1 d1 b1');
  await app.act('Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await addPlayer(app, 'Bo');
  await page.goto(link);
  await doubleTap(app, app.button('Play this deal'));
  await expect(app.status).toContainText('To beat');
  await expect(app.sheet).toHaveCount(0);
});

test('a thumb that goes on tapping Drop neither slows play nor dismisses the result', DETAIL, async ({ app, page }) => {
  await app.open('blocks');
  await app.button('Start').tap();
  await app.button('Drop').tap({ trial: true });
  const drop = await app.hand.pointOf(app.button('Drop'));
  let taps = 0;
  for (; !(await app.result.isVisible()); taps++) {
    await app.hand.tapBlindly(drop);
    await page.waitForTimeout(120);
  }
  for (let more = 0; more < 5; more++) await app.hand.tapBlindly(drop);
  await page.waitForTimeout(600);
  await expect(app.result).toBeVisible();
  expect(taps).toBeLessThan(30);
});

test(
  'History keeps its filter and its place, and Back neither piles up nor needs two presses',
  DETAIL,
  async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.open('pegs');
    for (let game = 0; game < 6; game++) {
      await makeAMove(app, 'pegs');
      await app.act('New game');
      await expect(app.readout('Pegs')).toHaveText('32');
    }
    await app.goto('');
    for (const name of ['Passport', 'History']) await page.getByRole('link', { name }).tap();
    await app.button('Pegs').tap();
    await app.button('Watch').nth(5).tap();
    await app.button('Back').tap();
    await expect(app.button('Pegs')).toHaveAttribute('aria-pressed', 'true');
    await expect(app.button('Watch').nth(5)).toBeInViewport();

    const depth = () => page.evaluate(() => navigation.currentEntry.index);
    for (const arrow of ['Back', 'Home']) await app.button(arrow).tap();
    await page.locator('.home').waitFor();
    const atHome = await depth();
    await page.getByRole('link', { name: /^Pegs/ }).tap();
    await app.button('More').tap();
    await app.sheet.waitFor();
    await page.reload();
    await app.settled();
    await page.goBack();
    await page.locator('.home').waitFor();
    expect(await depth()).toBe(atHome);
  },
);

test('the other thumb does not dismiss the result either', DETAIL, async ({ app, page }) => {
  await app.open('blocks');
  await app.button('Start').tap();
  await app.button('Drop').tap({ trial: true });
  const drop = await app.hand.pointOf(app.button('Drop'));
  while (!(await app.result.isVisible())) await app.hand.tapBlindly(drop).then(() => page.waitForTimeout(60));
  const { x, y, height } = await app.button('Play again').boundingBox();
  for (let taps = 0; taps < 3; taps++) await app.hand.tapBlindly({ x: x + 20, y: y + height / 2 });
  await page.waitForTimeout(600);
  await expect(app.result).toBeVisible();
  await app.button('Play again').tap();
  await expect(app.button('Start')).toBeVisible();
});

test('two taps on Export save one file', async ({ app, page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await app.goto('settings');
  await doubleTap(app, app.button('Export backup'));
  await expect(app.status).toContainText('exported');
  expect(downloads).toHaveLength(1);
});
