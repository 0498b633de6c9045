import { type Stop, STOPS_IN_REGION } from '../../../src/core/contract/journey';
import { hashText, Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { atRest } from '../../../src/games/jewels/coach/turns';
import { rules } from '../../../src/games/jewels/rules';
import { isMet } from '../../../src/games/jewels/rules/goals';
import type { State } from '../../../src/games/jewels/rules/state';
import type { SimulatedPlayer } from '../simulation';
import { type Design, DESIGNS } from './designs';
import { fill, setupOf } from './fill';
import { players } from './players';

/** How often the lookahead player should pass: by region, and by place in it, so that an easier stop follows a hard one. */
const REGION_RATES = [0.98, 0.93, 0.86, 0.72, 0.64, 0.52];
const PLACE_RATES = [1, 0.08, 0.04, 0, -0.06, 0.06, 0, -0.06, 0.02, -0.12];
const MOST_SWAPS = 40;
const LESSON_SLACK = 2;
const DEALS_FOR_LIMIT = 40;
const CANDIDATES = 6;
const TRIES = 8;
const TRIES_FOR_LINE = 16;
const MARK_STEP = 100;
const STOPS_WITH_FREE_STARS = 3;

interface Try {
  readonly isWon: boolean;
  readonly score: number;
  readonly line: readonly string[];
}

function tryOnce(setup: string, player: SimulatedPlayer<State>, random: Random, opening?: string): Try {
  let state = unwrap(rules.start(setup));
  const line: string[] = [];
  while (state.phase === 'open') {
    const move = line.length === 0 && opening ? opening : player(state, random)[0];
    const step = rules.play(state, move, 0);
    if (!step) throw new Error(`${move} is illegal in ${setup}.`);
    line.push(move);
    state = atRest(step.state);
  }
  return { isWon: isMet(state), score: state.score, line };
}

const times = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make);

const quantile = (values: readonly number[], part: number): number =>
  values.toSorted((a, b) => a - b)[Math.round(part * (values.length - 1))];

const rateOf = (tries: readonly Try[]): number => tries.filter(({ isWon }) => isWon).length / tries.length;

const newSetup = (design: Design, swaps: number, random: Random): string =>
  setupOf(design, swaps, random.below(36 ** 3), fill(design, random));

/** The swaps that give this pass rate over many boards and refills, so that no lucky deal sets the limit. */
function measureLimit(design: Design, rate: number, random: Random): number {
  const needed = times(
    DEALS_FOR_LIMIT,
    () => tryOnce(newSetup(design, MOST_SWAPS, random), players.lookahead, random).line.length,
  );
  return quantile(needed, Math.min(rate, 0.95)) + (rate > 0.95 ? LESSON_SLACK : 0);
}

/** A deal is good if it is about as hard as the design is on the whole, and aimless play does badly on it. */
function measure(
  setup: string,
  rate: number,
  isLesson: boolean,
  random: Random,
): { setup: string; tries: Try[]; fault: number } {
  const tries = times(TRIES, () => tryOnce(setup, players.lookahead, random));
  const [greedy, aimless] = [players.greedy, players.random].map((player) =>
    rateOf(times(TRIES, () => tryOnce(setup, player, random))),
  );
  // A deal on which simpler play never wins may have only one lucky line.
  const fault = 2 * Math.abs(rateOf(tries) - rate) + (isLesson ? 1 - greedy : aimless) + (greedy === 0 ? 0.3 : 0);
  return { setup, tries, fault };
}

function makeStop(design: Design, index: number): Stop {
  const random = new Random(hashText(design.rows + design.goals));
  const rate = Math.min(1, REGION_RATES[Math.floor(index / STOPS_IN_REGION)] + PLACE_RATES[index % STOPS_IN_REGION]);
  const swaps = design.swaps ?? measureLimit(design, rate, random);
  const candidates = times(CANDIDATES, () =>
    measure(newSetup(design, swaps, random), rate, design.opening !== undefined, random),
  );
  const [{ setup }] = candidates.toSorted((a, b) => a.fault - b.fault);
  const wins = times(TRIES_FOR_LINE, () => tryOnce(setup, players.lookahead, random, design.opening)).filter(
    ({ isWon }) => isWon,
  );
  const [best] = wins.toSorted((a, b) => b.score - a.score);
  const scores = candidates.flatMap(({ tries }) => tries.filter(({ isWon }) => isWon).map(({ score }) => score));
  const rounded = (score: number): number => score - (score % MARK_STEP);
  const three = rounded(Math.min(best.score, quantile(scores, 0.7)));
  const two = rounded(Math.min(0.8 * three, quantile(scores, 0.25)));
  const marks = index < STOPS_WITH_FREE_STARS ? [0, 0] : [two, three];
  return { id: hashText(setup).toString(36), setup, marks, line: best.line };
}

export function generate(): Stop[] {
  return DESIGNS.map(makeStop);
}
