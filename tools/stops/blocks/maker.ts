import type { Setup } from '../../../src/core/contract/rules';
import { hashText, Random } from '../../../src/core/random';
import type { Slot } from '../curve';
import type { StopMaker } from '../select';
import { candidateFor, passRatesOf } from './candidates';
import { colour } from './colour';
import { stopFor } from './lines';
import { REGION_PLANS } from './regions';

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

const lessonAt = ({ region, place }: Slot): Setup | undefined => REGION_PLANS[region].lessons.at(place);

export const maker: StopMaker<Setup> = {
  compared: 12,
  composed: lessonAt,
  *candidates({ region, place }, random) {
    const plan = REGION_PLANS[region];
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const setup = candidateFor(plan.recipes[place - plan.lessons.length], plan, random);
      if (setup) yield setup;
    }
  },
  areTwins,
  passRates: passRatesOf,
  stopOf(setup, slot) {
    const isLesson = lessonAt(slot) !== undefined;
    const stop = stopFor(coloured(setup), isLesson);
    const tucksTooSoon = !isLesson && REGION_PLANS[slot.region].dropsOnly && stop?.line.join().includes('D');
    return tucksTooSoon ? undefined : stop;
  },
};
