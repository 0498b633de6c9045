import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../../scripts/find-browser.js';
import { launchOn, newProfile } from '../support/profile';
import { serve } from '../support/server';

// Each driver gives: goto(url), evaluate(fn, argument), tap(selector), restart() and close().

/** For browsers whose profile outlives them: `restart` closes the browser and launches it again. */
async function relaunching(launch) {
  const profile = newProfile();
  let running = await launch(profile);
  return {
    goto: (url) => running.page.goto(url),
    evaluate: (act, given?) => running.page.evaluate(act, given),
    tap: (selector) => running.page.tap(selector),
    close: () => running.close(),
    async restart() {
      await running.close();
      running = await launch(profile);
    },
  };
}

export const chromium = () =>
  relaunching(async (profile) => {
    const { app, context } = await launchOn(profile, '');
    return { page: app.page, close: () => context.close() };
  });

const QUIET_FIREFOX = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'dom.push.connection.enabled': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'app.normandy.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'security.remote_settings.crlite_filters.enabled': false,
  'security.remote_settings.intermediates.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

export const firefox = (prefs = {}) =>
  relaunching(async (userDataDir) => {
    const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', TZ: 'Pacific/Honolulu' };
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findBrowser('firefox'),
      userDataDir,
      env,
      extraPrefsFirefox: { ...QUIET_FIREFOX, ...prefs },
    });
    const page = await browser.newPage();
    await page.setViewport({ width: 500, height: 800, hasTouch: true });
    return { page, close: () => browser.close() };
  });

function findMiniBrowser() {
  const roots = ['/usr/libexec', ...readdirSync('/usr/lib').map((folder) => `/usr/lib/${folder}`)];
  return roots
    .flatMap((root) => ['4.1', '4.0'].map((version) => `${root}/webkit2gtk-${version}/MiniBrowser`))
    .find(existsSync);
}

async function freePort() {
  const { port, stop } = await serve();
  await stop();
  return port;
}

/** WebKitGTK through plain WebDriver. Its automation profile ends with the browser, so `restart` only reloads. */
export async function webkit() {
  const screen = spawn(findBrowser('xvfb'), ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const env = { ...process.env, DISPLAY: `:${String(await once(screen.stdout, 'data')).trim()}`, TZ: 'Asia/Tokyo' };
  const port = await freePort();
  const driver = spawn(findBrowser('webkit'), ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, screen].forEach((child) => child.kill());
  process.once('exit', stop);
  const call = async (path, body?, method = body ? 'POST' : 'GET') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call('/status')).toPass({ timeout: 20_000 });
  const options = { binary: findMiniBrowser(), args: ['--automation'] };
  const { sessionId } = await call('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const send = (path, body?, method?) => call(`/session/${sessionId}${path}`, body, method);
  return {
    goto: (url) => send('/url', { url }),
    evaluate: (act, given?) =>
      send('/execute/sync', { script: `return (${act})(arguments[0])`, args: [given ?? null] }),
    async tap(selector) {
      const origin = await send('/element', { using: 'css selector', value: selector });
      const actions = [
        { type: 'pointerMove', origin, x: 0, y: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    restart: () => send('/refresh', {}),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}
