import { peakOf, sharpestCorner } from '../support/acoustics';
import { dumpDatabase, putRows } from './support/database';
import { addPlayer, makeAMove, tapCells } from './support/moves';
import { DETAIL, expect, test } from './support/test';

/** Runs in the page before the app: counts the sounds that are started, and keeps the contexts. */
function listen() {
  window.notesHeard = 0;
  window.contexts = [];
  navigator.audioSession = { type: 'auto' };
  window.AudioContext = class extends AudioContext {
    index = window.contexts.push(this);
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    start(at) {
      window.notesHeard++;
      super.start(at);
    }
  };
}

/** Runs in the page before the app: gives it a context that records, with a clock that follows the page's. */
function record(seconds) {
  window.AudioContext = class extends OfflineAudioContext {
    #began = performance.now();
    constructor() {
      super(1, seconds * 44_100, 44_100);
      window.recorder = this;
    }
    get state() {
      return 'running';
    }
    get currentTime() {
      return (performance.now() - this.#began) / 1000;
    }
  };
}

/** Runs in the page. */
function setHidden(value) {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

const heard = (page) => page.evaluate(() => window.notesHeard);

const states = (page) => page.evaluate(() => window.contexts.map(({ state }) => state));

async function win(app) {
  await app.open('pegs', 'xxo');
  await tapCells(app, 'a1 c1');
  await expect(app.result).toBeVisible();
}

test('sound is off, is offered to each player at their first win alone, and is then two taps away', async ({
  app,
  page,
}) => {
  await page.addInitScript(listen);
  await win(app);
  await expect(app.button('Play with sound')).toBeVisible();
  expect(await states(page)).toEqual([]);
  await win(app);
  await expect(app.button('Play with sound')).toHaveCount(0);

  await addPlayer(app, 'Ann');
  await addPlayer(app, 'Ben');
  await win(app);
  await app.button('Play with sound').tap();
  await expect(page.getByText('Sound is on')).toBeVisible();
  await expect.poll(() => heard(page)).toBeGreaterThan(0);
  expect(await page.evaluate(() => navigator.audioSession.type), 'it mixes with a podcast').toBe('ambient');

  await app.button('More').tap();
  await app.sheet.getByRole('switch', { name: 'Sound' }).tap();
  await expect.poll(() => states(page)).toEqual(['suspended']);
});

test('music has its own switch, and stops while the app is hidden', DETAIL, async ({ app, page }) => {
  await page.addInitScript(listen);
  await app.open('pegs');
  await app.setOption('Music', true);
  await expect.poll(() => heard(page)).toBeGreaterThan(0);
  await page.evaluate(setHidden, true);
  await expect.poll(() => states(page)).toEqual(['suspended']);
  const before = await heard(page);
  await makeAMove(app, 'pegs');
  // Longer than any bar.
  await page.waitForTimeout(3600);
  expect(await heard(page)).toBe(before);
  await page.evaluate(setHidden, false);
  await expect.poll(() => heard(page)).toBeGreaterThan(before);
});

test('a board full of specials, set off over the music, neither clips nor clicks', DETAIL, async ({ app, page }) => {
  const jewels = Array.from({ length: 64 }, (_, cell) => (2 * (cell % 8) + 3 * (cell >> 3) + ((cell >> 4) & 1)) % 7);
  const board = jewels.map((kind, cell) => kind + (cell % 2 ? 8 : 16)).with(35, 31);
  await page.addInitScript(record, 10);
  await app.allowMotion();
  await app.open('jewels');
  await app.goto('');
  await app.saved();
  const [[id]] = (await dumpDatabase(page)).stores.bodies;
  await putRows(page, {
    bodies: [[id, { id, setup: `thirty 5 ${board.map((jewel) => jewel.toString(36)).join('')}` }]],
  });
  await page.reload();
  await app.open('jewels');
  await app.setOption('Sound', true);
  await app.setOption('Music', true);
  await tapCells(app, 'd5 e5');
  await expect(app.status).toContainText(/Score [\d,]+\./);
  const samples = Float32Array.from(
    await page.evaluate(async () => [...(await window.recorder.startRendering()).getChannelData(0)]),
  );
  expect(peakOf(samples)).toBeGreaterThan(0.3);
  expect(peakOf(samples)).toBeLessThan(0.95);
  expect(sharpestCorner(samples) / peakOf(samples)).toBeLessThan(0.25);
});

test(
  'a move vibrates by its size, and the switch is not offered where it would do nothing',
  DETAIL,
  async ({ app, page }) => {
    await page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (pattern) => window.buzzes.push(pattern.length);
    });
    await app.open('pegs', 'xxoxoxo');
    await app.laterPartLoaded();
    await tapCells(app, 'a1 c1');
    await app.hand.drag(app.cell('c1'), app.cell('e1'));
    await app.hand.drag(app.cell('e1'), app.cell('g1'));
    await expect.poll(() => page.evaluate(() => window.buzzes)).toEqual([1, 3, 7]);
    await app.goto('settings');
    await expect(page.getByRole('switch', { name: 'Vibration' })).toBeVisible();
    await page.addInitScript(() => Object.defineProperty(navigator, 'maxTouchPoints', { value: 0 }));
    await page.reload();
    await expect(page.getByRole('switch', { name: 'Music' })).toBeVisible();
    await expect(page.getByRole('switch', { name: 'Vibration' })).toHaveCount(0);
  },
);
