import { tapsForAMove } from '../e2e/support/moves';
import { readyOffline } from '../e2e/support/profile';
import { GAMES } from '../support/games';
import { inTurns, ms, onEachBuild, percentile, sayEach, slowDown, turnSoundOn } from '../support/measure';

const MOVES = 10;
const ROUNDS = 2;
const BUDGET_MS = 48;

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

/** Not by `hand.press`: while a page animates, Chromium stamps such a touch and then holds it back for two frames. */
async function tapLikeAThumb({ hand, page }, selector) {
  const point = await hand.pointOf(page.locator(selector));
  await hand.waitForGuard(point);
  await page.waitForTimeout(100);
  await hand.session.send('Input.synthesizeTapGesture', { ...point, duration: 90, gestureSourceType: 'touch' });
  await page.waitForTimeout(160);
}

/** With a scripted click, which is not timed. */
async function dealAnother(app) {
  if (!(await app.button('New game').isVisible())) await app.button('More').dispatchEvent('click');
  await app.button('New game').dispatchEvent('click');
  await app.sheet.waitFor({ state: 'detached' });
}

async function latencies(app, game, isCoached) {
  const { page } = app;
  await app.open(game);
  await page.waitForTimeout(1500);
  await slowDown(app, 4);
  await page.evaluate(() => window.takeLatencies());
  for (let move = 0; move < MOVES; move++) {
    if (await app.result.or(page.locator('[aria-disabled=true]', { hasText: 'Hint' })).count()) await dealAnother(app);
    await app.settled();
    await page.evaluate(() => document.querySelector('.gate button')?.click());
    await page.waitForTimeout(game === 'jewels' ? 1200 : 100);
    const taps = await page.evaluate(tapsForAMove, game).catch(() => []);
    if (isCoached) await page.locator('main').dispatchEvent('keydown', { key: 'h', code: 'KeyH' });
    for (const selector of taps.filter((tap) => !tap.startsWith('.gate'))) await tapLikeAThumb(app, selector);
    if (game === 'blocks' && move % 8 === 7) await dealAnother(app);
  }
  await slowDown(app, 1);
  const times = await page.evaluate(() => window.takeLatencies());
  await app.act('New game');
  await app.goto('');
  return times;
}

export async function run(report) {
  await onEachBuild(async (phones) => {
    for (const { app } of phones) await app.page.addInitScript(watchTouches);
    report('A bare page, touch to paint', sayLatencies(await bareLatencies(phones[0].app)));
    for (const { app } of phones) await readyOffline(app);
    for (const { app } of phones) await turnSoundOn(app);
    for (const { id } of GAMES.filter(({ id }) => id === (process.env.GAME ?? id))) {
      for (const isCoached of [false, true]) {
        const times = (await inTurns(phones, ROUNDS, (app) => latencies(app, id, isCoached))).map((each) =>
          each.flat(),
        );
        const measure = `${id}, touch to paint${isCoached ? ' while the coach thinks' : ''}`;
        report(measure, sayEach(times, sayLatencies), percentile(times[0], 0.95) <= BUDGET_MS);
      }
    }
  });
}
