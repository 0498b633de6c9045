import { expect as base } from '@playwright/test';

const intervals = [20, 40, 60, 100];

const poll = (read, options) =>
  base.poll(read, { intervals, ...(typeof options === 'string' ? { message: options } : options) });

/** Playwright's, but `poll` keeps looking often, where its own soon sleeps for a second at a time. */
export const expect = new Proxy(base, { get: (target, name) => (name === 'poll' ? poll : target[name]) });
