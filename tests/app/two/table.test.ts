import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../src/app/games';
import { unfinishedPlays } from '../../../src/app/plays/history';
import { lastPlayIn } from '../../../src/app/progress/doors';
import { overviewsOf } from '../../../src/app/progress/overview';
import { findRound } from '../../../src/app/two/rounds';
import { RoundPlay } from '../../../src/app/two/round-play';
import { dealAtTable, openTable } from '../../../src/app/two/table';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { newPhone } from '../../support/phone';

function takeTurns(referee, count = Infinity) {
  const random = new Random(1);
  for (let turn = 0; turn < count && !referee.isOver; turn++) {
    const { toMove, boards } = referee.round.value;
    referee.enter(toMove, [finish(referee.duo.turns.coach.choose(boards[0].state, 1, random))]);
  }
  return referee;
}

async function wait({ clock }, ms) {
  for (let passed = 0; passed < ms; passed += 250) {
    clock.pass(250);
    await new Promise(setImmediate);
  }
}

test('a round that was left is resumed with the tally as it has since become', async () => {
  const { app } = await newPhone();
  const left = takeTurns(await openTable(app, 'samegame'), 3);
  const other = takeTurns(await openTable(app, 'pegs'));
  const resumed = await openTable(app, 'samegame');
  expect([resumed.saved.id, resumed.round.value.moves, resumed.tally]).toEqual([left.saved.id, 3, other.tally]);
  expect(other.tally).not.toEqual([0, 0]);
});

test('an hour later, the table starts a new tally with a friend', async () => {
  const { app, clock } = await newPhone();
  takeTurns(await dealAtTable(app, 'pegs', { coach: 2 }));
  expect((await openTable(app, 'pegs')).occasion.coach).toBe(2);
  clock.pass(3_600_000);
  expect((await openTable(app, 'pegs')).occasion).toEqual({ kind: 'round', opponent: '', before: [0, 0] });
});

test('Home offers only the round that was on last, and a game’s door never leads to one', async () => {
  const { app } = await newPhone();
  const offered = async () => (await unfinishedPlays(app, app.players.active)).map(({ id }) => id);
  const round = takeTurns(await openTable(app, 'pegs'), 2);
  expect([await offered(), await lastPlayIn(app, app.players.active, 'pegs')]).toEqual([[round.saved.id], undefined]);
  takeTurns(await dealAtTable(app, 'pegs', round));
  expect(await offered()).toEqual([]);
});

test('a backup carries a round, and one whose winner was changed is left out', async () => {
  const phone = await newPhone();
  const round = takeTurns(await openTable(phone.app, 'jewels'));
  const text = await (await phone.backup()).text();
  const other = await newPhone();
  const forged = text.replaceAll(`"score":"${round.saved.summary.score}"`, '"score":"7"');
  expect((await other.read(new Blob([forged]))).damage).toHaveLength(1);
  await other.import(new Blob([text]));
  expect((await findRound(other.app, round.saved.id)).round.value).toEqual(round.round.value);
});

test('the coach waits while the round is held, and its move is pointed at before it is made', async () => {
  const phone = await newPhone();
  const referee = takeTurns(await dealAtTable(phone.app, 'pegs', { coach: 1 }), 1);
  const play = new RoundPlay(phone.app, referee);
  await wait(phone, 10_000);
  expect(referee.round.value.moves).toBe(1);
  const hints = [];
  play.controllerOf(0).scene.subscribe(({ hint }) => hint && hints.push(hint.moves[0]));
  play.takeUp();
  await wait(phone, 10_000);
  expect([play.shown.value.moves, hints[0]]).toEqual([2, referee.actionsOf(1)[0]]);
});

test('in a race the coach starts after the player, and stops their board when it has won', async () => {
  const phone = await newPhone();
  const referee = await dealAtTable(phone.app, 'fifteen', { coach: 3 });
  const play = new RoundPlay(phone.app, referee);
  play.takeUp();
  await wait(phone, 10_000);
  expect(referee.round.value.moves).toBe(0);
  for (const move of 'UD') play.controllerOf(0).move(move);
  await wait(phone, 120_000);
  expect([referee.round.value.winner, referee.tally, play.controllerOf(0).isLocked]).toEqual([1, [0, 1], true]);
}, 30_000);

test('a round adds to the distance, and leaves its game new to the player', async () => {
  const { app, clock } = await newPhone();
  const round = await openTable(app, 'pegs');
  clock.pass(45_000);
  takeTurns(round);
  const pegs = (await overviewsOf(app, app.players.active.id))[GAME_IDS.indexOf('pegs')];
  expect([pegs.played, pegs.lastPlayed]).toEqual([45_000, 0]);
});

test('the stored rounds of format 3 open whole, in every game and both ways', async () => {
  const read = (name) => readFileSync(`tests/fixtures/rounds-3/${name}.json`, 'utf8');
  const phone = await newPhone();
  expect((await phone.read(new Blob([read('backup')]))).damage).toEqual([]);
  await phone.import(new Blob([read('backup')]));
  const expected = JSON.parse(read('expected'));
  for (const { id, ...figures } of expected) {
    const { round, tally, saved } = await findRound(phone.app, id);
    const { format, winner, points, moves } = round.value;
    const pieces = saved.game.display.thumbnail(round.value).cells.filter(Boolean).length;
    expect({ game: saved.summary.game, format, winner, points, moves, tally, pieces }).toEqual(figures);
  }
  expect(new Set(expected.map(({ game, format }) => game + format)).size).toBe(8);
});
