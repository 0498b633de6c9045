import { expect, onTestFinished, test, vi } from 'vitest';
import { resultsFile } from '../../src/app/exchange/backup';
import { codesOf, receive, takeChallenge } from '../../src/app/exchange/challenges';
import { openDaily } from '../../src/app/kinds/daily';
import { modePreviews } from '../../src/app/guide';
import { headToHead, historyOf, unfinishedPlays } from '../../src/app/plays/history';
import { progressIn } from '../../src/app/progress/journey';
import { loadMap } from '../../src/app/progress/map';
import { openStop } from '../../src/app/kinds/stop';
import { overviewOf } from '../../src/app/progress/overview';
import { latestSolves } from '../../src/app/progress/results';
import { dealLike, dealNew, playAgain, restart } from '../../src/app/plays/start-play';
import { puzzlesOf } from '../../src/app/progress/training';
import { openPuzzle } from '../../src/app/kinds/puzzle';
import { noteWatched } from '../../src/app/plays/watch';
import { DAY } from '../../src/core/calendar';
import { finish } from '../../src/core/contract/coach';
import { ratingOf } from '../../src/core/results/training';
import { PROBLEMS } from '../../src/games/pegs/rules/book';
import { searchFor } from '../../src/worker/searches';
import { movesOf } from '../games/pegs/support';
import { breakStorage } from '../support/database';
import { gameNamed } from '../support/games';
import { newPhone } from '../support/phone';
import { countingContext } from '../support/solver-context';

const DATE = '2026-01-15';
const lineOf = (game, number) => gameNamed(game).journey.stops[number - 1].line;
const activeOn = ({ app }) => app.players.active.id;
const starsOn = async (phone, game) => (await progressIn(phone.app, game, activeOn(phone))).total;
const continued = async ({ app }) => (await unfinishedPlays(app, app.players.active)).map(({ id }) => id);

function lose(phone) {
  while (phone.saved.summary.outcome === 'playing') phone.play(movesOf(phone.live.controller.state)[0]);
  expect(phone.saved.summary.outcome).toBe('over');
}

/** Follows the coach, who is asked behind the app's back. */
async function win(phone) {
  const { controller } = phone.live;
  while (phone.saved.summary.outcome === 'playing') {
    const hint = finish(
      await searchFor(phone.saved.summary.game, 'hint', [controller.state, 5000], countingContext(20)),
    );
    phone.play(hint.moves.join(' '));
  }
  expect(phone.saved.summary.outcome).toBe('won');
}

test('a try that Restart threw away is neither continued nor marked on the map', async () => {
  const phone = await newPhone();
  const whereabouts = () =>
    loadMap(phone.app, 'pegs', activeOn(phone)).then(({ left, underWay }) => ({ left, underWay }));
  await phone.show(openStop(phone.app, 'pegs', 8));
  const { id } = phone.play(lineOf('pegs', 8)[0]);
  expect([await continued(phone), await whereabouts()]).toEqual([[id], { left: 8, underWay: [8] }]);
  phone.clock.pass(500);
  await phone.show(restart(phone.app, id));
  expect([await continued(phone), await whereabouts()]).toEqual([[], { left: 8, underWay: [] }]);
  phone.play(lineOf('pegs', 8).join(' '));
  expect(await continued(phone)).toEqual([]);
});

test('Play again sets up an own position again, and New game follows the game on show', async () => {
  const phone = await newPhone();
  await phone.open('pegs', 'xxo');
  const again = await playAgain(phone.app, phone.play('a1-c1').id);
  expect([again.saved.play.setup, again.summary.length]).toEqual(['xxo', 0]);
  const { summary } = await dealNew(phone.app, 'pegs', { mode: 'puzzle', grade: 'hard' });
  phone.app.players.setSettings({ 'pegs.mode': 'triangle' });
  expect((await dealLike(phone.app, summary.id)).summary.mode).toBe('hard');
});

test('Restart leaves behind a hint that was taken before any move', async () => {
  const phone = await newPhone();
  await phone.show(openStop(phone.app, 'pegs', 5));
  await phone.hint();
  await phone.show(restart(phone.app, phone.saved.id));
  expect(phone.play(lineOf('pegs', 5).join(' ')).finish.stars).toBe(3);
});

test('a Jewels stop that is left during its finale has its stars', async () => {
  const phone = await newPhone();
  await phone.show(openStop(phone.app, 'jewels', 1));
  for (const swap of lineOf('jewels', 1)) {
    phone.clock.pass(30_000);
    phone.play(swap);
  }
  expect(phone.saved.summary.outcome).toBe('playing');
  phone.live.close();
  expect(await starsOn(phone, 'jewels')).toBe(3);
});

