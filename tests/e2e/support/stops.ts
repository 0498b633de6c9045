import { readFileSync } from 'node:fs';
import { dumpDatabase } from './database';
import { expect } from './expect';
import { tapCells } from './moves';

/** Runs in the page: the places that the ghost finger presses, in order, each with where it lifts and whether it rests there first. */
export function ghostTouches() {
  const frames = document.querySelector('.ghost').getAnimations()[0]?.effect.getKeyframes() ?? [];
  const touches = [];
  frames.forEach(({ translate, scale }, index) => {
    const [x, y] = translate.split(' ').map(Number.parseFloat);
    if (Number(scale) > 1) return;
    if (Number(frames[index - 1].scale) > 1) touches.push({ from: { x, y } });
    else Object.assign(touches.at(-1), { to: { x, y }, rests: 'to' in touches.at(-1) });
  });
  return touches;
}

/** Does with a real finger what the ghost does, as someone who cannot read would. */
async function copyGhost(app) {
  await expect.poll(() => app.page.evaluate(ghostTouches).catch(() => [])).not.toEqual([]);
  for (const { from, to } of await app.page.evaluate(ghostTouches))
    await (to ? app.hand.drag(from, to) : app.hand.tap(from));
}

export const stopsOf = (game) => JSON.parse(readFileSync(`src/games/${game}/journey/stops.json`));

const PADS = { L: 'Left', R: 'Right', D: 'Down', C: 'Rotate', H: 'Hold', X: 'Drop' };
const TRAVEL = { L: [1, 0], R: [-1, 0], U: [0, 1], D: [0, -1] };

async function touchMove(app, game, move) {
  if (game === 'blocks') {
    for (let left = Number(move.slice(1) || 1); left > 0; left--) await app.hand.tap(app.button(PADS[move[0]]));
  } else if (game === 'fifteen') {
    const gap = (await app.labels()).find((label) => label.includes(', gap'));
    const [x, y] = TRAVEL[move[0]].map((step) => step * move.length);
    await tapCells(app, String.fromCharCode(gap.charCodeAt(0) + x) + (Number(gap[1]) + y));
  } else await tapCells(app, move.replace('-', ' '));
}

/** The record of the play that is on show. */
export async function playOnShow(app) {
  await app.settled();
  await app.saved();
  const id = await app.page.evaluate(() => history.state.play);
  return (await dumpDatabase(app.page)).stores.plays.find(([key]) => key === id)[1];
}

/** Plays by touch the line of the stop on show, shipped or made. At the first stops, it begins by copying the finger. */
export async function winStop(app) {
  const { page } = app;
  const { game, occasion } = await playOnShow(app);
  const { number, made } = occasion;
  for (const [index, turn] of (made ?? stopsOf(game)[number - 1]).line.entries()) {
    const before = await app.onShow();
    if (index === 0 && number <= 3) await copyGhost(app);
    else for (const move of turn.split(' ')) await touchMove(app, game, move);
    await expect.poll(() => app.onShow()).not.toEqual(before);
    await app.saved();
    // A cascade is over when the board has stood still for longer than a wave.
    let seen;
    while (game === 'jewels' && seen !== String(await app.labels())) {
      seen = String(await app.labels());
      await page.waitForTimeout(900);
    }
  }
  await expect(app.result).toBeVisible({ timeout: 30_000 });
}
