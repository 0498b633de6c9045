import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { App } from './app';
import { launchOptions, PHONE, shellOptions } from './browser';

export const newProfile = () => mkdtempSync(join(tmpdir(), 'window-seat-'));

/** The whole browser on a profile that outlives it, with service workers on. */
export async function launchOn(profile, url, options = {}) {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    ...PHONE,
    serviceWorkers: 'allow',
    ...options,
  });
  return { context, app: await App.on(context.pages()[0], url) };
}

/** The same in the headless shell, which starts sooner. */
export const launchShellOn = (profile, url, options = {}) => launchOn(profile, url, { ...shellOptions, ...options });

export async function readyOffline(app) {
  await app.goto('');
  await expect(app.page.getByText('Ready offline')).toBeVisible({ timeout: 30_000 });
}

/** A phone at Home. One that is to go offline fills its cache first, which takes several seconds. */
export async function launchAtHome(profile, url, isOffline) {
  const phone = await launchShellOn(profile, url, { serviceWorkers: isOffline ? 'allow' : 'block' });
  await (isOffline ? readyOffline(phone.app) : phone.app.goto(''));
  return phone;
}

/** A browser in a process group of its own, so that `kill` ends it and nothing else. */
export async function launchKillable(profile, url, { executablePath, args } = launchOptions) {
  const flags = ['--headless', '--no-first-run', '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const child = spawn(executablePath, [...args, ...flags, ...asRoot, 'about:blank'], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const endpoint = await new Promise((found, failed) => {
    child.stderr.on('data', (text) => String(text).includes('ws://') && found(/ws:\/\/\S+/.exec(text)[0]));
    void exited.then(() => failed(new Error('The browser did not start.')));
  });
  const browser = await chromium.connectOverCDP(endpoint);
  const kill = async () => {
    process.kill(-Number(child.pid), 'SIGKILL');
    await exited;
  };
  return { app: await App.on(await browser.contexts()[0].newPage(), url), kill };
}
