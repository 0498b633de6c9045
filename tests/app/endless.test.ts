import { expect, test, vi } from 'vitest';
import { codesOf, receive, takeChallenge } from '../../src/app/exchange/challenges';
import { openStop } from '../../src/app/kinds/stop';
import { findOrAddPlayer } from '../../src/app/people/players';
import { historyOf } from '../../src/app/plays/history';
import { restart } from '../../src/app/plays/start-play';
import { progressIn } from '../../src/app/progress/journey';
import { loadMap } from '../../src/app/progress/map';
import { layAhead } from '../../src/app/progress/track';
import { newPhone } from '../support/phone';

const playerOn = ({ app }) => app.players.active.id;
const win = (phone) => phone.play(phone.saved.summary.occasion.made.line.join(' '));

/** Waits for the stops that opening it has laid ahead. */
async function open(phone, number, game = 'pegs') {
  await phone.show(openStop(phone.app, game, number));
  await layAhead(phone.app, { player: playerOn(phone), game }, number);
  return phone.saved.play.setup;
}

/** Counts the stops that a phone makes from now on. */
function stopsMadeBy({ app }) {
  const ask = vi.spyOn(app.worker, 'ask');
  return () => ask.mock.calls.filter(([, job]) => job === 'stop').length;
}

test('two stops are laid ahead and no more, and they outlive a restart', async () => {
  let phone = await newPhone();
  let made = stopsMadeBy(phone);
  await open(phone, 58);
  expect(made()).toBe(0);
  await open(phone, 60);
  await open(phone, 60);
  expect(made()).toBe(2);
  phone = await phone.reload();
  made = stopsMadeBy(phone);
  await openStop(phone.app, 'pegs', 61);
  await openStop(phone.app, 'pegs', 62);
  expect(made()).toBe(0);
});

test('a stop that is asked for twice at once is made once, and is its player’s own', async () => {
  const phone = await newPhone();
  const both = await Promise.all([1, 2].map(() => openStop(phone.app, 'pegs', 9000)));
  expect(both[0].summary.occasion).toEqual(both[1].summary.occasion);
  const made = stopsMadeBy(phone);
  phone.app.players.activate(findOrAddPlayer(phone.app, 'Bo').id);
  await openStop(phone.app, 'pegs', 9000);
  expect(made()).toBe(1);
});

test('a made stop stays the same through a win, Restart and a backup, with no generator, and can be shared', async () => {
  const here = await newPhone();
  const setup = await open(here, 61);
  expect(win(here).finish.stars).toBe(3);
  const link = codesOf(here.app, here.saved).whole;
  await here.show(restart(here.app, here.saved.id));
  expect([here.saved.play.setup, here.saved.summary.retry]).toEqual([setup, true]);
  win(here);
  const backup = await here.backup();

  const friend = await newPhone();
  const { challenge } = await receive(friend.app, link);
  expect((await takeChallenge(friend.app, playerOn(friend), challenge)).saved.play.setup).toBe(setup);
  const there = await newPhone();
  await there.import(backup);
  const made = stopsMadeBy(there);
  const { saved } = await openStop(there.app, 'pegs', 61);
  expect([saved.play.setup, saved.summary.occasion, made()]).toEqual([setup, here.saved.summary.occasion, 0]);
  expect(await loadMap(there.app, 'pegs', playerOn(there))).toMatchObject({ lap: 1, next: 62, progress: { total: 3 } });
});

test('two phones that each made a stop 61 keep both results when they are merged', async () => {
  const here = await newPhone();
  await here.open('pegs', 'xxo');
  here.play('a1-c1');
  const there = await newPhone();
  await there.import(await here.backup());
  expect(await open(here, 61)).not.toBe(await open(there, 61));
  await here.hint();
  for (const phone of [here, there]) win(phone);
  await there.import(await here.backup());
  await here.import(await there.backup());
  for (const phone of [here, there]) {
    expect(await progressIn(phone.app, 'pegs', playerOn(phone))).toMatchObject({
      stars: { 61: 3 },
      total: 4,
      stopsWon: 2,
    });
    expect(await historyOf(phone.app, playerOn(phone), 9)).toHaveLength(3);
  }
});

test('the first stop of Jewels past the terminus is a lesson, whose swap cuts ivy', async () => {
  const phone = await newPhone();
  await open(phone, 61, 'jewels');
  const { watcher, controller } = phone.live;
  const ivy = () => controller.state.goals[0].count;
  const before = ivy();
  expect([watcher.guidance().opening, watcher.drawing().hint.moves.length]).toEqual([
    expect.stringContaining('ivy'),
    1,
  ]);
  phone.play(watcher.drawing().hint.moves[0]);
  phone.live.putDown();
  expect(ivy()).toBeLessThan(before);
});
