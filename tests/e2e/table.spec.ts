import { NAMES } from './support/moves';
import { isDecided, plate, solveSmallFifteen, takeTurn } from './support/rounds';
import { DETAIL, expect, test } from './support/test';

async function sitDown(app, game) {
  await app.goto('');
  await app.page.getByRole('link', { name: 'Play a friend' }).tap();
  await app.page.getByRole('link', { name: NAMES[game] }).tap();
  await expect(plate(app, 'Friend')).toBeVisible();
  await app.idle();
}

async function playOut(app, game) {
  while (!(await isDecided(app))) await takeTurn(app, game);
  await expect(app.button('Again')).toBeVisible();
}

for (const game of ['samegame', 'pegs', 'jewels']) {
  test(`two taps from Home, ${game} is played by turns to Again, and the other player starts next`, async ({ app }) => {
    await sitDown(app, game);
    await expect(app.sheet).toHaveCount(0);
    await expect(plate(app, 'Player 1')).toContainText('Your turn');
    await playOut(app, game);
    const tally = /\d–\d/.exec(await app.result.innerText())[0];
    const headline = { '1–0': 'Player 1', '0–1': 'Friend', '0–0': 'A draw' }[tally];
    await expect(app.result.getByRole('heading')).toContainText(headline);
    await app.hand.tap(app.button('Again'));
    await expect(plate(app, 'Friend')).toContainText('Your turn');
    await expect(app.page.locator('header')).toContainText(tally);
  });
}

test('both boards of a Fifteen race are touched at once, and the first one solved wins', async ({ app, page }) => {
  const { hand } = app;
  await sitDown(app, 'fifteen');
  const [near, far] = ['Player 1', 'Friend'].map((name) => page.getByRole('group', { name }));
  const labelsOf = (board) => board.locator('[data-cell]').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const cell = (board, name) => board.locator(`[aria-label^="${name},"]`);
  const path = solveSmallFifteen(await labelsOf(near));
  for (const name of path.slice(0, -1)) {
    await hand.press(cell(near, name), 0);
    await hand.press(cell(far, name), 1);
    await hand.lift(0);
    await hand.lift(1);
  }
  expect(await labelsOf(far)).toEqual(await labelsOf(near));
  await hand.tap(cell(far, path.at(-1)));
  await expect(app.result.getByRole('heading')).toContainText('Friend');
  await hand.tap(app.button('Again'));
  await expect(app.result).toHaveCount(0);
  await expect(page.locator('header')).toContainText('0–1');
});

test('a round resumes after a reload and from Home, replays, and stays out of the records', async ({ app, page }) => {
  await sitDown(app, 'pegs');
  for (let turn = 0; turn < 3; turn++) await takeTurn(app, 'pegs');
  const labels = await app.labels();
  await app.saved();
  await page.reload();
  await expect(plate(app, 'Friend')).toContainText('Your turn');
  expect(await app.labels()).toEqual(labels);
  await app.goto('');
  await page.getByRole('link', { name: /Continue Pegs.*Friend/ }).tap();
  await expect(plate(app, 'Friend')).toContainText('Your turn');
  expect(await app.labels()).toEqual(labels);

  await playOut(app, 'pegs');
  const end = await app.labels();
  await app.saved();
  await page.reload();
  await expect(app.button('Again')).toBeVisible();
  await app.goto('history');
  await expect(page.getByRole('listitem')).toContainText(/(Won against|Lost to) .Friend/);
  await app.button('Watch').tap();
  await page.getByRole('slider').fill(await page.getByRole('slider').getAttribute('max'));
  await expect.poll(() => app.labels()).toEqual(end);
  await app.goto('stats');
  await app.idle();
  await expect(page.getByRole('table')).toHaveCount(0);
});

test('the coach takes the empty seat, and its turn cannot be taken by a touch', DETAIL, async ({ app, page }) => {
  await sitDown(app, 'samegame');
  await app.button('Play the coach').tap();
  await expect(plate(app, 'Coach')).toBeVisible();
  await takeTurn(app, 'samegame');
  await expect(plate(app, 'Coach')).toContainText('Thinking');
  const labels = await app.labels();
  await app.hand.tap(page.locator('[aria-label*="group of"]').last());
  expect(await app.labels()).toEqual(labels);
  await expect(plate(app, 'Player 1')).toContainText('Your turn');
  expect(await app.labels()).not.toEqual(labels);
});

test('a double tap takes one turn, and a double tap on Again deals one round', DETAIL, async ({ app, page }) => {
  await sitDown(app, 'samegame');
  const group = await app.hand.pointOf(page.locator('[aria-label*="group of"]').last());
  await app.hand.tap(group);
  await app.hand.tapBlindly(group);
  await expect(plate(app, 'Friend')).toContainText('Your turn');
  await playOut(app, 'samegame');
  const again = await app.hand.pointOf(app.button('Again'));
  await app.hand.tap(again);
  await app.hand.tapBlindly(again);
  await expect(app.result).toHaveCount(0);
  await expect(plate(app, 'Friend')).toContainText('Your turn');
});

test('the tally and the friend’s name go from game to game, and Blocks says what it needs', DETAIL, async ({ app }) => {
  const { page } = app;
  await sitDown(app, 'pegs');
  await playOut(app, 'pegs');
  const tally = /\d–\d/.exec(await app.result.innerText())[0];
  await app.hand.tap(app.button('More'));
  await page.getByText('Names', { exact: true }).tap();
  await page.getByLabel('Friend’s name').fill('<b>Bo</b>');
  await app.button('Set').tap();
  await app.sheet.getByRole('button', { name: 'Jewels' }).tap();
  await expect(page.getByRole('heading', { name: 'Jewels' })).toBeVisible();
  await expect(plate(app, '<b>Bo</b>')).toContainText('Your turn');
  await expect(page.locator('header')).toContainText(tally);
  await app.goto('table/blocks');
  await expect(app.alert).toContainText('Blocks needs a phone each');
});
