import { findBrowser } from '../../../scripts/find-browser.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The whole of Chromium, which the benchmarks measure. */
export const launchOptions = {
  executablePath: findBrowser('chromium'),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
};

/** The same engine with no browser around it: it cannot install an app or film. */
export const shellOptions = { ...launchOptions, executablePath: findBrowser('shell') ?? launchOptions.executablePath };
