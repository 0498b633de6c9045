import { rmSync } from 'node:fs';
import { launchOn, newProfile } from '../e2e/support/profile';
import { serve } from '../e2e/support/server';

export const BOARD = '[role=grid], [role=img][aria-label^=Board]';

export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];

export const median = (values) => percentile(values, 0.5);

export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

export const slowDown = (app, rate) => app.hand.session.send('Emulation.setCPUThrottlingRate', { rate });

/** Runs a measurement on a phone with a fresh profile. */
export async function onAPhone(measure, options = {}, folder = 'dist') {
  const site = await serve(folder);
  const profile = newProfile();
  const { app, context } = await launchOn(profile, site.url, options);
  try {
    return await measure(app, site);
  } finally {
    await Promise.all([context.close(), site.stop()]);
    rmSync(profile, { recursive: true, force: true });
  }
}

/** As on a real phone. At a ratio of 1, a canvas has a ninth of the pixels. */
export const SHARP = { deviceScaleFactor: 3 };

/** This build and, if `BASELINE` names another build's folder, that one too. */
export const BUILDS = ['dist', process.env.BASELINE].filter(Boolean);

/** Gives a measurement one phone for each build, as a list of `{ app, site }`. */
export function onEachBuild(measure, phones = []) {
  if (phones.length === BUILDS.length) return measure(phones);
  return onAPhone((app, site) => onEachBuild(measure, [...phones, { app, site }]), SHARP, BUILDS[phones.length]);
}

/** Switches on all the sound that the build has. */
export async function turnSoundOn(app) {
  await app.goto('settings');
  const switches = app.page.getByRole('switch', { name: /^(Sound|Music)$/ });
  await switches.first().waitFor();
  for (const each of await switches.all()) await each.check();
  await app.saved();
}

/** Each phone's samples. The phones take turns, so that the machine's load falls on all alike. */
export async function inTurns(phones, rounds, sample) {
  const samples = phones.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { app, site }] of phones.entries()) samples[index].push(await sample(app, round, site));
  }
  return samples;
}

export const sayEach = ([ours, baseline], say) => (baseline ? `${say(ours)}; baseline ${say(baseline)}` : say(ours));

/** Runs in the page, from its start: notes when the frame that first holds a selector has been painted. */
function watchFor() {
  const selector = new URLSearchParams(location.search).get('until');
  if (!selector) return;
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.log(`shown ${performance.now()}`)));
  });
  observer.observe(document, { childList: true, subtree: true, attributes: true });
}

/** The median time from the start of a whole page load to a selector's being painted. */
export async function loadTime(app, route, selector, runs = 7) {
  if (!app.isWatched) app.isWatched = await app.page.addInitScript(watchFor).then(() => true);
  const times = [];
  for (let run = 0; run < runs; run++) {
    // Otherwise the time includes taking down the page before.
    await app.page.goto('about:blank');
    await app.page.waitForTimeout(200);
    // Asking the page would run the driver's own scripts in it while it is being timed.
    const shown = app.page.waitForEvent('console', (message) => message.text().startsWith('shown '));
    await app.page.goto(`${app.url}?until=${encodeURIComponent(selector)}#/${route}`);
    times.push(Number((await shown).text().slice(6)));
    await app.page.waitForTimeout(300);
  }
  return median(times);
}
