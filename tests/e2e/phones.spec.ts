import { readdirSync, readFileSync } from 'node:fs';
import { WorkerClient } from '../../src/platform/device/worker-client';
import { fakeClock } from '../support/clock';
import { GAME_IDS, makeAMove } from './support/moves';
import { launchShellOn, newProfile, readyOffline } from './support/profile';
import { serve } from './support/server';
import { DETAIL, expect, SWEEP, test } from './support/test';

const built = (path) => readFileSync(`dist/${path}`, 'utf8');
const assets = (ending) => readdirSync('dist/assets').filter((file) => file.endsWith(ending));

test.describe('the oldest browsers', () => {
  const tooOld = (page) => page.getByRole('alert').filter({ hasText: 'needs iOS 16, Chrome 110' });

  test('the build has no syntax that came after iOS 16.0', () => {
    for (const file of assets('.css'))
      expect(built(`assets/${file}`), file).not.toMatch(/@media[^{]*[<>]|&|color-mix\(|light-dark\(|@property/);
    for (const file of ['sw.js', ...assets('.js').map((name) => `assets/${name}`)])
      expect(built(file), file).not.toMatch(/\(\?<[=!]|\bstatic ?\{/);
  });

  test('every game plays without what came later', DETAIL, async ({ app, page }) => {
    await app.allowMotion();
    await page.addInitScript(() => {
      for (const [owner, names] of [
        [window, 'OffscreenCanvas CompressionStream DecompressionStream requestIdleCallback Iterator scheduler'],
        [Navigator.prototype, 'userActivation wakeLock vibrate'],
        [StorageManager.prototype, 'estimate'],
        [Element.prototype, 'moveBefore checkVisibility'],
        [Object.getPrototypeOf(Object.getPrototypeOf([].keys())), 'map filter find some every reduce toArray forEach'],
        [Set.prototype, 'union intersection difference'],
        [Object, 'groupBy'],
        [Map, 'groupBy'],
        [Array, 'fromAsync'],
        [Promise, 'withResolvers try'],
        [AbortSignal, 'any'],
        [URL, 'canParse parse'],
      ])
        for (const name of names.split(' ')) delete owner[name];
    });
    for (const game of GAME_IDS) {
      await app.open(game);
      await makeAMove(app, game);
    }
    await expect(tooOld(page)).toHaveCount(0);
  });

  for (const [browser, pretend] of Object.entries({
    'Chrome 109': () => delete Array.prototype.toSorted,
    'a browser without container units': () => (CSS.supports = (condition) => !condition.includes('cqw')),
  })) {
    test(`${browser} gets a message and nothing else`, async ({ page, site }) => {
      await page.addInitScript(pretend);
      await page.goto(`${site.url}#/pegs`);
      await expect(tooOld(page)).toBeVisible();
      await expect(page.locator('#app')).toBeHidden();
    });
  }

  test('so does one that cannot parse the app', async ({ page, site }) => {
    await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'a ?!? b' }));
    await page.goto(site.url);
    await expect(tooOld(page)).toBeVisible();
  });
});

test('a stale page is never cached, by a new service worker or by a refill', SWEEP, async () => {
  const site = await serve();
  const { app, context } = await launchShellOn(newProfile(), site.url);
  const { page } = app;
  const stalePage = built('index.html').replace(/assets\/[\w-]+\.js/, 'assets/index-00000000.js');
  const nextWorker = built('sw.js').replace(/"[\da-f]{32}"/g, '"next"');
  const host = (files) =>
    (site.intercept = ({ url }, response) => {
      const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
      return url in files && response.setHeader('Content-Type', type).end(files[url]);
    });
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener('statechange', changed));
      return installing.state;
    });
  await readyOffline(app);

  host({ '/index.html': stalePage });
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(page.getByText('Ready offline')).toBeHidden();
  host({});
  await page.reload();
  await readyOffline(app);

  host({ '/sw.js': nextWorker, '/index.html': stalePage });
  expect(await update()).toBe('redundant');
  // Some hosts add to every page, which must not stop an update.
  host({ '/sw.js': nextWorker, '/index.html': `${built('index.html')}<!-- added by the host -->` });
  expect(await update()).toBe('installed');
  await Promise.all([context.close(), site.stop()]);
});

