import { findBrowser } from '../../../scripts/find-browser.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const launchOptions = {
  executablePath: findBrowser('chromium'),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
