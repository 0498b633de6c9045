import { expect, test } from 'vitest';
import { headToHead } from '../../../src/app/plays/history';
import { resultsIn } from '../../../src/app/progress/results';
import { RoundPlay } from '../../../src/app/two/round-play';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { coach } from '../../../src/games/blocks/coach';
import { movesOf } from '../../games/pegs/support';
import { joinPhones, namedPhones, rest } from '../../support/wires';

const random = new Random(1);

/** The phone whose turn it is, as it knows the round, moves. Returns its side. */
function takeTurn(rounds) {
  const side = rounds.findIndex((round) => !round.isOver && round.round.value.toMove === round.occasion.link.seat);
  const { duo, round } = rounds[side];
  const { boards, toMove } = round.value;
  rounds[side].enter(toMove, [finish(duo.turns.coach.choose(boards[0].state, 1, random))]);
  return side;
}

const recordOf = ({ saved: { summary, play }, tally, occasion }) => {
  const { game, outcome, score, moves, length } = summary;
  return { game, outcome, score, moves, length, tally, setup: play.setup, number: occasion.link.number };
};

function expectAgreement({ rounds, partners }) {
  expect(partners.map(({ link }) => link.health.value)).toEqual(['good', 'good']);
  const [first, second] = rounds().map(recordOf);
  expect(second).toEqual(first);
  return first;
}

async function playOut(link) {
  while (!link.rounds()[0].isOver) {
    takeTurn(link.rounds());
    await link.settle();
  }
}

test('both store the same rounds and tally, the start alternates, and solo records stay empty', async () => {
  const phones = await namedPhones();
  const link = await joinPhones(phones, 'pegs');
  expect(link.rounds().map(({ occasion }) => occasion.opponent)).toEqual(['Bo', 'Ann']);
  expect(takeTurn(link.rounds())).toBe(0);
  await link.settle();
  await playOut(link);
  const { tally } = expectAgreement(link);
  expect(tally.toSorted((a, b) => a - b)).toEqual([0, 1]);
  for (const partner of link.partners) partner.ask('samegame', 'turns');
  await link.settle();
  expect(expectAgreement(link)).toMatchObject({ game: 'samegame', number: 2, tally });
  expect(takeTurn(link.rounds())).toBe(1);
  const { app } = phones[0];
  expect([await resultsIn(app, 'pegs'), await headToHead(app, app.players.active.id)]).toEqual([[], []]);
});

test('a stranger is told a name, a random series and the moves, and no id of a player or a play', async () => {
  const phones = await namedPhones();
  const link = await joinPhones(phones, 'pegs');
  takeTurn(link.rounds());
  await link.settle();
  link.hangUp();
  const next = await joinPhones([phones[0], (await namedPhones())[1]], 'pegs');
  const said = next.wires[0].sent.map((text) => JSON.parse(text)).filter(({ type }) => type !== 'ping');
  expect(said.map((message) => Object.keys(message).join())).toEqual([
    'type,name,last',
    'type,series,number,game,setup',
  ]);
  expect(JSON.stringify(said)).not.toContain(phones[0].app.players.active.id);
  expect(expectAgreement(next)).toMatchObject({ number: 1, moves: 0 });
});

test('wherever the link is cut, and whoever invites next, nothing is lost or counted twice', async () => {
  for (const seed of [1, 2, 3]) {
    const chance = new Random(seed);
    const phones = await namedPhones();
    let link = await joinPhones(phones, 'pegs');
    for (let step = 0; step < 30; step++) {
      if (link.rounds()[0].isOver) link.partners[chance.below(2)].ask('pegs', 'turns');
      else takeTurn(link.rounds());
      await rest(phones, link.partners);
      if (chance.below(3) > 0 && !link.rounds()[0].isOver) {
        await link.settle();
        continue;
      }
      for (let hop = chance.below(4); hop > 0; hop--) {
        link.wires[hop % 2].deliver();
        await rest(phones, link.partners);
      }
      const furthest = link.rounds().map(recordOf);
      const [best] = furthest.sort((a, b) => b.number - a.number || b.length - a.length);
      link.hangUp();
      link = await joinPhones(chance.below(2) ? phones : phones.toReversed(), 'pegs');
      const record = expectAgreement(link);
      if (record.number === best.number) expect(record).toEqual(best);
      else expect([best.outcome, record.number, record.tally]).toEqual(['over', best.number + 1, best.tally]);
    }
    expect(expectAgreement(link).number).toBeGreaterThan(1);
  }
}, 60_000);

