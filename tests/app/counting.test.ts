import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codesOf, receive, takeChallenge } from '../../src/app/exchange/challenges';
import { headToHead, historyOf } from '../../src/app/plays/history';
import { findOrAddPlayer, renamePlayer } from '../../src/app/people/players';
import { resultsIn } from '../../src/app/progress/results';
import { dealNew, restart } from '../../src/app/plays/start-play';
import { openDaily } from '../../src/app/kinds/daily';
import { noteWatched, takeOver } from '../../src/app/plays/watch';
import { parseShare } from '../../src/core/exchange/link';
import { firstTries } from '../../src/core/results/counting';
import { stampsOn, ticketsOf } from '../../src/core/results/ticket';
import { today } from '../../src/core/calendar';
import { movesOf } from '../games/pegs/support';
import { newPhone } from '../support/phone';

const DATE = '2026-01-15';

async function phoneOf(name) {
  const phone = await newPhone();
  renamePlayer(phone.app, phone.app.players.active.id, name);
  return phone;
}

const deal = (phone) => phone.show(dealNew(phone.app, 'pegs', { mode: 'puzzle', grade: 'easy' }));
const watch = ({ app, saved }) => noteWatched(app, { ...saved.summary, setup: saved.play.setup });
const linkOf = ({ app, saved }) => codesOf(app, saved).whole;
const answer = async (phone, code) =>
  phone.show(takeChallenge(phone.app, phone.app.players.active.id, (await receive(phone.app, code)).challenge));
const tallyOn = async ({ app }) =>
  (await headToHead(app, app.players.active.id)).map(({ won, lost, drawn, unverified }) => ({
    games: won + lost + drawn,
    unverified,
  }));

function jump(phone, choice = 0, most = Infinity) {
  for (let made = 0; made < most && phone.saved.summary.outcome === 'playing'; made++) {
    const moves = movesOf(phone.live.controller.state);
    phone.play(moves[choice % moves.length]);
  }
  return phone.saved.summary;
}

describe('help', () => {
  test('stays with the player and the deal through Restart', async () => {
    const phone = await phoneOf('Ann');
    await deal(phone);
    jump(phone, 0, 1);
    await watch(phone);
    await phone.show(restart(phone.app, phone.saved.id));
    expect(jump(phone)).toMatchObject({ retry: true, finish: { helped: true, hinted: true } });
  });

  test('belongs to the try on a start that is always the same', async () => {
    const phone = await phoneOf('Ann');
    await phone.show(dealNew(phone.app, 'pegs', { mode: 'triangle' }));
    jump(phone, 0, 1);
    await phone.hint();
    expect(phone.saved.summary.hints).toBe(1);
    await phone.show(restart(phone.app, phone.saved.id));
    expect(jump(phone).finish.helped).toBe(false);
  });

  test('is undo or hints, and a link says which, and that the coach began it', async () => {
    const phone = await phoneOf('Ann');
    await deal(phone);
    jump(phone, 0, 1);
    phone.live.controller.rewind('');
    jump(phone);
    expect(parseShare(linkOf(phone)).value).toMatchObject({ helped: true, hinted: false, practice: false });
    const { summary, play } = phone.saved;
    await phone.show(takeOver(phone.app, summary, { setup: play.setup, log: [], cursor: 0, time: 0 }));
    jump(phone);
    expect(parseShare(linkOf(phone)).value).toMatchObject({ helped: true, hinted: true, practice: true });
  });
});

test('Restart on a daily is practice only after a move, and practice leads back to the real try', async () => {
  const phone = await phoneOf('Ann');
  await phone.show(openDaily(phone.app, 'pegs', DATE));
  const { id } = phone.saved;
  await phone.show(restart(phone.app, id));
  expect(phone.saved.id).toBe(id);
  jump(phone, 0, 1);
  await phone.show(restart(phone.app, id));
  const [backToRealTry] = phone.live.watcher.guidance().offers;
  expect([phone.saved.summary.occasion.kind, (await backToRealTry.start()).summary.id]).toEqual(['practice', id]);
});

test.each(['before', 'after'])(
  'a daily that arrives as a challenge %s it is played is stamped and counted once',
  async (when) => {
    const ann = await phoneOf('Ann');
    const bo = await phoneOf('Bo');
    for (const phone of when === 'after' ? [ann, bo] : [ann]) {
      await phone.show(openDaily(phone.app, 'pegs', DATE));
      jump(phone);
    }
    await answer(bo, linkOf(ann));
    jump(bo, 1);
    expect(stampsOn(ticketsOf(await bo.app.plays.dailies(bo.app.players.active.id)), today(bo.clock))).toHaveLength(1);
    expect([(await resultsIn(bo.app, 'pegs')).length, await tallyOn(bo)]).toEqual([1, [{ games: 1, unverified: 0 }]]);
  },
);

