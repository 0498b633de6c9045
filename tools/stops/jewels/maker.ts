import { STOPS_IN_REGION } from '../../../src/core/contract/journey';
import type { Setup } from '../../../src/core/contract/rules';
import { hashText, Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { atRest } from '../../../src/games/jewels/coach/turns';
import { rules } from '../../../src/games/jewels/rules';
import { isMet } from '../../../src/games/jewels/rules/goals';
import type { State } from '../../../src/games/jewels/rules/state';
import type { Slot } from '../curve';
import type { StopMaker } from '../select';
import type { SimulatedPlayer } from '../simulation';
import { DESIGNS, type Design } from './designs';
import { fill, setupOf } from './fill';
import { players } from './players';

const MOST_SWAPS = 40;
const LESSON_SLACK = 2;
const DEALS_FOR_LIMIT = 40;
const MOST_DEALS = 24;
const TRIES = 8;
const TRIES_FOR_LINE = 16;
const MARK_STEP = 100;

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

const designAt = ({ region, place }: Slot): Design => DESIGNS[region * STOPS_IN_REGION + place];

function triesAt(setup: string, player: SimulatedPlayer<State>, count: number, opening?: string): Try[] {
  const random = new Random(hashText(setup));
  return times(count, () => tryOnce(setup, player, random, opening));
}

export const maker: StopMaker<Setup> = {
  compared: 6,
  // Even a lesson's board needs a deal of refills.
  composed: () => undefined,
  *candidates(slot, random) {
    const design = designAt(slot);
    const swaps = design.swaps ?? measureLimit(design, slot.passRate, random);
    for (let deal = 0; deal < MOST_DEALS; deal++) yield newSetup(design, swaps, random);
  },
  passRates: (setup) => ({
    lookahead: rateOf(triesAt(setup, players.lookahead, TRIES)),
    greedy: rateOf(triesAt(setup, players.greedy, TRIES)),
  }),
  // Aimless play should do badly.
  flaw: (setup) => rateOf(triesAt(setup, players.random, TRIES)) / 2,
  stopOf(setup, slot) {
    const tries = triesAt(setup, players.lookahead, TRIES_FOR_LINE, designAt(slot).opening);
    const wins = tries.filter(({ isWon }) => isWon).sort((a, b) => b.score - a.score);
    // A deal that is so seldom won may have only one lucky line.
    if (wins.length < 2) return undefined;
    const scores = wins.map(({ score }) => score);
    const rounded = (score: number): number => score - (score % MARK_STEP);
    const three = rounded(quantile(scores, 0.7));
    const two = rounded(Math.min(0.8 * three, quantile(scores, 0.25)));
    return {
      id: hashText(setup).toString(36),
      setup,
      marks: slot.hasFreeStars ? [0, 0] : [two, three],
      line: wins[0].line,
    };
  },
};
