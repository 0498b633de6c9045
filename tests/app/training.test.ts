import { expect, test, vi } from 'vitest';
import { historyOf } from '../../src/app/plays/history';
import { findOrAddPlayer } from '../../src/app/people/players';
import { resultsIn } from '../../src/app/progress/results';
import { puzzlesOf } from '../../src/app/progress/training';
import { openPuzzle } from '../../src/app/kinds/puzzle';
import { startPlay } from '../../src/app/plays/start-play';
import { DAY } from '../../src/core/calendar';
import { unplayed } from '../../src/core/engine/replay';
import { ratingOf } from '../../src/core/results/training';
import { newPhone } from '../support/phone';

const RIGHT = 'c1-e1';
const WRONG = 'd1-b1';

/** A phone whose player has thrown away a win at their second jump. */
async function afterALoss() {
  const phone = await newPhone();
  await phone.open('pegs', 'xxoxoxo');
  phone.play(`a1-c1 ${WRONG}`);
  return phone;
}

async function train(phone, coming = openPuzzle(phone.app, 'pegs')) {
  await phone.show(coming);
  phone.live.controller.onVisible();
}

const verdict = (phone) => vi.waitUntil(() => phone.saved.summary.finish).then(({ solved }) => solved);
const ratingsOn = async ({ app }) => ratingOf(await puzzlesOf(app, 'pegs', app.players.active.id)).history;

test('a player’s own moment comes first, is explained when missed, and comes back days later, unrated', async () => {
  const phone = await afterALoss();
  const { root } = phone.saved.summary;
  await train(phone);
  expect(phone.saved.summary.occasion.source).toBe(root);
  phone.play(WRONG);
  expect(await verdict(phone)).toBe(false);
  expect([phone.saved.summary.cursor, phone.betterMove()]).toEqual([0, RIGHT]);
  phone.play(RIGHT);
  const missed = await ratingsOn(phone);
  expect([missed.length, missed[1] < missed[0]]).toEqual([2, true]);

  await train(phone);
  expect(phone.saved.summary.occasion.source).toBe(root);
  await train(phone, phone.nextPuzzle());
  expect(phone.saved.summary.occasion.source).toBeUndefined();
  await phone.hint();
  expect(await verdict(phone)).toBe(false);
  phone.clock.pass(2 * DAY);
  await train(phone);
  expect(phone.saved.summary.occasion.source).toBe(root);
  phone.play(`${RIGHT} e1-g1`);
  expect([await verdict(phone), (await ratingsOn(phone)).length]).toEqual([true, 3]);
  expect([
    (await historyOf(phone.app, phone.app.players.active.id, 9)).length,
    (await resultsIn(phone.app, 'pegs')).length,
  ]).toEqual([1, 1]);
});

test('a miss part of the way through gives its reason, and stops counting the moves to go', async () => {
  const phone = await newPhone();
  const player = phone.app.players.active.id;
  const occasion = { kind: 'puzzle', turns: 3, rating: 1000 };
  await train(
    phone,
    startPlay(phone.app, { player, game: 'pegs', occasion, history: unplayed('xxoxoxo'), isOwn: true }),
  );
  phone.play('a1-c1');
  expect(phone.live.watcher.guidance().opening).toBe('2 more to go.');
  phone.play(WRONG);
  expect(await verdict(phone)).toBe(false);
  expect(phone.live.watcher.guidance()).toMatchObject({
    opening: undefined,
    verdict: { text: 'After that jump, no peg can move.' },
  });
});

test('a reload neither changes the puzzle nor dodges a wrong move that had yet to be checked', async () => {
  let phone = await afterALoss();
  await phone.show(openPuzzle(phone.app, 'pegs'));
  // The page closes before the judge has seen the move.
  phone.live.watcher = undefined;
  const { id } = phone.play(WRONG);
  phone = await phone.reload();
  await train(phone);
  expect([phone.saved.id, await verdict(phone)]).toEqual([id, false]);
});

test('a backup carries the rating, and another player has their own puzzles', async () => {
  const here = await afterALoss();
  const there = await newPhone();
  await train(here);
  here.play(WRONG);
  await verdict(here);
  here.play(RIGHT);
  expect((await there.read(await here.backup())).damage).toEqual([]);
  await there.import(await here.backup());
  expect(await ratingsOn(there)).toEqual(await ratingsOn(here));
  here.app.players.activate(findOrAddPlayer(here.app, 'Bo').id);
  await train(here);
  expect([here.saved.summary.occasion.source, await ratingsOn(here)]).toEqual([undefined, [1000]]);
});

test('a run gets harder until the third miss, shows no rating, and leaves a best to beat', async () => {
  let phone = await newPhone();
  const guidance = () =>
    vi.waitUntil(() => !phone.live.watcher.guidance().verdict.isLoading).then(() => phone.live.watcher.guidance());
  const ratings = [];
  const titles = [];
  await train(phone);
  for (const isSolved of [true, true, true, false, true, true, true, true, false, false]) {
    if (ratings.length > 0) await train(phone, phone.nextPuzzle());
    ratings.push(phone.saved.summary.occasion.rating);
    phone.live.judge(isSolved);
    const { id } = phone.saved;
    phone = await phone.reload();
    await train(phone, phone.app.plays.open(id));
    titles.push((await guidance()).verdict.title);
  }
  expect([titles[0], titles[3], titles[9]]).toEqual(['Solved!', 'Missed.', 'Run over: 7, your best!']);
  expect(ratings[9]).toBeGreaterThan(ratings[0] + 250);
  expect((await guidance()).heading).toMatchObject({ badge: '7 solved', lives: { left: 0 } });
  await train(phone, phone.nextPuzzle());
  expect((await guidance()).heading).toMatchObject({ badge: '0 solved', lives: { left: 3, note: 'Best run: 7' } });
});
