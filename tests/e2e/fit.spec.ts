import { addPlayer, GAME_IDS, playOut, tapCells } from './support/moves';
import { winStop } from './support/stops';
import { DETAIL, expect, test } from './support/test';

const SWEEP = { tag: '@sweep' };
const SCREENS = [
  { width: 568, height: 320 },
  { width: 640, height: 360 },
  { width: 320, height: 568 },
];

/** Runs in the page: whatever is cut off, covered, too small, or too near a pad. */
function misfits() {
  const stage = document.querySelector('.stage');
  const all = (selector) => [...stage.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const boxOf = (part) => part.getBoundingClientRect();
  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const isInside = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const textBox = (part) => {
    const range = document.createRange();
    range.selectNodeContents(part);
    return range.getBoundingClientRect();
  };
  const faults = [];
  const fault = (part, what) => faults.push(`${(part.ariaLabel ?? part.textContent).slice(0, 30)}: ${what}`);

  const buttons = all('button:not([data-cell], .gate *)');
  const texts = all('h1, h2, dt, dd, .result p, .stage-status [role=status] > :not(.unseen)');
  const parts = [
    ...[...buttons, ...all('[aria-label^=Board], .blocks-panel')].map((part) => [part, boxOf(part)]),
    ...texts.filter((part) => part.textContent.trim()).map((part) => [part, textBox(part)]),
  ];
  parts.forEach(([part, box], index) => {
    if (!isInside(box, new DOMRect(0, 0, innerWidth, innerHeight))) fault(part, 'off the screen');
    if (!isInside(box, boxOf(part.closest('.result, .stage-host, .stage')))) fault(part, 'cut off');
    // A line of text is a little taller than its letters.
    for (const [other, its] of parts.slice(0, index)) if (gap(box, its) < -3) fault(part, `over ${other.textContent}`);
  });
  for (const button of buttons) {
    if (Math.min(boxOf(button).width, boxOf(button).height) < 43.5) fault(button, 'too small to tap');
    if (button.scrollWidth > button.clientWidth) fault(button, 'narrower than its words');
  }
  for (const part of all('.result, .result *, dt, dd, button span, .stage-status [role=status]')) {
    const size = Number.parseFloat(getComputedStyle(part).fontSize);
    if (size < 14) fault(part, `${size} px`);
  }
  for (const card of all('.result')) if (card.scrollHeight > card.clientHeight + 1) fault(card, 'scrolls');
  for (const pad of all('.pads button')) {
    for (const action of all('.bar button')) if (gap(boxOf(pad), boxOf(action)) < 24) fault(action, 'near a pad');
  }
  if (Math.max(...['width', 'height'].map((side) => boxOf(all('[aria-label^=Board]')[0])[side])) < 88) {
    faults.push('the board is too small');
  }
  return faults;
}

async function expectFit({ page }, name) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => page.evaluate(misfits), { message: `${name} at ${screen.width} px` }).toEqual([]);
  }
}

async function expectResultToFit(app, name) {
  await expect(app.result).toBeVisible();
  // The placing is read after the save, and may add a line.
  await app.saved();
  await expectFit(app, `${name} result`);
}

/** A Fifteen one move from solved. */
function nearlySolved(side) {
  const tiles = Array.from({ length: side * side }, (_, index) => index + 1).toSpliced(-2, 2, 0, side * side - 1);
  return Array.from({ length: side }, (_, row) => tiles.slice(row * side, (row + 1) * side).join(' ')).join('/');
}

async function modesOf(app) {
  await app.page.getByRole('button', { name: /^Mode/ }).tap();
  await expect(app.button('Play')).toBeVisible();
  const names = await app.sheet.locator('[name=mode]').evaluateAll((radios) => radios.map((radio) => radio.ariaLabel));
  await app.closeSheet();
  return names;
}

async function checkHint(app, game, name) {
  await expectFit(app, name);
  if (game === 'blocks') await app.button('Start').tap();
  await app.act('Hint');
  await expect(app.page.locator('[data-hint]')).toBeVisible({ timeout: 30_000 });
  await expectFit(app, `${name} hint`);
}

async function checkMode(app, game, name) {
  await checkHint(app, game, name);
  if (game === 'fifteen' || name === 'jewels Calm') return;
  await playOut(app, game);
  await expectResultToFit(app, name);
}

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.clock.install({ time: new Date(2026, 0, 1, 12) }));

