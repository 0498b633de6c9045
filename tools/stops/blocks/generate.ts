import type { Stop } from '../../../src/core/contract/journey';
import type { Setup } from '../../../src/core/contract/rules';
import { hashText, Random } from '../../../src/core/random';
import { type Candidate, candidateFor } from './candidates';
import { colour } from './colour';
import { stopFor } from './lines';
import { REGION_PLANS, type RegionPlan } from './regions';

const CANDIDATES = 12;
const MOST_ATTEMPTS = 20_000;
/** Stacks of one height that differ in fewer cells than this, mirrored or not, are near twins. */
const TWIN_CELLS = 8;

function coloured(setup: Setup): Setup {
  const words = setup.split(' ');
  return words.with(3, colour(words[3], new Random(hashText(setup)))).join(' ');
}

function areTwins(first: Setup, second: Setup): boolean {
  const [a, b] = [first, second].map((setup) => setup.split(' ')[3].replace(/[^./]/g, '#'));
  const mirrored = b
    .split('/')
    .map((row) => row.split('').reverse().join(''))
    .join('/');
  const isNear = (other: string): boolean =>
    a.split('').filter((cell, index) => cell !== other[index]).length < TWIN_CELLS;
  return a.length === b.length && (isNear(b) || isNear(mirrored));
}

/** Of several candidates, the one nearest the pass rate that is wanted. */
function choose(recipe: string, plan: RegionPlan, wanted: number, taken: readonly Setup[]): Candidate & { stop: Stop } {
  const random = new Random(hashText(`${recipe} ${wanted.toFixed(2)}`));
  const miss = ({ passRate, greedyPassRate }: Candidate): number =>
    Math.abs(passRate - wanted) + Math.max(0, greedyPassRate - wanted) / 2;
  let candidates: Candidate[] = [];
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const next = candidateFor(recipe, plan, random);
    if (next && !taken.some((setup) => areTwins(setup, next.setup))) candidates.push(next);
    if (candidates.length < CANDIDATES) continue;
    for (const candidate of candidates.sort((a, b) => miss(a) - miss(b))) {
      const stop = stopFor(coloured(candidate.setup), false);
      if (stop && !(plan.dropsOnly && stop.line.join().includes('D'))) return { ...candidate, stop };
    }
    candidates = [];
  }
  throw new Error(`No stop came of ${recipe}`);
}

function lessonStop(setup: Setup): Stop {
  const stop = stopFor(coloured(setup), true);
  if (!stop) throw new Error(`The lesson ${setup} has no easy win`);
  return stop;
}

/** More pieces, and more moves under a ledge, make a stop harder for a person, even where the simulated player does as well. */
const difficultyOf = ({ passRate, greedyPassRate, stop }: Candidate & { stop: Stop }): number =>
  stop.line.length / 4 +
  stop.line.filter((turn) => /D\d* \w+ \w+ X/.test(turn)).length / 2 -
  passRate -
  greedyPassRate / 4;

export function generate(): Stop[] {
  const stops: Stop[] = [];
  for (const plan of REGION_PLANS) {
    stops.push(...plan.lessons.map(lessonStop));
    const taken = stops.map(({ setup }) => setup);
    const [first, last] = plan.passes;
    const chosen = plan.recipes.map((recipe, index) => {
      const one = choose(recipe, plan, first + ((last - first) * index) / (plan.recipes.length - 1), taken);
      taken.push(one.setup);
      return one;
    });
    const middle = chosen.slice(0, -1).sort((a, b) => difficultyOf(a) - difficultyOf(b));
    // An easier stop follows a hard one, and comes before the region's last.
    middle.push(...middle.splice(-3, 1));
    stops.push(...[...middle, ...chosen.slice(-1)].map(({ stop }) => stop));
  }
  return stops;
}