test('a phone that has taken the other’s backup starts a new tally with it', async () => {
  const phones = await namedPhones();
  const link = await joinPhones(phones, 'pegs');
  await playOut(link);
  link.hangUp();
  const [copy] = await namedPhones();
  await copy.import(await phones[0].backup());
  copy.app.players.activate(phones[0].app.players.active.id);
  expect(expectAgreement(await joinPhones([phones[0], copy], 'pegs'))).toMatchObject({ number: 1, tally: [0, 0] });
});

function placeWell(controller) {
  for (const move of finish(coach.hint(controller.state)).moves) controller.move(move);
}

test('in Versus, rows that one sends rise on the other, and both agree on who was buried', async () => {
  const phones = await namedPhones();
  const link = await joinPhones(phones, 'blocks');
  const plays = link.rounds().map((referee, side) => new RoundPlay(phones[side].app, referee));
  for (const play of plays) play.takeUp();
  const [ann, bo] = plays.map((play) => play.controllerOf(play.near));
  while (!link.rounds()[0].isOver) {
    placeWell(ann);
    if (bo.state.versus.taken) bo.move('X');
    await link.settle();
    phones[0].clock.pass(200);
    await link.settle();
  }
  expect(bo.state.versus.taken).toBeGreaterThan(0);
  expect(bo.state.stack.join()).toContain('#');
  expect(expectAgreement(link)).toMatchObject({ outcome: 'over', tally: [1, 0] });
}, 60_000);

test('both clocks of a race start together, so a level one goes to whoever finished first', async () => {
  const phones = await namedPhones();
  const link = await joinPhones(phones, 'pegs');
  takeTurn(link.rounds());
  link.partners[1].ask('pegs', 'race');
  await link.settle();
  expect(link.partners.map(({ forced }) => forced.value)).toEqual([2, 0]);
  const plays = link.rounds().map((referee, side) => new RoundPlay(phones[side].app, referee));
  for (const play of plays) play.takeUp();
  for (const play of plays.toReversed()) {
    const board = play.controllerOf(play.near);
    phones[0].clock.pass(1000);
    while (board.status.value.phase !== 'ended') board.move(movesOf(board.state)[0]);
    await link.settle();
  }
  expect(expectAgreement(link)).toMatchObject({ outcome: 'over', tally: [0, 1] });
});

const ILLEGAL = {
  'text that is not JSON': ['{'],
  'an unknown message': [{ type: 'run' }],
  'a message that is too long': [{ type: 'ping', padding: 'x'.repeat(16_000) }],
  bytes: [new ArrayBuffer(8)],
  'a backup': [{ type: 'backup', sizes: [8] }],
  'a second hello': [{ type: 'hello', name: 'Eve' }],
  'an illegal move': [{ type: 'moves', actions: ['z9-z9'] }],
  'a deal from the wrong seat': [{ type: 'deal', series: 'x', number: 2, game: 'pegs', setup: 'turns 0 xxo' }],
  'a game that is not there': [{ type: 'ask', after: 1, game: 'chess', format: 'turns', first: 0 }],
  'a way that a game lacks': [{ type: 'ask', after: 1, game: 'blocks', format: 'turns', first: 0 }],
  'a flood': Array.from({ length: 700 }, () => ({ type: 'ping' })),
};

test.each(Object.entries(ILLEGAL))('%s ends the link, and leaves the round as it was', async (_name, messages) => {
  const phones = await namedPhones();
  const { wires, partners, rounds } = await joinPhones(phones, 'pegs');
  const before = recordOf(rounds()[0]);
  for (const message of messages) wires[1].send(message.type ? JSON.stringify(message) : message);
  wires[1].deliver();
  await rest(phones, partners);
  expect([partners[0].link.health.value, wires[0].isClosed, recordOf(rounds()[0])]).toEqual(['refused', true, before]);
});

test('a move out of turn ends the link', async () => {
  const phones = await namedPhones();
  const { wires, partners, rounds } = await joinPhones(phones, 'pegs');
  const { duo, round } = rounds()[0];
  const move = finish(duo.turns.coach.choose(round.value.boards[0].state, 1, random));
  wires[0].listener.received(JSON.stringify({ type: 'moves', actions: [move] }));
  await rest(phones, partners);
  expect([partners[0].link.health.value, round.value.moves]).toEqual(['refused', 0]);
});

test('a silence makes the link weak and then lost, and it heals when anything is heard', async () => {
  const phones = await namedPhones();
  const link = await joinPhones(phones, 'pegs');
  const after = (ms) => {
    phones[0].clock.pass(ms);
    return link.partners[0].link.health.value;
  };
  expect([after(2000), after(1000), after(9000), after(3_600_000)]).toEqual(['good', 'weak', 'lost', 'lost']);
  await link.settle();
  expectAgreement(link);
});
