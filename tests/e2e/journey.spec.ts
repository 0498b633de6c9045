import { GAME_IDS, NAMES, tapCells } from './support/moves';
import { launchAtHome, newProfile } from './support/profile';
import { secondPhoneFrom } from './support/second-phone';
import { serve } from './support/server';
import { stopsOf, winStop } from './support/stops';
import { expect, sweepUnless, test } from './support/test';

const PEGS = stopsOf('pegs');
const jumps = (number) => PEGS[number - 1].line.join(' ').replaceAll('-', ' ');
const stopLink = ({ page }, name) => page.getByRole('link', { name: new RegExp(`^${name}, \\w`) });

async function expectFirstThreeWon(app, games) {
  for (const game of games) {
    await app.goto(`journey/${game}`);
    for (const number of [1, 2, 3]) await expect(stopLink(app, `Stop ${number}, 3 stars`)).toBeVisible();
    await expect(stopLink(app, 'Stop 4, 0 stars')).toHaveAttribute('aria-current', 'step');
    await expect(app.page.getByRole('link', { name: /^Stop \d+, / })).toHaveCount(60);
    await app.goto('');
  }
}

for (const { which, games, last, isOffline } of [
  { which: 'Same Game', games: ['samegame'], last: 'Same Game', isOffline: false },
  { which: 'each game', games: GAME_IDS, last: 'Jewels', isOffline: true },
]) {
  test(
    `${isOffline ? 'offline' : 'online'}, the first three stops of ${which} are won by touch, and the stars are kept`,
    sweepUnless(!isOffline),
    async ({ browser, site }) => {
      test.slow();
      const profile = newProfile();
      const own = await serve();
      const first = await launchAtHome(profile, own.url, isOffline);
      await first.app.allowMotion();
      if (isOffline) await own.stop();
      for (const game of games) {
        const start = game === GAME_IDS[0] ? /^Start here/ : `${NAMES[game]} New`;
        await first.app.page.getByRole('link', { name: start }).tap();
        for (const number of [1, 2, 3]) {
          await expect(first.app.page.getByText(`Stop ${number}`, { exact: true })).toBeVisible();
          await winStop(first.app);
          await expect(first.app.result.getByRole('img', { name: '3 stars' }), `${game} ${number}`).toBeVisible();
          await first.app.button('Next stop').tap();
        }
        await first.app.saved();
        await first.app.goto('');
      }
      await first.context.close();

      const { app, context } = await launchAtHome(profile, own.url, isOffline);
      await expectFirstThreeWon(app, games);
      await expect(app.page.getByRole('link', { name: new RegExp(`^Next stop: .+ ${last} · 4 of 60`) })).toBeVisible();
      await app.goto('stats');
      await expect(app.readout('Stars')).toHaveText('9');
      await expect(app.page.getByText(`Finish a game of ${last}`)).toBeVisible();

      const second = await secondPhoneFrom(app, browser, site.url);
      await expectFirstThreeWon(second, games);
      await Promise.all([context.close(), second.page.close(), own.stop()]);
    },
  );
}

test('a wrong move in a lesson is shown and taken back; later, a lost stop says so and offers to take it back', async ({
  app,
}) => {
  await app.open('journey/samegame/3');
  await tapCells(app, 'a3');
  const start = await app.labels();
  await tapCells(app, 'c2');
  await expect(app.status).toContainText('taken back');
  expect(await app.labels()).toEqual(start);
  await expect(app.result).toHaveCount(0);

  await app.open('journey/pegs/14');
  await tapCells(app, 'b2 d2');
  await expect(app.status).toContainText('can no longer be won');
  await app.button('Take it back').tap();
  await tapCells(app, jumps(14));
  await expect(app.result.getByRole('img', { name: '3 stars' })).toBeVisible();
});

test('a stop resumes, keeps its result through a reload, and "I know this game" leads to free play', async ({
  app,
  page,
}) => {
  await app.open('journey/pegs/1');
  await app.button('I know this game').tap();
  await expect(app.readout('Pegs')).toHaveText('32');
  await expect(app.status).toContainText('Leave one');

  await app.open('journey/pegs/8');
  const [first, ...rest] = PEGS[7].line.map((jump) => jump.replace('-', ' '));
  await tapCells(app, first);
  const left = await app.labels();
  await app.goto('');
  await page.getByRole('link', { name: /^Continue Pegs Stop 8/ }).tap();
  await page.reload();
  await app.settled();
  expect(await app.labels()).toEqual(left);
  await app.button('Hint').tap();
  await expect(page.locator('[data-hint]')).toBeVisible();
  await tapCells(app, rest.join(' '));
  await app.saved();
  await page.reload();
  await expect(app.result.getByRole('img', { name: '1 star' })).toBeVisible();
  await app.button('Try again').tap();
  await expect(app.result).toHaveCount(0);
  await app.settled();
  await tapCells(app, jumps(8));
  await app.act('Review');
  await app.button('Back').tap();
  await expect(app.result.getByRole('img', { name: '3 stars' })).toBeVisible();
  await app.takeWay('Map');
  await expect(stopLink(app, 'Stop 8, 3 stars')).toHaveCount(1);
  await app.goto('journey/pegs/0');
  await expect(app.alert).toContainText('begin at 1');
});
