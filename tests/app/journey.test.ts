import { expect, test } from 'vitest';
import { codesOf, receive, takeChallenge } from '../../src/app/exchange/challenges';
import { progressIn } from '../../src/app/progress/journey';
import { journeysOf, overviewOf } from '../../src/app/progress/overview';
import { isWon, POSTERS, PRINTS } from '../../src/app/progress/posters';
import { formatRoute } from '../../src/app/route';
import { openDaily } from '../../src/app/kinds/daily';
import { openPuzzle } from '../../src/app/kinds/puzzle';
import { formatDay, today } from '../../src/core/calendar';
import { openStop, stop } from '../../src/app/kinds/stop';
import { findOrAddPlayer } from '../../src/app/people/players';
import { resultsIn } from '../../src/app/progress/results';
import { restart } from '../../src/app/plays/start-play';
import { movesOf } from '../games/pegs/support';
import { gameNamed } from '../support/games';
import { newPhone } from '../support/phone';
import { causeOf } from '../support/words';

const { stops } = gameNamed('pegs').journey;
const progressOn = ({ app }, player = app.players.active.id) => progressIn(app, 'pegs', player);
const open = (phone, number) => phone.show(openStop(phone.app, 'pegs', number));
const win = (phone, number) => phone.play(stops[number - 1].line.join(' '));

test('a hinted try earns one star, and a later try all three, though it used undo', async () => {
  const phone = await newPhone();
  await open(phone, 1);
  await phone.hint();
  expect(win(phone, 1).finish.stars).toBe(1);
  await phone.show(restart(phone.app, phone.saved.id));
  phone.play(stops[0].line[0]);
  phone.live.controller.rewind('');
  expect(win(phone, 1).finish.stars).toBe(3);
  expect(await progressOn(phone)).toMatchObject({ total: 3, next: 2 });
  expect(await resultsIn(phone.app, 'pegs')).toEqual([]);
});

test('a stop resumes, belongs to its player, and leaves the game in progress alone', async () => {
  const phone = await newPhone();
  await phone.open('pegs');
  const { id: free } = phone.play('d2-d4');
  await open(phone, 25);
  const { id } = phone.play(stops[24].line[0]);
  await open(phone, 25);
  expect([phone.saved.id, phone.app.players.active.current.pegs]).toEqual([id, free]);
  phone.app.players.activate(findOrAddPlayer(phone.app, 'Bo').id);
  await open(phone, 25);
  expect(phone.saved.summary.length).toBe(0);
  await expect(openStop(phone.app, 'pegs', 0)).rejects.toThrow('noSuchStop');
});

test('a loss that is undone and won counts as won, on a phone that had only seen the loss too', async () => {
  const here = await newPhone();
  const there = await newPhone();
  await open(here, 50);
  while (here.saved.summary.outcome === 'playing') here.play(movesOf(here.live.controller.state)[0]);
  expect(here.saved.summary.finish.stars).toBe(0);
  await there.import(await here.backup());
  await progressOn(here);
  here.live.controller.rewind('', 0);
  win(here, 50);
  await there.import(await here.backup());
  for (const phone of [here, there]) {
    expect(await progressOn(phone)).toMatchObject({ total: 3, next: 1 });
    const journeys = await journeysOf(phone.app, phone.app.players.active.id);
    const won = [...POSTERS, ...PRINTS].filter((poster) => isWon(poster, journeys));
    expect(won.map(({ id }) => id)).toEqual(['mountains-pegs', 'mountains']);
  }
});

test('an import believes no stars that the moves do not earn', async () => {
  const phone = await newPhone();
  await open(phone, 1);
  await phone.hint();
  win(phone, 1);
  const forged = (await (await phone.backup()).text()).replace('"stars":1', '"stars":3');
  expect((await phone.read(new Blob([forged]))).damage.map((cause) => causeOf({ cause }))).toEqual([
    expect.stringContaining('its score'),
  ]);
});

test('a shared stop is played as a position of its own, which earns no star', async () => {
  const ann = await newPhone();
  const bo = await newPhone();
  await open(ann, 2);
  win(ann, 2);
  const { challenge } = await receive(bo.app, codesOf(ann.app, ann.saved).whole);
  await bo.show(takeChallenge(bo.app, bo.app.players.active.id, challenge));
  expect(win(bo, 2).mode).toContain('@');
  expect((await progressOn(bo)).total).toBe(0);
});

test('a game’s door opens what the player was last doing in it, and the journey for a newcomer', async () => {
  const phone = await newPhone();
  const { app } = phone;
  const door = async () => formatRoute((await overviewOf(app, app.players.active)).doors[2]);
  expect(await door()).toBe('#/journey/pegs/1');
  await open(phone, 25);
  phone.play(stops[24].line[0]);
  expect(await door()).toBe('#/journey/pegs/25');
  phone.play(stops[24].line.slice(1).join(' '));
  expect(await door()).toBe('#/journey/pegs/26');
  await phone.open('pegs');
  phone.play('d2-d4');
  await phone.open('fifteen');
  expect(await door()).toBe('#/pegs');
  await phone.show(openDaily(app, 'pegs', formatDay(today(app.clock))));
  phone.play(movesOf(phone.live.controller.state)[0]);
  expect(await door()).toBe(`#/play/${phone.saved.id}`);
  while (phone.saved.summary.outcome === 'playing') phone.play(movesOf(phone.live.controller.state)[0]);
  expect(await door()).toBe('#/pegs');
  await phone.show(openPuzzle(app, 'pegs'));
  expect(await door()).toBe('#/train/pegs');
  app.players.activate(findOrAddPlayer(app, 'Bo').id);
  expect(await door()).toBe('#/journey/pegs/1');
});

test('an arrival says what earlier tries had earned, so a poster is unveiled and a star counted only once', async () => {
  const phone = await newPhone();
  const arrival = async () => (await stop.ending(phone.app, phone.saved.summary, phone.live)).arrival;
  await open(phone, 10);
  await phone.hint();
  win(phone, 10);
  expect(await arrival()).toEqual({ station: { line: 2, number: 10 }, starsBefore: 0 });
  await phone.show(restart(phone.app, phone.saved.id));
  win(phone, 10);
  expect((await arrival()).starsBefore).toBe(1);
});