test('a game shared unfinished is tallied once its result follows, and an unverified one is verified by its moves', async () => {
  const ann = await phoneOf('Ann');
  const bo = await phoneOf('Bo');
  await deal(ann);
  jump(ann, 0, 1);
  await answer(bo, linkOf(ann));
  jump(bo);
  expect(await tallyOn(bo)).toEqual([]);
  jump(ann);
  const { brief, whole } = codesOf(ann.app, ann.saved);
  for (const [code, unverified] of [
    [brief, 1],
    [whole, 0],
    [brief, 0],
  ]) {
    await receive(bo.app, code);
    expect(await tallyOn(bo)).toEqual([{ games: 1, unverified }]);
  }
});

describe('whatever is done on two phones', () => {
  const ACTIONS = {
    deal,
    daily: (phone) => phone.show(openDaily(phone.app, 'pegs', DATE)),
    move: (phone, _other, choice) => jump(phone, choice, 1),
    finish: (phone, _other, choice) => jump(phone, choice),
    hint: async (phone) => (await phone.hint()) && phone.noteHelp(),
    undo: ({ live }) => live.canRewind && live.controller.rewind(''),
    restart: (phone) => phone.show(restart(phone.app, phone.saved.id)),
    async watch(phone) {
      await watch(phone);
      phone.noteHelp();
      await phone.show(phone.saved);
    },
    async share(phone, other) {
      other.link = linkOf(phone);
      await receive(other.app, other.link);
      await other.show(other.saved);
    },
    async answer(phone, other) {
      await answer(phone, phone.link ?? linkOf(other));
    },
    switch(phone, _other, choice) {
      phone.app.players.activate(phone.own[choice % 2]);
      return deal(phone);
    },
    async merge(phone, other) {
      await phone.import(await other.backup());
      await phone.show(phone.saved);
    },
  };
  const names = fc.constantFrom(...Object.keys(ACTIONS), 'finish', 'finish', 'answer', 'answer');
  const script = fc.array(fc.tuple(fc.nat(1), names, fc.nat(5)), { minLength: 8, maxLength: 22, size: 'max' });

  async function familyPhone(name) {
    const phone = await phoneOf(name);
    const helpedAt = new Map();
    const noteHelp = () => {
      const { player, deal: key } = phone.saved.summary;
      if (!helpedAt.has(`${player} ${key}`)) helpedAt.set(`${player} ${key}`, phone.clock.date());
    };
    await deal(phone);
    const own = [phone.app.players.active.id, findOrAddPlayer(phone.app, `${name} junior`).id];
    return Object.assign(phone, { own, helpedAt, noteHelp });
  }

  /** Each of a phone's players sends every result that they have a rival on, to that rival. */
  async function sendResultsBack(from, to) {
    for (const player of from.own) {
      for (const { summary } of await historyOf(from.app, player, 100)) {
        const rival = summary.occasion.rival?.player;
        if (!summary.finish || !to.own.includes(rival)) continue;
        to.app.players.activate(rival);
        await receive(to.app, codesOf(from.app, await from.app.plays.open(summary.id)).whole);
      }
    }
  }

  const tallyOf = async ({ app }, player, rival) =>
    (await headToHead(app, player)).find((tally) => tally.rival === rival) ?? { won: 0, lost: 0, drawn: 0 };

  test('both agree, nothing counts twice, and no help is forgotten', async () => {
    let tallied = 0;
    const property = fc.asyncProperty(script, async (steps) => {
      const phones = [await familyPhone('Ann'), await familyPhone('Bo')];
      for (const [side, name, choice] of steps) await ACTIONS[name](phones[side], phones[1 - side], choice);
      for (const side of [0, 1, 0]) await sendResultsBack(phones[side], phones[1 - side]);
      const results = await Promise.all(phones.map(({ app }) => resultsIn(app, 'pegs')));
      const dealsOf = (side, id) =>
        results[side].filter(({ player, retry }) => player === id && !retry).map((play) => play.deal);
      for (const [side, { own, helpedAt }] of phones.entries()) {
        for (const id of own) expect(dealsOf(side, id)).toEqual([...new Set(dealsOf(side, id))]);
        const unaided = firstTries(results[side]).filter(({ finish }) => !finish.hinted);
        expect(unaided.filter((play) => helpedAt.get(`${play.player} ${play.deal}`) < play.finish.at)).toEqual([]);
      }
      for (const [ours, theirs] of phones[0].own.flatMap((a) => phones[1].own.map((b) => [a, b]))) {
        const { won, lost, drawn } = await tallyOf(phones[0], ours, theirs);
        const mirror = await tallyOf(phones[1], theirs, ours);
        expect(mirror).toMatchObject({ won: lost, lost: won, drawn });
        expect(won + lost + drawn).toBeLessThanOrEqual(
          dealsOf(0, ours).filter((key) => dealsOf(1, theirs).includes(key)).length,
        );
        tallied += won + lost + drawn;
      }
    });
    await fc.assert(property, { numRuns: 80 });
    expect(tallied).toBeGreaterThan(10);
  });
});
