import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { GAME_IDS, tapsForAMove } from '../support/moves';
import { gameOnShow, untilCaughtUp } from '../support/on-show';
import { serve } from '../support/server';
import { chromium, firefox, webkit } from './drivers';

const DAILY_DATE = '2026-01-15';
const LINKS = JSON.parse(readFileSync('tests/fixtures/format-1/links.json', 'utf8'));

function visitor(engine, url) {
  const until = (selector) =>
    expect
      .poll(() => engine.evaluate((wanted) => !!document.querySelector(wanted), selector), {
        message: selector,
        timeout: 30_000,
      })
      .toBe(true);
  const showing = (selector) => until(`body:not(:has([aria-busy=true])) ${selector}`);
  const tap = async (selector) => {
    await until(selector);
    // A tap too soon after the screen has changed under the last one is ignored, by design.
    await until('.tap-shield[hidden]');
    await engine.tap(selector);
  };
  const open = async (route, selector = ':is([role=grid], [role=img][aria-label^=Board])') => {
    await engine.goto(`${url}#/`);
    await showing('.home');
    await engine.goto(`${url}#/${route}`);
    await showing(selector);
  };
  const seen = async () => {
    await engine.evaluate(untilCaughtUp);
    return engine.evaluate(gameOnShow);
  };
  return { until, tap, open, seen };
}

async function makeAMove(engine, { until, tap }, game) {
  if (game === 'fifteen') await tap('[role=grid] button[aria-label*=", gap"]');
  for (const selector of await engine.evaluate(tapsForAMove, game)) await tap(selector);
  if (game === 'blocks' || game === 'jewels') {
    // Jewels enables Pause a paint after the first move, and only Playwright's tap would wait for that by itself.
    await tap('.bar button:first-child[aria-disabled=false]');
    await until('.gate');
  }
  await until('html[data-saved=true]');
}

async function playAndResume(engine, app) {
  const left = {};
  for (const game of GAME_IDS) {
    await app.open(game);
    const dealt = await app.seen();
    await makeAMove(engine, app, game);
    left[game] = await app.seen();
    expect(left[game], `a move in ${game}`).not.toEqual(dealt);
  }
  await engine.restart();
  for (const game of GAME_IDS) {
    await app.open(game);
    expect(await app.seen(), `${game} resumed`).toEqual(left[game]);
  }
}

/** Each game's daily with its target, and the end of a recorded play. */
async function dailiesAndReplays(engine, app) {
  const seen = {};
  for (const game of GAME_IDS) {
    await app.open(`daily/${game}?date=${DAILY_DATE}`);
    seen[`${game} daily`] = [
      await app.seen(),
      await engine.evaluate(() => document.querySelector('[role=status]').textContent),
    ];
    await app.open(`shared/${LINKS.find((link) => link.game === game).code}`, '.shared-result');
    await app.tap('.page-actions button');
    await app.until('input[type=range]');
    await engine.evaluate(() => {
      const slider = document.querySelector('input[type=range]');
      slider.value = slider.max;
      slider.dispatchEvent(new Event('input'));
    });
    await app.until('.bar button:nth-child(3)[aria-disabled=true]');
    seen[`${game} replay`] = await app.seen();
  }
  return seen;
}

test.describe.configure({ mode: 'serial', timeout: 300_000 });

let inChromium;

for (const [name, launch] of Object.entries({ chromium, firefox, webkit })) {
  test(`${name} plays and resumes every game, and agrees on dailies and replays`, async () => {
    const site = await serve();
    const engine = await launch();
    try {
      const app = visitor(engine, site.url);
      await playAndResume(engine, app);
      // Dates follow the locale, and an engine's own may be American English or none.
      const seen = JSON.parse(
        JSON.stringify(await dailiesAndReplays(engine, app)).replaceAll('Jan 15, 2026', '15 Jan 2026'),
      );
      for (const game of GAME_IDS) expect(seen[`${game} daily`][1]).toContain('Ticket for 15 Jan 2026');
      if (name === 'chromium') inChromium = seen;
      else expect(seen).toEqual(inChromium);
    } finally {
      await Promise.all([engine.close(), site.stop()]);
    }
  });
}
