import { addPlayer, makeAMove, shareLink, tapCells } from './support/moves';
import { stopsOf } from './support/stops';
import { DETAIL, expect, test } from './support/test';

const jumps = (number) => stopsOf('pegs')[number - 1].line.join(' ').replaceAll('-', ' ');

test('at a stop a review and the live line cost nothing, a hint says its price, and none hides a loss', async ({
  app,
  page,
}) => {
  await app.open('pegs');
  await app.setOption('Still winnable?', true);
  await app.open('journey/pegs/14');
  await tapCells(app, 'b2 d2');
  await expect(app.status).toContainText('can no longer be won');
  await app.button('Hint').tap();
  await expect(app.status).toContainText(/Take a move back first.*can no longer be won/);
  while (await app.isInPlay()) await makeAMove(app, 'pegs');
  await app.result.getByRole('button', { name: 'Review' }).tap();
  await page.locator('[data-annotation]').first().waitFor();
  await app.button('Back').tap();
  await app.result.waitFor();
  while (await app.button('Undo').isEnabled()) await app.button('Undo').tap();
  await tapCells(app, jumps(14));
  await expect(app.result.getByRole('img', { name: '3 stars' })).toBeVisible();

  await app.button('Next stop').tap();
  await expect(page.getByText('Stop 15', { exact: true })).toBeVisible();
  await app.button('Hint').tap();
  await page.locator('[data-hint]').waitFor();
  await tapCells(app, jumps(15).slice(0, 5));
  await expect(app.status).toContainText('A hint leaves one star');
});

test('a lesson takes a lost game back without showing its card', async ({ app, page }) => {
  await app.open('journey/pegs/41');
  await tapCells(app, 'a1 c3');
  await page.evaluate(() => {
    const notice = () => (window.hadCard ||= !!document.querySelector('.result'));
    new MutationObserver(notice).observe(document.body, { childList: true, subtree: true });
  });
  await tapCells(app, 'd4 b2');
  await expect(app.button('Hint')).toBeDisabled();
  await expect(app.status).toContainText('taken back');
  expect(await page.evaluate(() => window.hadCard)).toBe(false);
});

test('P stops the clock of an untimed game, and a second P starts it', DETAIL, async ({ app, page }) => {
  await page.clock.install();
  await app.open('pegs');
  await tapCells(app, 'd2 d4');
  await page.keyboard.press('p');
  await expect(app.status).toContainText('Paused');
  const time = await app.readout('Time').innerText();
  await page.clock.runFor(20_000);
  await expect(app.readout('Time')).toHaveText(time);
  await page.keyboard.press('p');
  await page.clock.runFor(5000);
  await expect(app.readout('Time')).not.toHaveText(time);
});

test(
  'a leaderboard replays the finish that it lists, and a mode with no win counts none',
  DETAIL,
  async ({ app, page }) => {
    await app.open('pegs', 'xxoxoxo');
    await tapCells(app, 'a1 c1 e1 g1');
    await app.result.waitFor();
    await app.act('Undo');
    await app.button('Undo').tap();
    await tapCells(app, 'd1 b1');
    await app.result.waitFor();
    await addPlayer(app, 'Bo');
    await app.open('pegs', 'xxoxoxo');
    await tapCells(app, 'a1 c1 d1 b1');
    await app.goto('stats');
    await page.getByRole('button', { name: /^Player: / }).tap();
    await app.sheet.getByRole('button', { name: 'Player 1' }).tap();
    await expect(app.readout('Won')).toHaveText('1');
    await page.getByRole('list', { name: 'Leaderboard' }).getByRole('link').first().tap();
    await expect(app.readout('Pegs')).toHaveText('1');

    await app.open('blocks');
    await app.button('Start').tap();
    while (!(await app.result.isVisible())) await page.keyboard.press('v');
    await app.goto('stats');
    await expect(app.readout('Played')).toHaveText('1');
    await expect(page.getByText(/^(Won|Wins in a row)$/)).toHaveCount(0);
  },
);

test(
  'a name that is typed goes into the link unsaved, and is kept; one’s own link is no challenge',
  DETAIL,
  async ({ app, page }) => {
    await app.open('pegs', 'xxoxoxo');
    await tapCells(app, 'a1 c1 d1 b1');
    const unnamed = await shareLink(app);
    const box = page.getByRole('textbox', { name: 'Link' });
    await page.getByLabel('Your name').fill('Ann');
    await expect(box).not.toHaveValue(unnamed);
    const link = await box.inputValue();
    await app.closeSheet();
    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'Your own game of Pegs' })).toBeVisible();
    await expect(app.button('Player: Ann')).toBeVisible();
    await addPlayer(app, 'Bo');
    await page.goto(link);
    await expect(page.getByRole('heading', { name: /Ann.? challenges you/ })).toBeVisible();
    await app.button('Play this deal').tap();
    await app.settled();
    await tapCells(app, 'a1 c1 e1 g1');
    await expect(app.button('Send your result back')).toBeVisible();
  },
);
