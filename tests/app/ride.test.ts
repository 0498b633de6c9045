import { expect, test } from 'vitest';
import { openDaily } from '../../src/app/kinds/daily';
import { openPuzzle } from '../../src/app/kinds/puzzle';
import { openStop } from '../../src/app/kinds/stop';
import { findOrAddPlayer } from '../../src/app/people/players';
import { restart } from '../../src/app/plays/start-play';
import { overviewOf } from '../../src/app/progress/overview';
import { distanceOf, postcardsOf } from '../../src/app/ride/postcards';
import { openRide } from '../../src/app/ride/ride';
import { chooseMinutes, endRide, rideOf, rideUnderWay } from '../../src/app/ride/state';
import { DAY, formatDay, today } from '../../src/core/calendar';
import { movesOf } from '../games/pegs/support';
import { gameNamed } from '../support/games';
import { newPhone } from '../support/phone';

const playerOn = ({ app }) => app.players.active.id;
const nameOf = ({ game, occasion }) => `${game} ${occasion.number ?? occasion.kind}`;

/** Shows the ride's puzzle, unless it has arrived. */
async function ride(phone, minutes = '5') {
  const step = await openRide(phone.app, { screen: 'ride', minutes });
  if (!step.arrived) await phone.show(step);
  return step;
}

function winStop(phone, seconds = 20) {
  const { game, occasion } = phone.saved.summary;
  for (const turn of gameNamed(game).journey.stops[occasion.number - 1].line) {
    phone.play(turn);
    phone.live.putDown();
  }
  phone.clock.pass(1000 * seconds);
}

function keepOnly({ app }, game) {
  const games = ['samegame', 'blocks', 'pegs', 'fifteen', 'jewels'];
  app.players.setSettings(Object.fromEntries(games.map((id) => [`${id}.ride`, id === game ? 'on' : 'off'])));
}

test('a newcomer gets first stops, arrives on time, and has a postcard that a backup carries', async () => {
  const phone = await newPhone();
  const began = phone.clock.date();
  const dealt = [];
  let step = await ride(phone);
  for (; !step.arrived; step = await ride(phone)) {
    dealt.push(nameOf(step.summary));
    winStop(phone, 30);
    step.escort.onward.before();
  }
  expect(dealt.slice(0, 6)).toEqual(['samegame 1', 'blocks 1', 'pegs 1', 'fifteen 1', 'jewels 1', 'samegame 2']);
  expect(Math.abs(phone.clock.date() - began - 300_000)).toBeLessThan(60_000);
  const { games } = await overviewOf(phone.app, phone.app.players.active);
  expect(games.reduce((sum, { progress }) => sum + progress.total, 0)).toBe(3 * dealt.length);
  const postcards = await postcardsOf(phone.app, playerOn(phone));
  expect(postcards).toMatchObject([{ play: step.arrived.id, puzzles: dealt.length, stars: { jewels: 3 } }]);
  expect(rideOf(phone.app, playerOn(phone))).toBeUndefined();
  const there = await newPhone();
  await there.import(await phone.backup());
  expect(await postcardsOf(there.app, playerOn(there))).toEqual(postcards);
  expect(await distanceOf(there.app, playerOn(there))).toBe(postcards[0].km);
});

test('the train goes on while the player is away: the puzzle resumes, and then the ride arrives', async () => {
  let phone = await newPhone();
  keepOnly(phone, 'pegs');
  await ride(phone);
  const { id } = phone.play('a2-c2');
  phone.live.close();
  phone.clock.pass(7 * 60_000);
  phone = await phone.reload();
  const { escort, summary } = await ride(phone, '30');
  expect([summary.id, summary.cursor]).toEqual([id, 1]);
  phone.play(movesOf(phone.live.controller.state)[0]);
  escort.onward.before();
  expect(await ride(phone)).toEqual({ arrived: { screen: 'postcard', id } });
});

test('a ride from another day gets its own postcard, and today’s begins with the puzzle that it left', async () => {
  const phone = await newPhone();
  keepOnly(phone, 'pegs');
  const { escort } = await ride(phone);
  winStop(phone);
  escort.onward.before();
  await ride(phone);
  const { id } = phone.play(movesOf(phone.live.controller.state)[0]);
  const then = phone.clock.date();
  phone.clock.pass(3 * DAY);
  expect(rideUnderWay(phone.app, playerOn(phone))).toBeUndefined();
  const next = await ride(phone, '30');
  const { started, due } = rideOf(phone.app, playerOn(phone));
  expect([next.summary.id, next.summary.cursor, due - started]).toEqual([id, 1, 30 * 60_000]);
  expect(await postcardsOf(phone.app, playerOn(phone))).toMatchObject([
    { puzzles: 1, at: expect.toSatisfy((at) => at <= then) },
  ]);
  next.escort.skip.before();
  expect(nameOf((await ride(phone)).summary)).toBe('pegs daily');
});

