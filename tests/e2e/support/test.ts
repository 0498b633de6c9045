import { test as base, expect } from '@playwright/test';
import { App } from './app';
import { serve } from './server';

export { expect };

/** `app` is the production build on a phone. Any uncaught error or policy violation in the page fails the test. */
export const test = base.extend({
  site: [
    async ({ browser: _browser }, use) => {
      const site = await serve();
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    await use(await App.on(page, site.url));
    expect(faults).toEqual([]);
  },
});
