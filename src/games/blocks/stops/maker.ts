import type { Setup } from '../../../core/contract/rules';
import type { Draft, StopMaker } from '../../../core/contract/stop-maker';
import { hashText, Random } from '../../../core/random';
import { rungOf } from '../../../core/stops/levels';
import type { Situation } from '../coach/stop/situation';
import { colour } from './colour';
import { drawSetup, situationFor } from './drafts';
import { IDEA_PLANS } from './ideas';
import { stopFor } from './lines';
import { wins } from './players';

/** Stacks of one height that differ in fewer cells than this, mirrored or not, are near twins. */
const TWIN_CELLS = 5;

interface Position extends Draft {
  readonly start: Situation;
}

function coloured(setup: Setup): Setup {
  const words = setup.split(' ');
  return words.with(3, colour(words[3], new Random(hashText(setup)))).join(' ');
}

function areTwins(first: Setup, second: Setup): boolean {
  const [a, b] = [first, second].map((setup) => setup.split(' ')[3].replace(/[^./]/g, '#'));
  if (a.length !== b.length) return false;
  const mirrored = b
    .split('/')
    .map((row) => row.split('').reverse().join(''))
    .join('/');
  const isNear = (other: string): boolean =>
    a.split('').filter((cell, index) => cell !== other[index]).length < TWIN_CELLS;
  return isNear(b) || isNear(mirrored);
}

export const maker: StopMaker<Position> = {
  compared: 4,
  mostDraws: 360,
  tries: 4,
  *draw({ idea, level }, random) {
    yield 0;
    const plan = IDEA_PLANS[idea];
    const setup = drawSetup(rungOf(plan.recipes, level, random), plan, random);
    return setup === undefined ? undefined : { setup, start: situationFor(setup) };
  },
  twinOf: (other) => (draft) => areTwins(draft.setup, other),
  passes: ({ start }, style, random) => wins(start, style, random),
  *complete({ setup }, { idea }) {
    yield 0;
    const stop = stopFor(coloured(setup));
    return IDEA_PLANS[idea].dropsOnly && stop?.line.join().includes('D') ? undefined : stop;
  },
};
