import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { launchOptions } from '../support/browser';
import { fakeCamera, film } from '../support/camera';
import { launchOn, newProfile, readyOffline } from '../support/profile';

const PORT = 4173;

/** A phone in its own namespace, which has installed the app from a server that has since been stopped. */
export async function installOn({ enter }, name) {
  const profile = newProfile();
  const { camera, flags } = fakeCamera(profile);
  const pidFile = join(profile, 'pid');
  const executablePath = join(profile, 'chromium.sh');
  const script = `#!/bin/sh\necho $$ > '${pidFile}'\nexec ${enter} '${launchOptions.executablePath}' "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  const options = { executablePath, args: [...launchOptions.args, ...flags], reducedMotion: 'reduce' };
  const launch = () => launchOn(profile, `http://127.0.0.1:${PORT}/`, options);
  const server = spawn('sh', ['-c', `exec ${enter} '${process.execPath}' scripts/serve.js --port ${PORT}`]);
  await once(server.stdout, 'data');
  const phone = {
    ...(await launch()),
    name,
    camera,
    /** Playwright starts a browser in a process group of its own. */
    async killAndRestart() {
      const closed = once(phone.context, 'close');
      spawn('sh', ['-c', `kill -KILL -$(cat '${pidFile}')`]);
      await closed;
      Object.assign(phone, await launch());
    },
  };
  await readyOffline(phone.app);
  server.kill();
  await once(server, 'exit');
  await phone.app.goto('players');
  await phone.app.page.getByRole('button', { name: /^Rename/ }).tap();
  await phone.app.page.getByLabel('New name').fill(name);
  await phone.app.button('Save').tap();
  await expect(phone.app.sheet).toHaveCount(0);
  return phone;
}

/** Each scans the other's code with its camera. The inviter is showing one already. */
export async function scanEachOther(inviter, guest) {
  await film(inviter.app, guest.camera);
  await guest.app.goto('together');
  await guest.app.button('Scan').tap();
  await guest.app.page.getByText('Now let the other phone scan this').waitFor();
  await film(guest.app, inviter.camera);
  await inviter.app.button('Scan').tap();
}

export const linkOn = ({ app }) => app.page.getByRole('textbox', { name: 'Link' }).inputValue();

/** Runs in the page: every round that this phone has stored. */
async function readRounds() {
  const done = (request) => new Promise((read) => request.addEventListener('success', () => read(request.result)));
  const database = await done(indexedDB.open('window-seat'));
  const plays = await done(database.transaction('plays').objectStore('plays').getAll());
  database.close();
  return plays
    .filter(({ occasion }) => occasion.link)
    .map(({ game, occasion: { link, before }, outcome, score, moves, length }) => ({
      number: link.number,
      ...{ game, before, outcome, score, moves, length },
    }))
    .sort((a, b) => a.number - b.number);
}

export const roundsOn = (page) => page.evaluate(readRounds);
