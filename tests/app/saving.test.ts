import { expect, onTestFinished, test } from 'vitest';
import { backupFiles, resultsFile } from '../../src/app/exchange/backup';
import { challengeOf, takeChallenge } from '../../src/app/exchange/challenges';
import { unfinishedPlays } from '../../src/app/plays/history';
import { deletePlayer, findOrAddPlayer } from '../../src/app/people/players';
import { openGame } from '../../src/app/kinds/ordinary';
import { dealLike, dealNew } from '../../src/app/plays/start-play';
import { openDaily } from '../../src/app/kinds/daily';
import { DROP } from '../../src/games/blocks/rules/notation';
import { breakStorage } from '../support/database';
import { newPhone } from '../support/phone';
import { causeOf } from '../support/words';

const SIX_JUMPS = 'd2-d4 b3-d3 c1-c3 e1-c1 d3-b3 a3-c3';
const continued = async ({ app }) => (await unfinishedPlays(app, app.players.active)).map(({ id }) => id);

test('on a full disk, moves survive one reload after another, with a warning, and are saved when there is room', async () => {
  let phone = await newPhone();
  await phone.open('pegs');
  await phone.app.journal.flush();
  const mend = breakStorage();
  onTestFinished(mend);
  phone.play(SIX_JUMPS);
  for (const [moves, next] of [
    [6, 'f3-d3'],
    [7, 'e5-e3'],
  ]) {
    await phone.app.journal.flush();
    phone = await phone.reload();
    await phone.open('pegs');
    expect([phone.saved.summary.moves, phone.app.journal.saveError.value.code]).toEqual([moves, 'storageFull']);
    phone.play(next);
  }
  await phone.app.journal.flush();
  mend();
  phone = await phone.reload();
  await phone.open('pegs');
  await phone.app.journal.flush();
  expect([phone.saved.summary.moves, Object.keys(localStorage)]).toEqual([8, []]);
  expect(await continued(phone)).toHaveLength(1);
});

test('a read that fails deals nothing in its place, and Export still carries what is in memory', async () => {
  const phone = await newPhone();
  await phone.open('pegs');
  const { id } = phone.play('d2-d4');
  await phone.open('fifteen', '1 2/0 3');
  await phone.app.journal.flush();
  const mend = breakStorage('UnknownError', true);
  onTestFinished(mend);
  phone.play('L');
  await expect(openGame(phone.app, 'pegs')).rejects.toThrow('cannotRead');
  const { files, isPartial } = await backupFiles(phone.app);
  expect([isPartial, await files[0].text()]).toEqual([true, expect.stringMatching(/"log":"\w+:L"/)]);
  mend();
  expect((await openGame(phone.app, 'pegs')).summary.id).toBe(id);
});

test('an export changes no revision', async () => {
  const phone = await newPhone();
  await phone.open('pegs');
  const { revision } = phone.play('d2-d4');
  await phone.backup();
  expect((await phone.app.plays.open(phone.saved.id)).summary.revision).toBe(revision);
});

test('a challenge leaves its player’s own game in progress', async () => {
  const phone = await newPhone();
  const { app } = phone;
  const ann = app.players.active;
  const bo = findOrAddPlayer(app, 'Bo');
  await phone.open('pegs');
  const { id } = phone.play('d2-d4');
  app.players.activate(bo.id);
  await phone.open('pegs', 'xxo');
  phone.play('a1-c1');
  await phone.show(takeChallenge(app, ann.id, challengeOf(app, phone.saved)));
  app.players.activate(ann.id);
  expect([app.players.active.current.pegs, await continued(phone)]).toEqual([id, [id]]);
});

test('Continue offers the daily just left, and no untouched game', async () => {
  const phone = await newPhone();
  await phone.show(openDaily(phone.app, 'fifteen', '2026-01-15'));
  const { id } = phone.play('U D L R');
  await phone.open('pegs');
  expect(await continued(phone)).toEqual([id]);
});

test('Play again deals the mode just played, not the remembered one', async () => {
  const { app } = await newPhone();
  const { summary } = await dealNew(app, 'pegs', { mode: 'triangle' });
  expect((await dealLike(app, summary.id)).summary.mode).toBe('triangle');
});

test('an import keeps the game in progress, newer settings and a deletion, and says who was deleted', async () => {
  const here = await newPhone();
  const there = await newPhone();
  const bo = findOrAddPlayer(here.app, 'Bo');
  await here.open('pegs');
  const { id } = here.play('d2-d4');
  await there.import(await here.backup());
  there.clock.pass(60_000);
  await there.open('pegs', 'xxo');
  there.play('a1-c1');
  there.app.players.setSettings({ 'app.theme': 'day' });
  here.clock.pass(120_000);
  here.app.players.setSettings({ 'app.theme': 'night' });
  deletePlayer(here.app, bo.id);
  there.clock.pass(600_000);
  there.app.players.setSettings({ 'app.sound': 'on' });
  const merge = await here.import(await there.backup());
  expect(here.app.players.present).toMatchObject([
    { current: { pegs: id }, settings: { 'app.theme': 'night', 'app.sound': 'on' } },
  ]);
  expect(merge.deleted.map(({ name }) => name)).toEqual(['Bo']);
  await here.import(await there.backup(), [bo.id]);
  expect(here.app.players.present).toHaveLength(2);
});

test('an import believes no score that its moves do not give, even of a finish that was undone', async () => {
  const phone = await newPhone();
  await phone.open('pegs', 'xxoxoxo');
  phone.play('a1-c1 d1-b1');
  phone.live.controller.rewind('');
  phone.play('c1-e1 e1-g1');
  const text = await (await phone.backup()).text();
  const damageIn = async (file) => (await phone.read(new Blob([file]))).damage.map((cause) => causeOf({ cause }));
  expect(await damageIn(text)).toEqual([]);
  for (const score of ['"score":"1"', '"score":"2"']) {
    expect(await damageIn(text.replace(score, '"score":"0"'))).toEqual([
      expect.stringContaining('do not lead to its score'),
    ]);
  }
});

test('a failed Sprint is exported with no race time', async () => {
  const phone = await newPhone();
  const { controller } = await phone.show(dealNew(phone.app, 'blocks', { mode: 'sprint' }));
  controller.resume();
  while (controller.status.value.phase !== 'ended') phone.play(DROP);
  expect(await (await resultsFile(phone.app)).text()).toMatch(/,Sprint,ordinary,over,Time,,/);
});
