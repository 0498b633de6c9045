import { DETAIL, expect, test } from './support/test';

const shows = (app, pattern) => expect(app.board).toHaveAccessibleName(pattern);

/** Nothing falls, so a slow machine changes nothing. */
async function beginZen(app) {
  await app.open('blocks');
  await app.pickMode('Zen');
}

async function openAdvanced(app) {
  await app.act('Options');
  await app.sheet.getByText('Advanced').tap();
}

const select = (app, name, label) => app.sheet.getByRole('combobox', { name }).selectOption({ label });

test('handling: remapped keys and an instant repeat outlast a reload', DETAIL, async ({ app }) => {
  const { keyboard } = app.page;
  const action = (name) => app.sheet.getByRole('button', { name });
  await beginZen(app);
  await openAdvanced(app);
  await select(app, 'Repeat rate', 'Instant');
  await select(app, 'Lowering speed', 'Instant');
  await app.sheet.getByRole('radio', { name: 'WASD' }).check();
  await action('Hold C').tap();
  await keyboard.press('Control');
  await expect(app.sheet).toContainText('That key cannot be used.');
  await keyboard.press('Escape');
  await action('Hold C').tap();
  await keyboard.press('d');
  await expect(app.sheet).toContainText('Hold is now D, and Right is C.');
  await action('Left A').tap();
  await keyboard.press('Space');
  await expect(action('Left Space')).toBeVisible();
  await app.closeSheet();
  await app.saved();
  await app.page.reload();
  await app.button('Start').tap();
  await keyboard.down('Space');
  await shows(app, /in columns 1 to/);
  await keyboard.up('Space');
  await keyboard.down('s');
  await shows(app, /at row 1\b/);
  await keyboard.up('s');
  await keyboard.press('d');
  await shows(app, /Holding/);
});

test('handling: two-thumb buttons, five previews and colours fit a small phone', DETAIL, async ({ app }) => {
  const { page } = app;
  const tiles = page.locator('.blocks-next path[fill]');
  await beginZen(app);
  await openAdvanced(app);
  await app.sheet.getByRole('radio', { name: 'Cross' }).check();
  await select(app, 'Previews', '5');
  await select(app, 'Colours', 'One colour');
  await app.closeSheet();
  await expect(tiles).toHaveCount(5);
  expect(new Set(await tiles.evaluateAll((all) => all.map((tile) => tile.getAttribute('fill')))).size).toBe(1);
  await app.button('Start').tap();
  while (!/^Board\. [JL],/.test(await app.board.getAttribute('aria-label'))) await app.button('Drop').tap();
  await app.button('Half turn').tap();
  await shows(app, /hook down/);
  await app.button('Rotate back').tap();
  await shows(app, /hook right/);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const pad of await page.locator('.pads button').all()) {
      await expect(pad).toBeInViewport({ ratio: 1 });
      const box = await pad.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
  }
});

/** Runs in the page. Browsers cannot be given a gamepad, so this stands in for the device. */
function addGamepad() {
  const device = { isConnected: false, polls: 0, buttons: [], axes: [0, 0] };
  const getGamepads = () => {
    device.polls++;
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: device.buttons.includes(index) }));
    return [device.isConnected ? { buttons, axes: device.axes } : null];
  };
  Object.assign(navigator, { getGamepads });
  Object.assign(window, {
    /** Answers with how often it was read over the next three frames. */
    async setGamepad(change) {
      Object.assign(device, change, { polls: 0 });
      if (change.isConnected) dispatchEvent(new Event('gamepadconnected'));
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return device.polls;
    },
  });
}

test('handling: a gamepad starts, plays and pauses, and is read only while connected', DETAIL, async ({ app }) => {
  const { page } = app;
  const SHOULDER = 4;
  const START = 9;
  const UP = 12;
  const set = (change) => page.evaluate((values) => Reflect.get(window, 'setGamepad')(values), change);
  async function press(button) {
    await set({ buttons: [button] });
    await set({ buttons: [] });
  }
  await page.addInitScript(addGamepad);
  await beginZen(app);
  await expect.poll(() => set({})).toBe(0);
  await set({ isConnected: true });
  await expect.poll(() => set({})).toBeGreaterThan(1);
  await press(START);
  await set({ axes: [-1, 0] });
  await shows(app, /in columns 1 to/);
  await set({ axes: [0, 0] });
  await press(UP);
  await expect(app.readout('Pieces')).toHaveText('1');
  await press(START);
  await expect(app.button('Resume')).toBeVisible();
  await app.button('More').tap();
  await expect(app.sheet).toBeVisible();
  await press(START);
  await app.closeSheet();
  await expect(app.button('Resume')).toBeVisible();
  await press(START);
  await press(SHOULDER);
  await shows(app, /Holding/);
  await set({ isConnected: false });
  expect(await set({})).toBe(0);
  expect(await set({ isConnected: true })).toBeGreaterThan(1);
});
