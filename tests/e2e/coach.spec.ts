import { GAME_IDS, NAMES, tapCells } from './support/moves';
import { DETAIL, expect, sweepUnless, test } from './support/test';

for (const game of GAME_IDS) {
  test(
    `the coach plays ${game}, hands it over, and enters nobody’s record`,
    sweepUnless(game === 'samegame'),
    async ({ app, page }) => {
      await app.open(game);
      const dealt = await app.onShow();
      await app.act('Watch it play');
      await app.button('Speed 1×').tap();
      await expect.poll(() => app.onShow(), game).not.toEqual(dealt);
      await app.button('Take over').tap();
      await expect(app.status).toContainText('practice');
      await app.open(game);
      await expect.poll(() => app.onShow(), game).toEqual(dealt);
      await app.open('pegs', 'xxoxoxo');
      await app.act('Watch it play');
      await expect(app.status).toContainText('You won');
      await app.goto('stats');
      for (const name of ['Pegs', NAMES[game]]) {
        await app.button(name).tap();
        await expect(page.getByText(`Finish a game of ${name}`)).toBeVisible();
      }
    },
  );
}

test('a position is tapped in or pasted, and a bad one loses nothing', async ({ app, page }) => {
  await app.open('pegs');
  await app.act('Own position');
  await page.getByRole('combobox').selectOption('Triangle');
  await app.button('b2, peg').tap();
  await app.button('Play this position').tap();
  await expect(app.readout('Pegs')).toHaveText('13');
  await tapCells(app, 'a3 a1');

  await app.open('pegs', 'xxo/xx');
  await expect(app.alert).toContainText('row 2 has 2 cells');
  await expect(app.readout('Pegs')).toHaveText('12');

  await app.goto('setup/fifteen');
  await page.getByLabel('Position').fill('1, 2\n\n2\t_');
  await app.button('Play this position').tap();
  await expect(app.alert).toContainText('2');
  await page.getByLabel('Position').fill('1, 2\n\n_\t3');
  await app.button('Play this position').tap();
  await expect(app.cell('a2')).toHaveAccessibleName(/^a2, gap/);
});

test('a goal hole that is out of reach is never promised', DETAIL, async ({ app }) => {
  await app.open('pegs', 'xxo finish=a1');
  await expect(app.status).toContainText('This position can be won, but not on its goal.');
  await tapCells(app, 'a1 c1');
  await expect(app.result).toContainText('1 jump in 1 move.');
  await expect(app.result).not.toContainText('goal');
});
