import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export const BROWSERS = {
  chromium: {
    variable: 'CHROMIUM_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    packages: ['chromium'],
  },
  // Starts a page in half the time of the whole browser, which stands in wherever it is missing.
  shell: {
    variable: 'CHROMIUM_PATH',
    commands: ['chromium-headless-shell'],
    packages: ['chromium-headless-shell'],
    fallback: 'chromium',
  },
  firefox: { variable: 'FIREFOX_PATH', commands: ['firefox-esr', 'firefox'], packages: ['firefox-esr'] },
  webkit: { variable: 'WEBKIT_DRIVER_PATH', commands: ['WebKitWebDriver'], packages: ['webkit2gtk-driver'] },
  iproute: { variable: 'IP_PATH', commands: ['ip'], packages: ['iproute2'] },
  xvfb: { variable: 'XVFB_PATH', commands: ['Xvfb'], packages: ['xvfb'] },
};

export const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);

/** The browser named in the environment, else one on PATH, else Playwright's own Chromium. */
export function findBrowser(name) {
  const { variable, commands } = BROWSERS[name];
  const named =
    process.env[variable] || (variable === 'CHROMIUM_PATH' && (process.env.CHROME_BIN || process.env.CHROME_PATH));
  if (named) {
    const path = existsSync(named) ? named : onPath(named);
    if (!path) throw new Error(`The environment names ${named} as the ${name} to test with, but it is not there.`);
    return path;
  }
  const own = name === 'chromium' ? [chromium.executablePath()].find(existsSync) : undefined;
  return commands.map(onPath).find(Boolean) ?? own;
}
