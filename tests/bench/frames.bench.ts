import { once } from 'node:events';
import { finish } from '../../src/core/contract/coach';
import { playTurn } from '../../src/core/engine/line';
import { readyOffline } from '../e2e/support/profile';
import { dealt, freshPlay, gameNamed, MODES } from '../support/games';
import { inTurns, median, ms, onEachBuild, percentile, sayEach, slowDown, turnSoundOn } from '../support/measure';
import { makeCurrent } from '../support/seeding';
import { countingContext } from '../support/solver-context';

const BUDGET_MS = 12;
const FRAME_US = 1_000_000 / 60;

/** Runs in the page: activates cells, or clicks a button again and again. */
async function playScene({ cells = [], selector, every, duration }) {
  const wait = (time) => new Promise((done) => setTimeout(done, time));
  for (const cell of cells) {
    await wait(100);
    console.timeStamp('scene');
    document.querySelector(`[data-cell=${String(cell)}]`).click();
  }
  console.timeStamp('scene');
  const clicking = selector && setInterval(() => document.querySelector(selector).click(), every);
  await wait(duration);
  clearInterval(clicking);
  console.timeStamp('scene');
}

/** The main thread's own time for each frame: all its tasks since the frame before. A frame that it sits out costs nothing. */
function frameTimes(events) {
  const stamps = events.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'scene');
  const [{ pid, tid, ts: start }] = stamps.sort((a, b) => a.ts - b.ts);
  const named = (name) => events.filter((event) => event.name === name && event.pid === pid && event.tid === tid);
  const frames = named('PrePaint');
  const tasks = named('RunTask').filter(({ ts, dur = 0 }) => ts + dur >= start && ts <= stamps.at(-1).ts);
  const times = [0];
  let frameBegan = start;
  for (const { ts, dur = 0, tdur = 0 } of tasks.sort((a, b) => a.ts - b.ts)) {
    for (; ts - frameBegan > 2 * FRAME_US; frameBegan += FRAME_US) times.push(0);
    times[times.length - 1] += tdur / 1000;
    if (!frames.some((frame) => frame.ts >= ts && frame.ts <= ts + dur)) continue;
    times.push(0);
    frameBegan = ts + dur;
  }
  return times;
}

async function trace(app, scene) {
  const { session } = app.hand;
  const events = [];
  const collect = ({ value }) => events.push(...value);
  await app.page.waitForTimeout(900);
  session.on('Tracing.dataCollected', collect);
  await session.send('Tracing.start', { categories: '-*,devtools.timeline,disabled-by-default-devtools.timeline' });
  await slowDown(app, 4);
  await app.page.evaluate(playScene, scene);
  await slowDown(app, 1);
  await Promise.all([once(session, 'Tracing.tracingComplete'), session.send('Tracing.end')]);
  session.off('Tracing.dataCollected', collect);
  return frameTimes(events);
}

/** A full 26 × 26 board on which one group takes the bottom rows and the left columns, so every other tile moves. */
async function collapse(app, run) {
  const tile = (x, y) => (x < 3 || y > 22 ? 0 : 1 + (((x * 7 + y * 3 + run) ^ (x * y)) % 4));
  const side = Array.from({ length: 26 }, (_, index) => index);
  await app.open('samegame', side.map((y) => side.map((x) => tile(x, y)).join('')).join('/'));
  return { cells: ['a26'], duration: 700 };
}

/** The swaps that set off the longest cascades in some of the coach's games. */
function bigCascades(mode, count) {
  const { game, coach } = mode;
  const found = [1, 2, 3, 4].flatMap((seed) => {
    const play = dealt(mode, seed);
    return Array.from({ length: 28 }, () => {
      const { history, snapshot } = play;
      const { moves, cells } = finish(coach.hint(snapshot.state, 3, countingContext()));
      play.move(moves[0]);
      while (game.flow.busy(play.snapshot.state)) play.advance(game.rules.wakeAt(play.snapshot.state));
      return {
        history,
        duration: play.snapshot.time - snapshot.time,
        cells: cells.slice(0, 2).map(({ x, y }) => `${'abcdefgh'[x]}${y + 1}`),
      };
    });
  });
  return found.sort((a, b) => b.duration - a.duration).slice(0, count);
}

