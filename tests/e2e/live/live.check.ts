import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { firefox } from '../engines/drivers';
import { makeAMove, tapsForAMove } from '../support/moves';
import { isDecided, plate, solveSmallFifteen, takeTurn } from '../support/rounds';
import { serve } from '../support/server';
import { openNetwork } from './network';
import { installOn, linkOn, roundsOn, scanEachOther } from './phones';

const test = base.extend({
  network: async ({ playwright: _playwright }, provide) => {
    const network = await openNetwork();
    await provide(network);
    network.close();
  },
  phones: async ({ network }, provide) => {
    const phones = await Promise.all(['Ann', 'Bo'].map((name, index) => installOn(network.hosts[index], name)));
    await provide(phones);
    await Promise.all(phones.map(({ context }) => context.close()));
  },
});

const SLOWLY = { timeout: 40_000 };

const isToMove = async ({ app, name }) => (await plate(app, name).innerText()).includes('Your turn');

async function expectSameBoard([ann, bo]) {
  await expect(async () => expect(await ann.app.labels()).toEqual(await bo.app.labels())).toPass(SLOWLY);
}

async function playTurns(phones, game, turns = Infinity) {
  for (let turn = 0; turn < turns && !(await isDecided(phones[0].app)); turn++) {
    await takeTurn(((await isToMove(phones[0])) ? phones[0] : phones[1]).app, game);
    await expectSameBoard(phones);
    await Promise.all(phones.map(({ app }) => app.idle()));
  }
}

/** Both have stored the same rounds, of which this many are over, and show the same tally from their own side. */
async function expectAgreement([ann, bo], finished) {
  for (const { app } of [ann, bo]) await expect(app.button('Again')).toBeVisible(SLOWLY);
  await Promise.all([ann.app.saved(), bo.app.saved()]);
  const rounds = await roundsOn(ann.app.page);
  expect(await roundsOn(bo.app.page)).toEqual(rounds);
  expect(rounds.filter(({ outcome }) => outcome === 'over')).toHaveLength(finished);
  const [annWins, boWins] = ['1', '-1'].map((score) => rounds.filter((round) => round.score === score).length);
  await expect(ann.app.result).toContainText(`${annWins}–${boWins}`);
  await expect(bo.app.result).toContainText(`${boWins}–${annWins}`);
}

async function changeGame({ app }, name) {
  await app.hand.tap(app.button('More'));
  await app.hand.waitForGuard();
  await app.sheet.getByRole('button', { name, exact: true }).tap();
}

const untilRunning = async ({ app }) => {
  await app.page.getByRole('timer').waitFor(SLOWLY);
  await app.page.getByRole('timer').waitFor({ state: 'detached' });
};

async function dropPieces({ app }, count) {
  for (let piece = 0; piece < count && !(await isDecided(app)); piece++) {
    await app.hand.tapBlindly(await app.hand.pointOf(app.page.locator('[data-pad=drop]')));
    await sleep(300);
  }
}

test('two phones join by camera, and agree on Pegs and Versus through delay, loss, cuts and a kill', async ({
  network,
  phones,
}) => {
  const [ann, bo] = phones;
  await test.step('join, and the inviter moves first', async () => {
    await ann.app.goto('live/pegs');
    await scanEachOther(ann, bo);
    await expect(plate(ann.app, 'Ann')).toContainText('Your turn', SLOWLY);
    await expect(plate(bo.app, 'Ann')).toContainText('Thinking');
    await playTurns(phones, 'pegs', 2);
  });
  await test.step('a hidden page, or another screen, pauses the other phone', async () => {
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await bo.app.page.evaluate(setHidden, true);
    await expect(ann.app.alert).toContainText('has stepped away');
    await bo.app.page.evaluate(setHidden, false);
    await expect(ann.app.alert).toHaveCount(0);
    await bo.app.goto('together');
    await expect(ann.app.alert).toContainText('has stepped away');
    await bo.app.page.getByRole('button', { name: /^Back to/ }).tap();
    await expect(ann.app.alert).toHaveCount(0);
    await expectSameBoard(phones);
  });
  await test.step('delay and loss', async () => {
    network.congest();
    await sleep(2000);
    const line = await network.measure();
    console.log(
      `The congested line loses ${Math.round(100 * line.loss)}%, and delays by ${Math.round(line.delay)} ms.`,
    );
    expect([line.loss > 0.03, line.delay > 150]).toEqual([true, true]);
    await playTurns(phones, 'pegs', 2);
  });
  await test.step('a short cut heals, and a touch does not wait for it', async () => {
    network.cut();
    await takeTurn(ann.app, 'pegs');
    await expect(ann.app.status).toContainText('The link is weak');
    await sleep(3000);
    network.mend();
    await expectSameBoard(phones);
    await expect(plate(bo.app, 'Bo')).toContainText('Your turn');
    await expect(bo.app.alert).toHaveCount(0, SLOWLY);
  });
  await test.step('a cut of 45 s pauses it, and joining again keeps the move made meanwhile', async () => {
    network.cut();
    await takeTurn(bo.app, 'pegs');
    await sleep(45_000);
    for (const { app } of phones) await expect(app.alert).toContainText('is lost');
    await bo.app.button('Join again').tap();
    network.mend();
    await scanEachOther(bo, ann);
    await expect(plate(ann.app, 'Ann')).toContainText('Your turn', SLOWLY);
    await expectSameBoard(phones);
    await playTurns(phones, 'pegs');
    await expectAgreement(phones, 1);
  });
  await test.step('Versus on a bad line, with one phone killed in the middle', async () => {
    network.congest();
    await changeGame(bo, 'Blocks');
    await Promise.all(phones.map(untilRunning));
    await Promise.all(phones.map((phone) => dropPieces(phone, 3)));
    await bo.app.saved();
    await bo.killAndRestart();
    await expect(ann.app.alert).toContainText(/is lost|has left/, SLOWLY);
    network.mend();
    await ann.app.button('Join again').tap();
    await scanEachOther(ann, bo);
    await Promise.all(phones.map(untilRunning));
    expect((await roundsOn(bo.app.page)).at(-1)).toMatchObject({ number: 2, game: 'blocks', outcome: 'playing' });
    network.congest();
    await dropPieces(bo, 30);
    await expectAgreement(phones, 2);
    await expect(ann.app.result.getByRole('heading')).toHaveText('You win');
  });
  await test.step('both tap Again, and one round starts', async () => {
    await Promise.all(phones.map(({ app }) => app.button('Again').dispatchEvent('click')));
    await Promise.all(phones.map(untilRunning));
    for (const { app } of phones) expect(await roundsOn(app.page)).toHaveLength(3);
  });
  await test.step('an address changes the game for both, and a race of Fifteen is run', async () => {
    network.mend();
    await ann.app.goto('live/fifteen');
    for (const { app } of phones) await expect(app.page.getByRole('heading', { name: 'Fifteen' })).toBeVisible(SLOWLY);
    await untilRunning(bo);
    for (const name of solveSmallFifteen(await bo.app.labels())) await bo.app.hand.tap(bo.app.cell(name));
    await expectAgreement(phones, 3);
    await expect(bo.app.result.getByRole('heading')).toHaveText('You win');
  });
});

