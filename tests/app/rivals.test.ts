import { expect, test } from 'vitest';
import { codesOf, receive, takeChallenge } from '../../src/app/exchange/challenges';
import { headToHead } from '../../src/app/plays/history';
import { matchCodeOf, receiveMatch, scorecardOf } from '../../src/app/exchange/match';
import { openMatchGame } from '../../src/app/two/match-game';
import { deletePlayer, eraseLongDeleted, findOrAddPlayer, renamePlayer } from '../../src/app/people/players';
import { isRemote } from '../../src/app/people/rivals';
import { dealNew } from '../../src/app/plays/start-play';
import { DAY } from '../../src/core/calendar';
import { parseLink } from '../../src/core/exchange/link';
import { pack, unpack } from '../../src/core/exchange/link-code';
import { unwrap } from '../../src/core/result';
import { movesOf } from '../games/pegs/support';
import { newPhone } from '../support/phone';

const CODE = '204817';
const activeOn = ({ app }) => app.players.active.id;
const linkOf = ({ app, saved }, name?) => codesOf(app, saved, name).whole;
const tallyOn = (phone) => headToHead(phone.app, activeOn(phone));

function playOut(phone, choice = 0) {
  while (phone.saved.summary.outcome === 'playing') phone.play(movesOf(phone.live.controller.state).at(choice));
}

async function answer(phone, code, choice) {
  await phone.show(takeChallenge(phone.app, activeOn(phone), (await receive(phone.app, code)).challenge));
  playOut(phone, choice);
}

async function challenger() {
  const phone = await newPhone();
  await phone.show(dealNew(phone.app, 'pegs', { mode: 'puzzle' }));
  playOut(phone);
  return phone;
}

test('a rival goes by their latest name, which an old link does not take back', async () => {
  const ann = await challenger();
  const bo = await newPhone();
  const unnamed = linkOf(ann);
  await answer(bo, unnamed);
  expect(await tallyOn(bo)).toMatchObject([{ name: 'Player 1' }]);
  for (const link of [linkOf(ann, 'Ann'), unnamed]) {
    await receive(bo.app, link);
    expect(await tallyOn(bo)).toMatchObject([{ name: 'Ann' }]);
  }
});

test('a link is an answer only to its challenger, and a player’s own to its sender', async () => {
  const ann = await challenger();
  const bo = await newPhone();
  const cy = await newPhone();
  await answer(bo, linkOf(ann));
  const purposes = await Promise.all([ann, bo, cy].map(async ({ app }) => (await receive(app, linkOf(bo))).purpose));
  expect(purposes).toEqual(['answer', 'own', 'challenge']);
});

test('a challenger who is also a player here still has a phone to answer to', async () => {
  const ann = await challenger();
  const bo = await newPhone();
  renamePlayer(bo.app, activeOn(bo), 'Bo');
  await bo.import(await ann.backup());
  expect(isRemote(bo.app, activeOn(ann))).toBe(false);
  await answer(bo, linkOf(ann));
  expect(isRemote(bo.app, activeOn(ann))).toBe(true);
});

test.each([
  ['finished', (phone, link) => answer(phone, link, -1)],
  [
    'left',
    async (phone, link) =>
      phone.show(takeChallenge(phone.app, activeOn(phone), (await receive(phone.app, link)).challenge)),
  ],
])('a match game that came alone and was %s is that round of the match', async (_, take) => {
  const ann = await newPhone();
  const bo = await newPhone();
  await ann.show(openMatchGame(ann.app, CODE, 'pegs'));
  playOut(ann);
  await take(bo, linkOf(ann));
  const { id } = bo.saved;
  await bo.show(openMatchGame(bo.app, CODE, 'pegs'));
  playOut(bo, -1);
  await receiveMatch(ann.app, unwrap(parseLink(await matchCodeOf(bo.app, CODE, [bo.saved.id]))));
  expect([bo.saved.id, bo.saved.summary.occasion.kind]).toEqual([id, 'match']);
  for (const phone of [ann, bo]) {
    const { columns } = await scorecardOf(phone.app, CODE, activeOn(phone));
    expect(columns.map(({ sides }) => sides.pegs.practice)).toEqual([false, false]);
    expect((await tallyOn(phone)).map(({ won, lost, drawn }) => won + lost + drawn)).toEqual([1]);
  }
});

test('a deleted player leaves the scorecard and the tally, and does not come back once erased', async () => {
  const phone = await newPhone();
  const { app } = phone;
  const [ann, bo] = ['Ann', 'Bo'].map((name) => findOrAddPlayer(app, name).id);
  const standing = async () => [(await scorecardOf(app, CODE, ann)).columns.length, (await tallyOn(phone)).length];
  for (const player of [bo, ann]) {
    app.players.activate(player);
    await phone.show(openMatchGame(app, CODE, 'pegs'));
    playOut(phone);
  }
  expect(await standing()).toEqual([2, 1]);
  deletePlayer(app, bo);
  expect(await standing()).toEqual([1, 0]);
  phone.clock.pass(31 * DAY);
  await eraseLongDeleted(app);
  expect(await standing()).toEqual([1, 0]);
});

test('a link past the limit on work is refused before any is done, and one within it is checked in slices', async () => {
  const phone = await newPhone();
  await phone.open('fifteen');
  const fields = JSON.parse(unpack(linkOf(phone)).value);
  const shuffles = (count) => pack(JSON.stringify(fields.with(9, Array(count).fill('S1').join(' '))));
  await expect(receive(phone.app, shuffles(20_000))).rejects.toThrow('tooManyMoves');

  let now = 0;
  const clock = { ...phone.clock, now: () => (now += 10), after: (_ms, act) => setImmediate(() => act()) };
  const progress = [];
  const { sender } = await receive({ ...phone.app, clock }, shuffles(200), {
    onProgress: (fraction) => progress.push(fraction),
  });
  expect([sender.moves, progress.length > 2]).toEqual([5000, true]);
});
