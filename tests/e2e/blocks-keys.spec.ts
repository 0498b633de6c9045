import { LAYOUTS, placeOfLetter } from '../support/layouts';
import { DETAIL, expect, test } from './support/test';

const CTRL = 2;
const SHIFT = 8;

/** Presses the key at a place, with the `key` and `code` that the layout gives it. */
async function press(app, layout, code, modifiers = 0) {
  const typed = LAYOUTS[layout][code] ?? code;
  const key = modifiers & SHIFT ? typed.toUpperCase() : typed;
  for (const type of ['keyDown', 'keyUp'])
    await app.hand.session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
}

/** Runs in the page: the Keyboard Map API as documented, or a browser without it. */
function pretendLayout(layout) {
  const keyboard = layout && { getLayoutMap: async () => new Map(Object.entries(layout)) };
  Object.defineProperty(navigator, 'keyboard', { value: keyboard });
}

/** Runs in the page: puts a map of keys straight into the player's record. */
function storeKeys(keys) {
  return new Promise((done) => {
    indexedDB.open('window-seat').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('players', 'readwrite');
      transaction.objectStore('players').openCursor().onsuccess = ({ target: { result: cursor } }) =>
        cursor.update({ ...cursor.value, settings: { ...cursor.value.settings, 'blocks.keys': keys } });
      transaction.oncomplete = done;
    };
  });
}

async function openZen(app) {
  await app.open('blocks');
  await app.pickMode('Zen');
}

async function openKeys(app) {
  await app.act('Options');
  await app.unfold();
}

const shows = (app, pattern) => expect(app.board).toHaveAccessibleName(pattern);

for (const layout of ['Russian', 'Hindi', 'AZERTY', 'QWERTZ']) {
  const tag = layout === 'Russian' ? {} : DETAIL;
  test(`in the ${layout} layout, moves go by place and shortcuts by letter`, tag, async ({ app }) => {
    const type = (letter, modifiers?) => press(app, layout, placeOfLetter(layout, letter), modifiers);
    const placed = (count) => expect(app.readout('Pieces')).toHaveText(String(count));
    await openZen(app);
    await type('p');
    await press(app, layout, 'KeyV');
    await placed(1);
    for (const [letter, modifiers, count] of [
      ['z', CTRL, 0],
      ['y', CTRL, 1],
      ['u', 0, 0],
      ['r', 0, 1],
      ['z', CTRL, 0],
      ['z', CTRL | SHIFT, 1],
    ]) {
      await type(letter, modifiers);
      await placed(count);
    }
    while (!/^Board\. [JL],/.test(await app.board.getAttribute('aria-label'))) await press(app, layout, 'KeyV');
    for (const [code, name] of [
      ['KeyZ', /^Board\. ., hook left/],
      ['KeyA', /^Board\. ., hook right/],
      ['KeyX', /^Board\. ., hook down/],
      ['KeyC', /Holding/],
    ]) {
      await press(app, layout, code);
      await shows(app, name);
    }
    await type('h');
    await expect(app.page.locator('[data-hint]')).toBeVisible();

    await app.open('fifteen', '1 2 3/4 5 6/0 7 8');
    await press(app, layout, 'ArrowLeft');
    await expect(app.readout('Moves')).toHaveText('1');
    await type('z', CTRL);
    await expect(app.readout('Moves')).toHaveText('0');
    await type('r');
    await expect(app.readout('Moves')).toHaveText('1');
  });
}

test('Options and Help show what is printed on the keys that the player has', DETAIL, async ({ app, page }) => {
  await page.addInitScript(pretendLayout, LAYOUTS.AZERTY);
  await openZen(app);
  await openKeys(app);
  await expect(app.button('Rotate back W')).toBeVisible();
  await app.sheet.getByRole('radio', { name: 'WASD' }).check();
  await app.button('Hold C').tap();
  await press(app, 'AZERTY', 'KeyH');
  await app.closeSheet();
  await app.act('Help');
  await expect(app.sheet).toContainText('Q moves left, D right and S down. Z or K rotates, A or J rotates back');
  await expect(app.sheet).toContainText('and H holds');
  await expect(app.sheet).toContainText('With your keys, H plays the game instead.');
});

test('where the browser cannot tell the layout, a key is labelled by what it typed', DETAIL, async ({ app, page }) => {
  await page.addInitScript(pretendLayout, undefined);
  await openZen(app);
  await press(app, 'AZERTY', 'KeyZ');
  await openKeys(app);
  await expect(app.button('Rotate back W')).toBeVisible();
  await app.button('Hold C').tap();
  await press(app, 'AZERTY', 'KeyQ');
  await app.closeSheet();
  await app.saved();
  await page.reload();
  await openKeys(app);
  await expect(app.button('Hold A')).toBeVisible();
});

test('keys that were stored by what they type go on working', async ({ app, page }) => {
  await page.addInitScript(pretendLayout, LAYOUTS.QWERTY);
  await openZen(app);
  await app.saved();
  await page.evaluate(storeKeys, 'ArrowLeft\nArrowRight\nArrowDown\nz\nArrowUp\tx\nv\na\nс');
  await page.reload();
  await app.button('Start').tap();
  await press(app, 'QWERTZ', 'KeyY');
  await expect(app.readout('Pieces')).toHaveText('1');
  await press(app, 'QWERTZ', 'KeyZ');
  await press(app, 'Russian', 'KeyC');
  await shows(app, /Holding/);
  await expect(app.readout('Pieces')).toHaveText('1');
  await app.saved();
  await page.evaluate(storeKeys, 'a\nd\ns\n \tv\nw\tk\nq\tj\ne\tl\nc');
  await page.reload();
  await openKeys(app);
  await expect(app.sheet.getByRole('radio', { name: 'WASD' })).toBeChecked();
});

test('a pad held while another finger taps Start, and a key held through the countdown, act', async ({ app, page }) => {
  await page.clock.install();
  await app.open('blocks');
  await app.hand.press(app.button('Left'));
  await app.hand.press(app.button('Start'), 1);
  await app.hand.lift(1);
  await shows(app, /in columns 1 to/);
  await app.hand.lift();
  await page.keyboard.press('p');
  await expect(app.button('Resume')).toBeVisible();
  await app.pauseClockAt(await page.evaluate(() => Date.now() + 60_000));
  await page.keyboard.press('p');
  await page.keyboard.down('ArrowRight');
  await expect(page.getByRole('timer')).toBeVisible();
  await page.clock.runFor(3000);
  await shows(app, /in columns \d to 10/);
});