test('the manifest keeps its identity, and its shortcuts and screenshots are real', async ({ app, page }) => {
  const { id, start_url, scope, shortcuts, screenshots } = JSON.parse(built('manifest.webmanifest'));
  expect([id, start_url, scope]).toEqual([undefined, './', './']);
  for (const { name, url } of shortcuts) {
    await page.goto(new URL(url, app.url).href);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
  }
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of screenshots) {
    const size = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
    expect(readFileSync(`dist/${src}`).length).toBeLessThan(50_000);
    expect(built('sw.js')).not.toContain(src);
  }
});

/** Runs in the page. Audio as on iOS: only a tap starts it, and after the background a context is frozen for good. */
function pretendIosAudio() {
  const contexts = [];
  let isTap = false;
  let hasMoved = false;
  window.notesHeard = 0;
  addEventListener('touchstart', () => (hasMoved = false), true);
  addEventListener('touchmove', () => (hasMoved = true), true);
  for (const type of ['touchend', 'click']) {
    const mark = () => {
      isTap = !hasMoved;
      setTimeout(() => (isTap = false));
    };
    addEventListener(type, mark, true);
  }
  window.AudioContext = class extends EventTarget {
    state = 'suspended';
    sampleRate = 48_000;
    constructor() {
      super();
      window.contextsMade = contexts.push(this);
    }
    get currentTime() {
      return this.state === 'running' && !this.isFrozen ? performance.now() / 1000 : 0;
    }
    resume() {
      if (!isTap && !this.isFrozen) return new Promise(() => {});
      this.state = 'running';
      return Promise.resolve();
    }
    async suspend() {
      this.state = 'suspended';
    }
    async close() {
      this.state = 'closed';
    }
  };
  const chain = new Proxy(() => chain, { get: () => chain });
  for (const node of ['GainNode', 'BiquadFilterNode', 'ConvolverNode', 'DynamicsCompressorNode']) {
    window[node] = function () {
      return chain;
    };
  }
  window.AudioBufferSourceNode = function (context) {
    return { connect: () => chain, start: () => context.currentTime > 0 && window.notesHeard++ };
  };
  window.visitBackground = () => {
    for (const context of contexts) context.isFrozen = true;
    for (const value of [true, false]) {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
  };
  window.openContexts = () => contexts.filter(({ state }) => state !== 'closed').length;
}

test('swipes are heard on iOS after any tap, and again after the background', DETAIL, async ({ app, page }) => {
  const swipeIsHeard = async (from, to) => {
    await page.evaluate(() => (window.notesHeard = 0));
    await app.hand.drag(app.cell(from), app.cell(to));
    await expect.poll(() => page.evaluate(() => window.notesHeard)).toBeGreaterThan(0);
  };
  await page.addInitScript(pretendIosAudio);
  await app.open('fifteen', '1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12');
  await app.hand.tap(app.cell('a3'));
  expect(await page.evaluate(() => window.contextsMade), 'with sound off').toBeUndefined();
  await app.setOption('Sound', true);
  await swipeIsHeard('b3', 'a3');

  await page.evaluate(() => window.visitBackground());
  await expect.poll(() => page.evaluate(() => window.openContexts())).toBe(0);
  await app.hand.tap(app.cell('b3'));
  await swipeIsHeard('c3', 'b3');
});

test('the watchdog ignores time spent suspended, and still notices a dead worker', async () => {
  const clock = fakeClock();
  const worker = { postMessage() {}, terminate() {} };
  const client = new WorkerClient(() => worker, clock);
  const answer = client.ask('fifteen', 'par', []);
  clock.pass(5000);
  clock.stall(3_600_000);
  clock.pass(5000);
  worker.onmessage({ data: { id: 1, answer: 'late' } });
  expect(await answer).toBe('late');
  const unanswered = client.ask('fifteen', 'par', []);
  clock.pass(20_000);
  await expect(unanswered).rejects.toThrow('workerSilent');
  expect(clock.pending()).toBe(0);
});