test('phones that are kept apart say what to try within ten seconds, and offer the same digits', async ({
  network,
  phones,
}) => {
  const [ann, bo] = phones;
  network.cut();
  await ann.app.goto('live/jewels');
  await bo.app.page.goto(await linkOn(ann));
  await ann.app.page.getByLabel('Their code').fill(`Here:\n${await linkOn(bo)} `);
  await ann.app.button('Join').tap();
  for (const { app } of phones) await expect(app.alert).toContainText('hotspot', { timeout: 10_000 });
  for (const { app } of phones) await app.button('Use the digits').tap();
  for (const { app } of phones) await expect(app.button('Play Jewels')).toBeVisible();
  expect(ann.app.page.url()).toBe(bo.app.page.url());
});

test('a backup moves to a new phone, once it is sent and its preview is accepted', async ({ phones }) => {
  const [old, fresh] = phones;
  await old.app.open('pegs');
  await makeAMove(old.app, 'pegs');
  await old.app.goto('settings');
  await old.app.button('Move to a new phone').tap();
  await scanEachOther(old, fresh);
  await old.app.button('Send this phone’s backup').tap();
  await expect(fresh.app.sheet).toContainText('1 player, 1 game');
  await expect(old.app.status).toContainText('Sent.');
  await fresh.app.sheet.getByRole('button', { name: 'Import', exact: true }).tap();
  await expect(fresh.app.status).toContainText('Imported');
  await fresh.app.goto('players');
  await expect(fresh.app.page.locator('main')).toContainText('Ann');
});

for (const role of ['invites', 'is invited by']) {
  test(`Chromium ${role} Firefox, and they agree on a round`, async ({ network }) => {
    const ann = await installOn(network.hosts[0], 'Ann');
    const site = await serve();
    const fox = await firefox({ 'media.navigator.streams.fake': true, 'media.navigator.permission.disabled': true });
    const read = (selector, field = 'innerText') =>
      fox.evaluate(([where, what]) => document.querySelector(where)?.[what] ?? '', [selector, field]);
    const foxLink = async () => {
      await expect.poll(() => read('input[readonly]', 'value'), SLOWLY).toContain('#/shared/');
      return read('input[readonly]', 'value');
    };
    if (role === 'invites') {
      await ann.app.goto('live/pegs');
      await fox.goto(site.url + new URL(await linkOn(ann)).hash);
      await ann.app.page.getByLabel('Their code').fill(await foxLink());
      await ann.app.button('Join').tap();
    } else {
      await fox.goto(`${site.url}#/live/pegs`);
      await ann.app.goto(new URL(await foxLink()).hash.slice(2));
      await fox.evaluate(
        (link) =>
          Object.assign(document.querySelector('.card form input'), { value: link }).dispatchEvent(new Event('input')),
        await linkOn(ann),
      );
      await fox.evaluate(() => document.querySelector('.card form').requestSubmit());
    }
    await expect(plate(ann.app, 'Friend')).toBeVisible(SLOWLY);
    await expect.poll(() => read('.plate.far')).toContain('Ann');
    await site.stop();
    while (!(await isDecided(ann.app))) {
      if (await isToMove(ann)) {
        await takeTurn(ann.app, 'pegs');
        continue;
      }
      await expect.poll(() => read('.plate.near')).toContain('Your turn');
      for (const selector of await fox.evaluate(tapsForAMove, 'pegs')) await fox.tap(selector);
      await expect(plate(ann.app, 'Friend')).not.toContainText('Thinking');
    }
    await expect.poll(() => read('.duo-card')).toContain('Again');
    await ann.app.saved();
    const rounds = await roundsOn(ann.app.page);
    expect([rounds[0].outcome, await roundsOn(fox)]).toEqual(['over', rounds]);
    await Promise.all([fox.close(), ann.context.close()]);
  });
}
