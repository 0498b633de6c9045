import { DETAIL, expect, test } from './support/test';

test.beforeEach(async ({ app, page }) => {
  await page.clock.install();
  await app.open('blocks');
});

async function dropToTheEnd(app) {
  for (let piece = 0; piece < 25; piece++) await app.page.keyboard.press('v');
  await expect(app.result).toBeVisible();
}

test('Versus shows the coach’s well, resumes as it was left, and ends', async ({ app, page }) => {
  await app.pickMode('Versus', { Strength: 'Fierce' });
  await app.button('Start').tap();
  await app.button('Drop').tap();
  await page.clock.runFor(4000);
  await app.button('Pause').tap();
  const rival = page.locator('.blocks-rival-pieces');
  await expect(rival).toBeVisible();
  const drawn = await rival.getAttribute('d');
  const name = await app.board.getAttribute('aria-label');
  expect(name).toMatch(/The coach’s stack is [1-9]/);
  await app.saved();
  await page.reload();
  await expect(rival).toHaveAttribute('d', drawn);
  await expect(app.board).toHaveAttribute('aria-label', name);
  await app.button('Resume').tap();
  await page.clock.runFor(2000);
  await dropToTheEnd(app);
  await expect(app.result).toContainText('The rival wins');
});

test('Dig has a choice of depth, Two minutes counts down, and Sprint shows its pace', DETAIL, async ({ app, page }) => {
  await app.pickMode('Dig', { Depth: '12 rows' });
  await expect(app.readout('To go')).toHaveText('12');

  await app.pickMode('Two minutes');
  await expect(app.readout('Time')).toHaveText('2:00');
  await app.button('Start').tap();
  await page.clock.runFor(3000);
  await expect(app.readout('Time')).toHaveText(/^1:5/);

  await app.pickMode('Sprint');
  await app.button('Start').tap();
  await page.clock.runFor(2000);
  await app.button('Drop').tap();
  await expect(app.readout('Per sec')).toHaveText(/^0\.[1-5]\d$/);
});

test('Zen can be reviewed while it is going and then goes on, but Marathon cannot', async ({ app, page }) => {
  await app.button('Start').tap();
  await page.keyboard.press('v');
  await app.button('More').tap();
  await expect(app.button('Review')).toBeDisabled();
  await app.hand.waitForGuard();
  await app.closeSheet();
  await app.pickMode('Zen');
  await app.button('Start').tap();
  for (let piece = 0; piece < 6; piece++) await page.keyboard.press('v');
  await app.act('Review');
  await app.button('Whole game').tap();
  await expect(page.getByRole('slider', { name: 'Turn' })).toHaveAttribute('max', '6');
  await app.button('Back').tap();
  await app.button('Resume').tap();
  await page.keyboard.press('v');
  await expect(app.readout('Pieces')).toHaveText('7');
});