test('a problem that is mended gets its tick, here and through a backup, and a challenge sent before still agrees', async () => {
  const ann = await newPhone();
  const bo = await newPhone();
  const other = await newPhone();
  const prefs = { mode: 'book', board: 'triangle', problem: PROBLEMS.find(({ board }) => board === 'triangle').id };
  const bestOn = async ({ app }) => (await modePreviews(app, 'pegs'))(prefs).best;
  await ann.show(dealNew(ann.app, 'pegs', prefs));
  lose(ann);
  const { challenge } = await receive(bo.app, codesOf(ann.app, ann.saved).whole);
  await other.import(await ann.backup());
  expect([await bestOn(ann), await bestOn(other)]).toEqual([undefined, undefined]);
  ann.live.controller.rewind('', 0);
  await win(ann);
  await other.import(await ann.backup());
  expect([await bestOn(ann), await bestOn(other)]).toEqual(Array(2).fill(ann.saved.summary.score));

  await bo.show(takeChallenge(bo.app, activeOn(bo), challenge));
  lose(bo);
  await receive(ann.app, codesOf(bo.app, bo.saved).whole);
  for (const phone of [ann, bo]) expect(await headToHead(phone.app, activeOn(phone))).toMatchObject([{ drawn: 1 }]);
});

test('a review does not date a game', async () => {
  const phone = await newPhone();
  await phone.open('pegs', 'xxoxoxo');
  const { id, updated } = phone.play('a1-c1 d1-b1');
  phone.clock.pass(3 * DAY);
  await noteWatched(phone.app, { ...phone.saved.summary, setup: 'xxoxoxo' });
  await phone.show({ summary: { ...phone.saved.summary } });
  phone.live.close();
  expect(await historyOf(phone.app, activeOn(phone), 1)).toMatchObject([{ id, summary: { updated, hints: 1 } }]);
});

test('a game that is put down for ten minutes counts one of them', async () => {
  const phone = await newPhone();
  await phone.open('pegs');
  phone.play('d2-d4');
  phone.clock.pass(600_000);
  expect([phone.live.controller.scene.value.readouts.at(-1).text, phone.clock.pending()]).toEqual(['1:00', 0]);
  expect([phone.play('b3-d3').clock, phone.play('c1-c3').clock]).toEqual([60_000, 60_500]);
});

test('after a swap of backups, a stamped daily opens its finished copy, and the other is not continued', async () => {
  const here = await newPhone();
  const there = await newPhone();
  await here.show(openDaily(here.app, 'pegs', DATE));
  await here.open('pegs', 'xxo');
  here.play('a1-c1');
  await there.import(await here.backup());
  await here.show(openDaily(here.app, 'pegs', DATE));
  here.play(movesOf(here.live.controller.state).at(-1));
  await there.show(openDaily(there.app, 'pegs', DATE));
  while (there.saved.summary.outcome === 'playing') there.play(movesOf(there.live.controller.state)[0]);
  await here.import(await there.backup());
  expect((await here.app.plays.dailies(activeOn(here), DATE)).length).toBe(2);
  expect([(await openDaily(here.app, 'pegs', DATE)).summary.score, await continued(here)]).toEqual([
    there.saved.summary.score,
    [],
  ]);
});

test('Speed counts a solve that was left for another, and the CSV says that its time is in milliseconds', async () => {
  const phone = await newPhone();
  const times = async () =>
    (await latestSolves(phone.app, activeOn(phone), 'fifteen', 'speed-3x3', 5)).map(({ time }) => time);
  const deal = () => phone.show(dealNew(phone.app, 'fifteen', { mode: 'speed', size: '3x3' }));
  await deal();
  phone.play('U D');
  expect(await times()).toEqual([]);
  await deal();
  await win(phone);
  const { score } = phone.saved.summary;
  expect(await times()).toEqual([Infinity, Number(score)]);
  expect(await (await resultsFile(phone.app)).text()).toContain(`,won,Time (ms),${score},`);
});

test('on a full disk, stars and Home still move on', async () => {
  const phone = await newPhone();
  const home = async () => (await overviewOf(phone.app, phone.app.players.active)).games[2].progress.total;
  await phone.show(openStop(phone.app, 'pegs', 1));
  expect(await home()).toBe(0);
  await home();
  onTestFinished(breakStorage());
  phone.play(lineOf('pegs', 1).join(' '));
  expect([await starsOn(phone, 'pegs'), await home(), phone.app.journal.saveError.value.code]).toEqual([
    3,
    3,
    'storageFull',
  ]);
});

test('a missed puzzle is explained again after a reload', async () => {
  let phone = await newPhone();
  await phone.open('pegs', 'xxoxoxo');
  phone.play('a1-c1 d1-b1');
  await phone.show(openPuzzle(phone.app, 'pegs'));
  const { summary } = phone.saved;
  phone.play('d1-b1');
  for (const _ of ['before', 'after']) {
    phone.live.controller.onVisible();
    const better = await vi.waitUntil(() => phone.betterMove());
    expect([better, phone.saved.summary.cursor, phone.saved.summary.undos]).toEqual(['c1-e1', 0, 1]);
    phone = await phone.reload();
    await phone.show({ summary });
  }
});

test('someone who misses every puzzle of Fifteen meets none twice in forty', async () => {
  const phone = await newPhone();
  const setups = new Set();
  for (let count = 0; count < 40; count++) {
    await phone.show(count === 0 ? openPuzzle(phone.app, 'fifteen') : phone.nextPuzzle());
    setups.add(phone.saved.play.setup);
    phone.live.judge(false);
  }
  const puzzles = await puzzlesOf(phone.app, 'fifteen', activeOn(phone));
  expect([setups.size, ratingOf(puzzles).history.length]).toEqual([40, 41]);
  expect(ratingOf([...puzzles, { ...puzzles[0], id: 'again', root: 'again' }]).history).toHaveLength(41);
});
