import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { headToHead } from '../../src/app/plays/history';
import { matchCodeOf, receiveMatch, scorecardOf } from '../../src/app/exchange/match';
import { gameOfMatch, newMatchCode, readMatchCode, rematchOf } from '../../src/app/two/match-code';
import { openMatchGame } from '../../src/app/two/match-game';
import { findOrAddPlayer, renamePlayer } from '../../src/app/people/players';
import { finish } from '../../src/core/contract/coach';
import { parseLink } from '../../src/core/exchange/link';
import { formatParts, LONGEST_IN_QR, PartCollector } from '../../src/core/exchange/link-parts';
import { hashText, Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { searchFor } from '../../src/worker/searches';
import { movesOf } from '../games/pegs/support';
import { newPhone } from '../support/phone';

const CODE = '204817';

async function phoneOf(name) {
  const phone = await newPhone();
  renamePlayer(phone.app, phone.app.players.active.id, name);
  return phone;
}

async function playPegs(phone, choice) {
  await phone.show(openMatchGame(phone.app, CODE, 'pegs'));
  while (phone.saved.summary.outcome === 'playing') phone.play(movesOf(phone.live.controller.state).at(choice));
}

const resultsOf = async ({ app, saved }) => unwrap(parseLink(await matchCodeOf(app, CODE, [saved.id])));

async function standingOn({ app }) {
  const { columns } = await scorecardOf(app, CODE, app.players.active.id);
  const games = (await headToHead(app, app.players.active.id)).map(({ won, lost, drawn }) => won + lost + drawn);
  return { games, scores: columns.map(({ name, sides }) => [name, sides.pegs?.score]) };
}

test('two phones agree, whichever finishes first and however often a code arrives, and a backup carries it', async () => {
  const ann = await phoneOf('Ann');
  const bo = await phoneOf('Bo');
  await playPegs(ann, 0);
  await receiveMatch(bo.app, await resultsOf(ann));
  expect((await standingOn(bo)).games).toEqual([]);
  await playPegs(bo, -1);
  for (const _ of [1, 2]) await receiveMatch(ann.app, await resultsOf(bo));
  const standing = await standingOn(ann);
  expect(standing.games).toEqual([1]);
  expect(Object.fromEntries(standing.scores)).toEqual({ Ann: ann.saved.summary.score, Bo: bo.saved.summary.score });
  const restored = await newPhone();
  await restored.import(await ann.backup());
  expect([await standingOn(bo), await standingOn(ann), await standingOn(restored)]).toEqual([
    standing,
    standing,
    standing,
  ]);
});

test('two players on one phone meet once, and a finished game cannot be undone or dealt again', async () => {
  const phone = await phoneOf('Ann');
  await playPegs(phone, 0);
  expect([phone.live.canRewind, (await openMatchGame(phone.app, CODE, 'pegs')).summary.id]).toEqual([
    false,
    phone.saved.id,
  ]);
  phone.app.players.activate(findOrAddPlayer(phone.app, 'Bo').id);
  await playPegs(phone, -1);
  expect((await standingOn(phone)).games).toEqual([1]);
});

test('results of another deal, or with no moves, are refused', async () => {
  const ann = await phoneOf('Ann');
  await playPegs(ann, 0);
  const { plays } = await resultsOf(ann);
  const claimed = [{ ...plays[0], claim: { outcome: 'won', score: '1', moves: 1 } }];
  for (const share of [
    { code: '000000', plays },
    { code: CODE, plays: claimed },
    { code: CODE, plays: [] },
  ]) {
    await expect(receiveMatch(ann.app, share)).rejects.toThrow('notThisMatch');
  }
});

test('a code is read as people type it', () => {
  const typed = [
    '204817',
    ' 204 817 ',
    '20-48-17',
    '２０４８１７',
    '２０４ー８１７',
    '२०४−८१७',
    '٢٠٤ ٨١٧',
    '۲۰۴–۸۱۷',
    '𝟤𝟢𝟦𝟪𝟣𝟩',
    '๒๐๔・๘๑๗',
  ];
  expect(typed.map(readMatchCode)).toEqual(typed.map(() => CODE));
  expect(['20481', '2048170', 'abcdef'].map(readMatchCode)).toEqual(Array(3).fill(undefined));
});

test('the deals of a match are pinned', async () => {
  const pinned = JSON.parse(readFileSync('tests/fixtures/matches-2.json'));
  for (const [key, hash] of Object.entries(pinned)) {
    const [code, game] = key.split(' ');
    expect(hashText(finish(await searchFor(game, 'match', [code])).setup), key).toBe(hash);
  }
  expect(Object.keys(pinned)).toHaveLength(15);
});

test('a long code is put together from its parts, in any order, after parts of another', () => {
  const random = new Random(1);
  const [code, other] = [5000, 3000].map((length) =>
    Array.from({ length }, () => random.below(36).toString(36)).join(''),
  );
  const parts = formatParts('https://x.test/#/match/123456', code);
  const collector = new PartCollector();
  expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(LONGEST_IN_QR);
  const read = [formatParts('', other)[0], parts[0], ...random.shuffled(parts.slice(1))].map((part) =>
    collector.add(part),
  );
  expect([read.pop(), read.every((fraction) => fraction < 1), collector.add('hello')]).toEqual([code, true, 'hello']);
});

test('a new code is of the game that was asked for, and so is its rematch', () => {
  for (const game of ['samegame', 'blocks', 'pegs', 'fifteen', 'jewels']) {
    const code = newMatchCode(game);
    expect([code, rematchOf(code)].map(gameOfMatch)).toEqual([game, game]);
  }
  expect([CODE, '209999'].map(rematchOf)).toEqual(['204818', '200000']);
});

test('a match is one game until another is played, and the second player is given the first one’s result', async () => {
  const [ann, bo] = [await phoneOf('Ann'), await phoneOf('Bo')];
  const gamesOn = async ({ app }) => (await scorecardOf(app, CODE, app.players.active.id)).rows.map(({ game }) => game);
  expect(await gamesOn(ann)).toEqual(['samegame']);
  await playPegs(ann, 0);
  await receiveMatch(bo.app, await resultsOf(ann));
  expect([(await gamesOn(ann)).length, (await gamesOn(bo)).length]).toEqual([5, 5]);
  const { summary } = await openMatchGame(bo.app, CODE, 'pegs');
  expect(summary.occasion.rival).toMatchObject({ name: 'Ann', score: ann.saved.summary.score });
});
