import { GAME_IDS, NAMES } from './support/moves';
import { launchAtHome, newProfile } from './support/profile';
import { serve } from './support/server';
import { playOnShow, winStop } from './support/stops';
import { DETAIL, expect, test } from './support/test';

const stopLinks = ({ page }, name = 'Stop \\d+') => page.getByRole('link', { name: new RegExp(`^${name}, `) });

for (const { games, tag } of [
  { games: ['pegs'], tag: {} },
  { games: GAME_IDS.filter((game) => game !== 'pegs'), tag: DETAIL },
]) {
  test(`offline, stops past the terminus are made, won by touch and kept: ${games.join(', ')}`, tag, async () => {
    test.setTimeout(games.length * 90_000);
    const profile = newProfile();
    const site = await serve();
    const first = await launchAtHome(profile, site.url, true);
    await site.stop();
    const boards = {};
    for (const game of games) {
      const { app } = first;
      await app.page.getByRole('link', { name: `${NAMES[game]} New` }).tap();
      await app.button('Back').tap();
      await app.button('Stops 61 to 120').tap();
      await stopLinks(app, 'Stop 61').tap();
      for (const number of [61, 62]) {
        await expect(app.page.getByText(`Stop ${number}`, { exact: true })).toBeVisible();
        await winStop(app);
        await expect(app.result.getByRole('img', { name: '3 stars' }), `${game} ${number}`).toBeVisible();
        await app.button('Next stop').tap();
      }
      await expect(app.page.getByText('Stop 63', { exact: true })).toBeVisible();
      boards[game] = (await playOnShow(app)).occasion.stop;
      await app.goto('');
    }
    await first.context.close();

    const { app, context } = await launchAtHome(profile, site.url, true);
    for (const game of games) {
      await app.page.getByRole('link', { name: `${NAMES[game]} ★ 6` }).tap();
      expect((await playOnShow(app)).occasion).toMatchObject({ number: 63, stop: boards[game] });
      await app.button('Back').tap();
      await expect(stopLinks(app, 'Stop 6[12], 3 stars')).toHaveCount(2);
      await expect(stopLinks(app, 'Stop 63, 0 stars')).toHaveAttribute('aria-current', 'step');
      await app.goto('');
    }
    await context.close();
  });
}

test('the terminus leads on, and the map of a far stop holds one lap, with ways to the others', async ({ app }) => {
  await app.open('journey/blocks/60');
  await winStop(app);
  await app.sheet.getByRole('button', { name: 'Next stop' }).tap();
  await expect(app.page.getByText('Stop 61', { exact: true })).toBeVisible();
  await app.open('journey/blocks/10000');
  await app.button('Back').tap();
  await expect(stopLinks(app, 'Stop 10000')).toBeInViewport();
  await expect(stopLinks(app)).toHaveCount(60);
  await app.button('Stops 1 to 60').tap();
  await expect(stopLinks(app, 'Stop 60, 3 stars')).toBeInViewport();
});

test('Surprise deals a fresh stop of the kind asked for, and another like it', DETAIL, async ({ app }) => {
  await app.open('jewels');
  await app.pickMode('Surprise', { Kind: 'Conveyors' });
  const board = await app.labels();
  expect(board.join()).toContain('on a conveyor');
  await app.act('New game');
  await expect.poll(() => app.labels()).not.toEqual(board);
  expect((await app.labels()).join()).toContain('on a conveyor');
});