test('every game fits, with a hint', DETAIL, async ({ app }) => {
  for (const game of GAME_IDS) {
    await app.open(game);
    await checkHint(app, game, game);
  }
});

for (const game of GAME_IDS) {
  test(`every mode of ${game} fits, with a hint and with its result`, SWEEP, async ({ app }) => {
    test.slow();
    await app.open(`daily/${game}`);
    await checkMode(app, game, `${game} daily`);
    await app.open(game);
    const modes = await modesOf(app);
    expect(modes.length).toBeGreaterThan(1);
    for (const mode of modes) {
      await app.pickMode(mode);
      await checkMode(app, game, `${game} ${mode}`);
    }
  });
}

test('stops fit, with their lesson and their result', SWEEP, async ({ app }) => {
  for (const game of GAME_IDS) {
    for (const number of [1, 51]) {
      await app.open(`journey/${game}/${number}`);
      await expectFit(app, `${game} stop ${number}`);
    }
  }
  await app.open('journey/pegs/10');
  await app.act('Hint');
  await app.page.locator('[data-hint]').waitFor();
  await winStop(app);
  await expectResultToFit(app, 'a hinted stop with a poster');
});

test('the longest scores fit', SWEEP, async ({ app }) => {
  await app.open('samegame');
  await app.pickMode((await modesOf(app))[0], { Scoring: 'Classic' });
  await checkMode(app, 'samegame', 'classic scoring');
});

test('the longest hint fits over the pads', async ({ app }) => {
  await app.open('blocks');
  await app.pickMode('Zen');
  await app.status
    .locator('span')
    .first()
    .evaluate((line) => {
      line.textContent =
        'Hold, then tuck the T, pointing right, in columns 9 to 10. It covers 2 gaps, but looks best. ' +
        'Lower it, pointing down, in columns 8 to 10, then rotate anticlockwise.';
    });
  await expectFit(app, 'a tuck hint');
});

test('watching, replaying and reviewing fit', DETAIL, async ({ app }) => {
  await app.open('pegs', 'xxoxoxo');
  await tapCells(app, 'a1 c1 d1 b1');
  await expect(app.result).toBeVisible();
  for (const [action, control] of [
    ['Review', app.button('Find a better move')],
    ['Replay', app.page.getByRole('slider')],
    ['Watch it play', app.button('Take over')],
  ]) {
    await app.act(action);
    await expect(control).toBeVisible();
    await expectFit(app, action);
    await app.button('Back').tap();
    await expect(app.result).toBeVisible();
  }
});

test('training fits, with a miss', SWEEP, async ({ app }) => {
  await app.open('pegs', 'xxoxoxo');
  await tapCells(app, 'a1 c1 d1 b1');
  await app.open('train/pegs');
  await tapCells(app, 'd1 b1');
  await expect(app.result).toContainText('Missed');
  await expectFit(app, 'a miss');
  for (const game of ['samegame', 'fifteen']) {
    await app.open(`train/${game}`);
    await expectFit(app, `${game} puzzle`);
  }
});

test('a solved Fifteen fits', SWEEP, async ({ app }) => {
  for (const side of [3, 6]) {
    await app.open('fifteen', nearlySolved(side));
    await app.page.keyboard.press('ArrowLeft');
    await expectResultToFit(app, `fifteen ${side}`);
  }
});

test('two results side by side fit', SWEEP, async ({ app }) => {
  await addPlayer(app, 'Bartholomew');
  for (const game of ['pegs', 'blocks']) {
    await app.open(game);
    await playOut(app, game);
    await app.button('Challenge').tap();
    await app.sheet.getByRole('button', { name: /Player 1|Bartholomew/ }).tap();
    await expect(app.status).toContainText('To beat');
    await expectFit(app, `${game} challenge`);
    await playOut(app, game);
    await expectResultToFit(app, `${game} challenge`);
  }
});

test('Zen fits for the left hand, and without its buttons', SWEEP, async ({ app, page }) => {
  await app.goto('settings');
  await page.getByRole('radio', { name: /^Left/ }).check();
  await app.open('blocks');
  await app.pickMode('Zen');
  await expectFit(app, 'left hand');
  await app.setOption('On-screen buttons', false);
  await expectFit(app, 'no buttons');
  await app.setOption('On-screen buttons', true);
  await checkMode(app, 'blocks', 'left hand');
});
