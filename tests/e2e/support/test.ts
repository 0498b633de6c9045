import { test as base } from '@playwright/test';
import { App } from './app';
import { expect } from './expect';
import { replaceWebRtc } from './no-webrtc';
import { serve } from './server';

export { expect };

/** Leaves a test of one feature's finer points to `npm run test:details`, which CI runs too. */
export const DETAIL = { tag: '@detail' };

/** Leaves a test to `npm run bench -- sweeps`. */
export const SWEEP = { tag: '@sweep' };

/** For a test repeated over many cases, of which `npm test` runs only some. */
export const sweepUnless = (isKept) => (isKept ? {} : SWEEP);

/** `app` is the production build on a phone. An uncaught error, a policy violation or a missing file fails the test. */
export const test = base.extend({
  site: [
    async ({ browser: _browser }, provide) => {
      const site = await serve();
      await provide(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, site }, provide) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on('response', (response) => response.status() === 404 && faults.push(`Not found: ${response.url()}`));
    await page.addInitScript(replaceWebRtc);
    await provide(await App.on(page, site.url));
    expect(faults).toEqual([]);
  },
});
