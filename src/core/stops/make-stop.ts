// The one loop that makes stops. Each game's maker supplies the boards.

import { type Search, within } from '../contract/coach';
import type { Stop } from '../contract/journey';
import type { Setup } from '../contract/rules';
import { type Draft, type Slot, type StopMaker, STYLES } from '../contract/stop-maker';
import { hashText, type Random } from '../random';
import { fail } from '../result';
import { easeAt } from './levels';

/** Where no board suits a level, as when all the smallest have been used, the next round tries nearer the middle. */
const ROUNDS = 8;
const MIDDLE = 0.45;
/** While no draft passes within this much of what is wanted, up to this many times as many are compared. */
const NEAR = 0.12;
const FUSSIEST = 3;

/** The share of tries that pass, over all the simulated players. */
function* easeOf<Board extends Draft>(maker: StopMaker<Board>, draft: Board, random: Random): Search<number> {
  let passes = 0;
  for (let round = 0; round < maker.tries; round++) {
    for (const style of STYLES) passes += Number(maker.passes(draft, style, random));
    yield round / maker.tries;
  }
  return passes / (maker.tries * STYLES.length);
}

/** Drafts that are no twins of the others, with the nearest to the slot's level first. */
function* rankedDrafts<Board extends Draft>(
  maker: StopMaker<Board>,
  slot: Slot,
  isTwin: (draft: Board) => boolean,
  random: Random,
): Search<Board[]> {
  const rated: { draft: Board; miss: number }[] = [];
  // Where drafts are rare, a second one is worth less of a wait than the first.
  const hasDrawn = (draws: number): boolean => draws >= maker.mostDraws / (rated.length > 0 ? 3 : 1);
  const most = maker.compared * FUSSIEST;
  const hasEnough = (): boolean => rated.length >= (rated.some(({ miss }) => miss < NEAR) ? maker.compared : most);
  for (let draws = 0; !hasDrawn(draws) && !hasEnough(); draws++) {
    const done = rated.length / most;
    yield done;
    const draft = yield* within(done, done, maker.draw(slot, random));
    if (!draft || isTwin(draft)) continue;
    const ease = yield* within(done, done + 1 / most, easeOf(maker, draft, random));
    rated.push({ draft, miss: Math.abs(ease - easeAt(slot.level)) });
  }
  return rated.sort((a, b) => a.miss - b.miss).map(({ draft }) => draft);
}

export function* makeStop<Board extends Draft>(
  maker: StopMaker<Board>,
  wanted: Slot,
  others: readonly Setup[],
  random: Random,
): Search<Stop> {
  const tests = others.map((other) => maker.twinOf(other));
  const isTwin = (draft: Board): boolean => tests.some((test) => test(draft));
  for (let round = 0; round < ROUNDS; round++) {
    const slot = { ...wanted, level: wanted.level + (MIDDLE - wanted.level) * Math.min(1, round / (ROUNDS / 2)) };
    for (const draft of yield* within(0, 0.8, rankedDrafts(maker, slot, isTwin, random))) {
      const stop = yield* within(0.8, 1, maker.complete(draft, slot));
      if (stop) return { id: hashText(stop.setup).toString(36), ...stop };
    }
  }
  return fail('noStopMade');
}