test('a puzzle that stays on the screen overnight does not make its ride a day long', async () => {
  const phone = await newPhone();
  const { escort } = await ride(phone);
  phone.clock.pass(DAY);
  winStop(phone);
  escort.onward.before();
  await ride(phone);
  const [{ seconds }] = await postcardsOf(phone.app, playerOn(phone));
  expect(Math.round(seconds / 60)).toBe(5);
});

test('a ride is its own player’s, and a change of player sets nobody off', async () => {
  const phone = await newPhone();
  const { escort, summary } = await ride(phone);
  phone.app.players.activate(findOrAddPlayer(phone.app, 'Bo').id);
  expect(await openRide(phone.app, escort.route, summary.id)).toEqual({ arrived: { screen: 'home' } });
  expect((await ride(phone)).summary.player).toBe(playerOn(phone));
});

test('skipping leaves the player’s place on each line alone', async () => {
  const phone = await newPhone();
  for (let skips = 0; skips < 12; skips++) (await ride(phone)).escort.skip.before();
  const { doors } = await overviewOf(phone.app, phone.app.players.active);
  expect(doors.map(({ number }) => number)).toEqual([1, 1, 1, 1, 1]);
});

test('a second tap on Skip skips nothing more, and a skipped stop does not come back', async () => {
  const phone = await newPhone();
  keepOnly(phone, 'pegs');
  const { escort } = await ride(phone);
  escort.skip.before();
  const both = await Promise.all([1, 2].map(() => openRide(phone.app, escort.route)));
  escort.skip.before();
  expect([...both, await ride(phone)].map(({ summary }) => summary.id)).toEqual(Array(3).fill(both[0].summary.id));
  expect(nameOf(both[0].summary)).toBe('pegs 2');
  endRide(phone.app);
  expect(await ride(phone)).toEqual({ arrived: { screen: 'home' } });
  expect(await postcardsOf(phone.app, playerOn(phone))).toEqual([]);
});

test('another try stays in the ride, and counts as the same puzzle', async () => {
  const phone = await newPhone();
  const { escort, summary } = await ride(phone);
  await phone.hint();
  winStop(phone);
  const again = escort.follow(await restart(phone.app, summary.id));
  expect((await ride(phone)).summary.id).toBe(again.summary.id);
  winStop(phone);
  endRide(phone.app);
  await ride(phone);
  expect(await postcardsOf(phone.app, playerOn(phone))).toMatchObject([{ puzzles: 1, stars: { samegame: 3 } }]);
});

test('it deals what is left of the ticket, the next stop and a mistake that is due, each as it would be outside', async () => {
  const phone = await newPhone();
  const { app } = phone;
  keepOnly(phone, 'pegs');
  await phone.show(openStop(app, 'pegs', 20));
  winStop(phone);
  await phone.open('pegs', 'xxoxoxo');
  const { root } = phone.play('a1-c1 d1-b1');
  await phone.show(openPuzzle(app, 'pegs'));
  phone.live.judge(false);
  phone.clock.pass(2 * DAY);
  const dealt = [];
  while (dealt.length < 4) {
    const { summary, escort } = await ride(phone, '30');
    dealt.push(summary);
    escort.skip.before();
  }
  expect(dealt.map(nameOf)).toEqual(['pegs daily', 'pegs puzzle', 'pegs 21', 'pegs 22']);
  expect(dealt[0].id).toBe((await openDaily(app, 'pegs', formatDay(today(app.clock)))).summary.id);
  expect(dealt[1].occasion.source).toBe(root);
});

test('a length that is chosen on the way is counted from then', async () => {
  const phone = await newPhone();
  const { escort } = await ride(phone);
  winStop(phone, 100);
  escort.onward.before();
  await ride(phone);
  chooseMinutes(phone.app, 14);
  expect(rideOf(phone.app, playerOn(phone)).due - phone.clock.date()).toBe(14 * 60_000);
});

test('distance adds up over plays that are finished and plays that are not', async () => {
  const phone = await newPhone();
  const distance = () => distanceOf(phone.app, playerOn(phone));
  expect(await distance()).toBe(0);
  for (const position of ['xxoxo', 'xxoxoxo']) {
    await phone.open('pegs', position);
    phone.play('a1-c1');
    phone.clock.pass(44_500);
    phone.play('c1-e1');
  }
  expect(await distance()).toBe(3);
});