/** The turn that takes longest to play out, of all the Jewels stops' lines, with the moves that lead to it. */
function busiestStop() {
  const { game, journey } = gameNamed('jewels');
  const turns = journey.stops.flatMap(({ setup, line }) => {
    const play = freshPlay(game, setup);
    return line.map((swap, index) => {
      const { history, snapshot } = play;
      playTurn(game, play, [swap]);
      // The last turn ends in the result card.
      const duration = index === line.length - 1 ? 0 : play.snapshot.time - snapshot.time;
      return { history, duration, cells: swap.split('-') };
    });
  });
  return turns.sort((a, b) => b.duration - a.duration)[0];
}

async function resumeJewels(app, { history, ...given }) {
  await makeCurrent(app, gameNamed('jewels'), history);
  await app.open('jewels');
  return given;
}

/** Both wells in play, with the coach at its fastest and a piece dropped every 600 ms. */
async function versus(app) {
  await app.open('blocks');
  await app.pickMode('Versus', { Strength: 'Fierce' });
  await app.button('Start').tap();
  return { selector: '[data-pad=drop]', every: 600, duration: 4000 };
}

/** The first jumps of the English game, one straight after another. */
async function jumps(app) {
  await app.open('pegs');
  await app.act('New game');
  await app.settled();
  return { cells: ['d2', 'd4', 'b3', 'd3', 'c1', 'c3'], duration: 300 };
}

/** Shuffle after shuffle of the largest board, with its picture. */
async function shuffles(app) {
  await app.open('fifteen');
  await app.pickMode('6 × 6');
  await app.page.waitForTimeout(600);
  await app.button('More').tap();
  // Taken out of its sheet, whose coming and going is no part of a shuffle.
  const keep = (button) =>
    document.body.append(Object.assign(button, { id: 'shuffle', ariaHidden: 'true', style: 'display: none' }));
  await app.button('Shuffle').evaluate(keep);
  await app.page.keyboard.press('Escape');
  await app.page.waitForTimeout(600);
  return { selector: '#shuffle', every: 500, duration: 2500 };
}

export async function run(report) {
  const cascades = bigCascades(
    MODES.find(({ name }) => name === 'jewels thirty'),
    5,
  );
  const stop = busiestStop();
  const scenes = [
    ['Same Game, 26 × 26 collapse', collapse, 4],
    ['Blocks, Versus', versus, 2],
    ['Pegs, three quick jumps', jumps, 5],
    ['Fifteen, 6 × 6 shuffles', shuffles, 2],
    ['Jewels, big cascades', (app, round) => resumeJewels(app, cascades[round]), cascades.length],
    ['Jewels, the busiest turn of any stop', (app) => resumeJewels(app, stop), 2],
  ].filter(([name]) =>
    name
      .toLowerCase()
      .replace(' ', '')
      .startsWith(process.env.GAME ?? ''),
  );
  const say = (times) =>
    `95% within ${ms(percentile(times, 0.95))} (median ${ms(median(times))}, ${times.length} frames)`;
  await onEachBuild(async (phones) => {
    for (const { app } of phones) await readyOffline(app);
    for (const { app } of phones) await turnSoundOn(app);
    for (const [name, prepare, rounds] of scenes) {
      const sample = async (app, round) => {
        const times = await trace(app, await prepare(app, round));
        // A game that is left running would slow the other phone.
        await app.goto('');
        return times;
      };
      const times = (await inTurns(phones, rounds, sample)).map((each) => each.flat());
      report(name, sayEach(times, say), percentile(times[0], 0.95) <= BUDGET_MS);
    }
  });
}
