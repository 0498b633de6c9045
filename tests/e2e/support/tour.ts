// A walk through every screen, in any language. Each part calls `look` with the name of whatever is on show.
// `ids` narrows the screens that every game has to those of some.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { dumpDatabase, putRows } from './database';
import { GAME_IDS, tapCells } from './moves';
import { hearFromFriend } from './no-webrtc';
import { stopsOf } from './stops';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/format-3/${name}.json`));
const idOf = (name) => fixture('expected').find((play) => play.name === name).id;

/** A friend's results in the match, as this phone keeps them. */
function resultsFrom(name) {
  const side = {
    player: name,
    name,
    play: name,
    outcome: 'won',
    score: '12345',
    moves: 9,
    helped: true,
    hinted: true,
    verified: true,
  };
  return [`match.204817.${name}`, JSON.stringify(Object.fromEntries(GAME_IDS.map((game) => [game, side])))];
}

/** Two players, with a play of every kind in every mode, and three friends' results. */
async function withRecords(app) {
  await app.goto('');
  await app.idle();
  await app.saved();
  const { stores } = fixture('database');
  // The first of them takes on the test's own settings.
  const [[, { settings }]] = (await dumpDatabase(app.page)).stores.players;
  stores.players[0][1].settings = settings;
  stores.meta.push(...['Bartholomew', 'Di', 'Eleonora'].map(resultsFrom));
  await putRows(app.page, stores);
  await app.page.reload();
}

async function sheet(app, look, name, opening) {
  await opening;
  await app.sheet.waitFor();
  await look(name);
  await app.closeSheet();
}

const openPill = (app) => app.page.locator('.header button.pill').tap();

async function games(app, look, ids = GAME_IDS) {
  for (const game of ids) {
    await app.open(game);
    await look(game);
    await app.act('Hint');
    await app.page.locator('[data-hint]').waitFor();
    await look(`${game} hint`);
    await openPill(app);
    await app.unfold();
    await sheet(app, look, `${game} modes`);
    await app.act('Options');
    await app.unfold();
    await sheet(app, look, `${game} options`);
    await sheet(
      app,
      look,
      `${game} help`,
      app.act('Help').then(() => app.sheet.locator('canvas').first().waitFor()),
    );
  }
}

async function results(app, look, ids = GAME_IDS) {
  await withRecords(app);
  for (const game of ids) {
    for (const kind of ['daily', 'stop']) {
      await app.open(`play/${idOf(`${game} ${kind}`)}`);
      await app.result.waitFor();
      await look(`${game} ${kind} result`);
    }
  }
  for (const name of ['blocks sprint', 'blocks versus', 'jewels levels', 'pegs english']) {
    await app.open(`play/${idOf(name)}`);
    await app.result.waitFor();
    await look(`${name} result`);
  }
  await sheet(app, look, 'more', app.button('More').tap());
  await sheet(
    app,
    look,
    'share',
    app.act('Share').then(() => app.sheet.getByRole('textbox').waitFor()),
  );
  await app.open('pegs', 'xxoxoxo');
  await tapCells(app, 'a1 c1 d1 b1');
  await app.button('Review').tap();
  await app.page.locator('[data-annotation]').first().waitFor();
  await look('review');
  await app.button('Show answer').tap();
  await look('review, answered');
  await app.button('Whole game').tap();
  await look('review, whole');
  await app.button('Back').tap();
  await app.button('Challenge').tap();
  await look('challenge');
  await app.sheet.getByRole('button', { name: '=Bo' }).tap();
  await expect(app.status).toContainText('Zoë');
  await look('a result to beat');
  await app.page.locator('.tap-shield').waitFor({ state: 'hidden' });
  await tapCells(app, 'a1 c1 e1 g1');
  await app.result.waitFor();
  await look('two results');
  await app.open(`replay/${idOf('fifteen daily')}`);
  await look('replay');
  await app.open(`watch/${idOf('pegs daily')}`);
  await look('watch');
}

async function pages(app, look) {
  const { page } = app;
  const visit = async (route, name = route) => {
    await app.goto(route);
    await look(name);
  };
  await visit('', 'a first Home');
  await withRecords(app);
  await visit('', 'home');
  await sheet(app, look, 'who is playing', openPill(app));
  await sheet(app, look, 'length of ride', page.locator('.ride-card .pill').tap());
  await visit(`postcard/${idOf('pegs made stop 3')}`, 'a postcard');
  for (const route of ['daily?date=2026-01-15', 'passport', 'stats', 'history', 'match/204817', 'nowhere'])
    await visit(route);
  for (const route of ['setup/pegs', 'setup/fifteen', 'setup/samegame', 'fifteen?position=x']) await visit(route);
  await visit(`shared/${fixture('links').find(({ id }) => id === idOf('pegs challenge')).code}`, 'an answer');
  await visit(`shared/${fixture('links').find(({ id }) => id === idOf('jewels daily')).unverified}`, 'a challenge');
  await visit('shared/1', 'a bad link');
  await visit('together');
  await sheet(app, look, 'paste', app.button('Paste a link').tap());
  await sheet(app, look, 'scan', app.button('Scan').tap());
  await visit('settings');
  await sheet(app, look, 'import', page.locator('[type=file]').setInputFiles('tests/fixtures/format-1/backup.json'));
  await app.goto('players');
  await page.locator('li .round').last().tap();
  await look('players');
  await sheet(app, look, 'rename', page.locator('li .round').first().tap());
}

async function lessons(app, look, ids = GAME_IDS) {
  const { page } = app;
  for (const game of ids) {
    for (const number of [1, 51]) {
      await app.open(`journey/${game}/${number}`);
      await look(`${game} stop ${number}`);
    }
  }
  await app.open('journey/pegs/10');
  for (const jump of stopsOf('pegs')[9].line) await tapCells(app, jump.replace('-', ' '));
  await app.sheet.waitFor();
  await sheet(app, look, 'a new poster');
  await look('an arrival');
  await app.button('Back').tap();
  await page.locator('.map').waitFor();
  await look('map');
  await sheet(app, look, 'poster', page.locator('button.poster').tap());
  await app.goto('passport');
  await look('passport');
  for (const game of ['samegame', 'pegs', 'fifteen']) {
    await app.open(`train/${game}`);
    await look(`${game} puzzle`);
  }
  await app.button('Hint').tap();
  await app.button('Next puzzle').waitFor();
  await look('a missed puzzle');
  await sheet(app, look, 'training', openPill(app));
  await app.open('journey/jewels/61');
  await look('a lesson past the terminus');
  await app.button('Back').tap();
  await page.locator('.map').waitFor();
  await look('a later map');
  await app.open('ride?minutes=30');
  await look('a ride');
  await sheet(app, look, 'your ride', openPill(app));
}

/** Runs in the page. It tries every pair of holes that are two apart, so it needs no words. */
function jumpToTheEnd() {
  const holes = [...document.querySelectorAll('[data-cell]')];
  const apart = (a, b, axis) => Math.abs(a.dataset.cell.charCodeAt(axis) - b.dataset.cell.charCodeAt(axis));
  const isJump = (a, b) => a !== b && [0, 1].every((axis) => [0, 2].includes(apart(a, b, axis)));
  const pairs = holes.flatMap((from) => holes.filter((to) => isJump(from, to)).map((to) => [from, to]));
  const board = () => holes.map(({ ariaLabel }) => ariaLabel).join();
  for (let before; before !== board(); ) {
    before = board();
    for (const hole of pairs.flat()) hole.click();
  }
}

async function friends(app, look) {
  const { page } = app;
  const visit = async (route) => {
    await app.goto(route);
    await look(route);
  };
  for (const route of ['table/jewels', 'table/fifteen', 'match/204817', 'move']) await visit(route);
  await app.goto('table/pegs');
  await app.button('More').tap();
  await app.sheet.locator('summary').tap();
  await sheet(app, look, 'the table’s choices');
  await page.evaluate(jumpToTheEnd);
  await app.result.waitFor();
  await look('a round’s result');
  await app.act('Replay');
  await look('a round’s replay');
  await visit('live/blocks');
  const link = await page.locator('input[readonly]').inputValue();
  await hearFromFriend(page, { type: 'hello', name: 'Bartholomew' });
  await page.locator('.plate.far').waitFor();
  await hearFromFriend(page, { type: 'here', isHere: false });
  await look('a friend who is away');
  await sheet(app, look, 'a live round’s choices', app.button('More').tap());
  await hearFromFriend(page, { type: 'nonsense' });
  await look('a broken link');
  await app.goto(new URL(link).hash.slice(2));
  await app.alert.waitFor();
  await look('a reply that has not joined');
}

export const TOUR = { games, results, pages, lessons, friends };
