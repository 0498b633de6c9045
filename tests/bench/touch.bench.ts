import { finish } from '../../src/core/contract/coach';
import { playTurn } from '../../src/core/engine/line';
import { tapsForAMove } from '../e2e/support/moves';
import { readyOffline } from '../e2e/support/profile';
import { countingContext } from '../support/solver-context';
import { dealt, freshPlay, gameNamed, GAMES, MODES } from '../support/games';
import { ms, onAPhone, percentile, slowDown } from '../support/measure';
import { makeCurrent } from '../support/seeding';

const MOVES = 20;
const FRAME_MS = 1000 / 60;

/** Runs in the page: the browser's own timing of each press and lift, to its frame's being shown, in steps of 8 ms. */
function watchTouches() {
  const types = ['pointerdown', 'pointerup'];
  const least = 16;
  const timed = [];
  let touches = 0;
  for (const type of types) addEventListener(type, () => touches++, { capture: true });
  const note = (list) => timed.push(...list.getEntries().filter(({ name }) => types.includes(name)));
  new PerformanceObserver(note).observe({ type: 'event', durationThreshold: least });
  // Quicker ones are not reported, and count as the least that is.
  window.takeLatencies = () => {
    const times = Array.from({ length: touches }, (_, index) => timed[index]?.duration ?? least);
    touches = timed.length = 0;
    return times;
  };
}

/** What the browser and the machine take by themselves: a page that only counts touches. */
async function bareLatencies(app) {
  await app.page.goto('about:blank');
  await app.page.evaluate(() => {
    const counter = document.body.appendChild(document.createElement('h1'));
    counter.style.touchAction = 'none';
    counter.textContent = '0';
    for (const type of ['pointerdown', 'pointerup']) addEventListener(type, () => counter.textContent++);
  });
  await slowDown(app, 4);
  for (let move = 0; move < MOVES; move++) await tapLikeAThumb(app, 'h1');
  await slowDown(app, 1);
  return app.page.evaluate(() => window.takeLatencies());
}

const sayLatencies = (times) =>
  `95% within ${ms(percentile(times, 0.95))} (median ${ms(percentile(times, 0.5))}, ${times.length} events)`;

async function tapLikeAThumb({ hand, page }, selector) {
  const point = await hand.pointOf(page.locator(selector));
  await page.waitForTimeout(100);
  await hand.press(point);
  await page.waitForTimeout(90);
  await hand.lift();
  await page.waitForTimeout(160);
}

async function latencies(app, game, isCoached) {
  const { page } = app;
  await app.open(game);
  await page.waitForTimeout(2500);
  await slowDown(app, 4);
  await page.evaluate(() => window.takeLatencies());
  for (let move = 0; move < MOVES; move++) {
    if (await app.button('Hint').isDisabled()) await app.button('New game').dispatchEvent('click');
    await app.settled();
    await page.evaluate(() => document.querySelector('.gate button')?.click());
    await page.waitForTimeout(game === 'jewels' ? 1200 : 100);
    const taps = await page.evaluate(tapsForAMove, game).catch(() => []);
    if (isCoached) await app.button('Hint').dispatchEvent('click');
    for (const selector of taps.filter((tap) => !tap.startsWith('.gate'))) await tapLikeAThumb(app, selector);
    if (game === 'blocks' && move % 8 === 7) await app.button('New game').dispatchEvent('click');
  }
  await slowDown(app, 1);
  return page.evaluate(() => window.takeLatencies());
}

/** Runs in the page: activates cells, then counts the frames shown and the frames due. */
async function countFrames({ cells, duration, dropEvery }) {
  const frame = () => new Promise(requestAnimationFrame);
  for (const cell of cells) {
    await frame();
    document.querySelector(`[data-cell=${cell}]`).click();
  }
  const began = await frame();
  const dropping = dropEvery && setInterval(() => document.querySelector('[data-pad=drop]').click(), dropEvery);
  let shown = 0;
  let last = began;
  for (; last - began < duration; shown++) last = await frame();
  clearInterval(dropping);
  return { shown, elapsed: last - began };
}

async function droppedFrames(app, prepare, runs) {
  let shown = 0;
  let due = 0;
  for (let run = 0; run < runs; run++) {
    const given = await prepare(run);
    await app.page.waitForTimeout(700);
    await slowDown(app, 4);
    const counted = await app.page.evaluate(countFrames, given);
    await slowDown(app, 1);
    shown += counted.shown;
    due += Math.round(counted.elapsed / FRAME_MS);
  }
  return (100 * (due - shown)) / due;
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
  return { cells: [], duration: 4000, dropEvery: 600 };
}

export async function run(report) {
  await onAPhone(async (app) => {
    await app.page.addInitScript(watchTouches);
    report('A bare page, touch to paint', sayLatencies(await bareLatencies(app)));
    await readyOffline(app);
    for (const { id } of GAMES) {
      for (const isCoached of [false, true]) {
        const times = await latencies(app, id, isCoached);
        report(
          `${id}, touch to paint${isCoached ? ' while the coach thinks' : ''}`,
          sayLatencies(times),
          percentile(times, 0.95) <= 56,
        );
      }
    }
  });
  await onAPhone(async (app) => {
    await readyOffline(app);
    const cascades = bigCascades(
      MODES.find(({ name }) => name === 'jewels thirty'),
      5,
    );
    const stop = busiestStop();
    const scenes = [
      ['26 × 26 collapse', (index) => collapse(app, index), 8],
      ['Big cascades', (index) => resumeJewels(app, cascades[index % cascades.length]), 3 * cascades.length],
      ['The busiest turn of any Jewels stop', () => resumeJewels(app, stop), 5],
      ['Versus', () => versus(app), 3],
    ];
    for (const [name, prepare, runs] of scenes) {
      const dropped = await droppedFrames(app, prepare, runs);
      report(name, `${dropped.toFixed(1)}% of frames dropped`, dropped < 5);
    }
  });
}
