import type { Search } from '../../core/contract/coach';
import type { ByTurns, Duo, Race } from '../../core/contract/duo';
import type { Game } from '../../core/contract/game';
import type { Setup } from '../../core/contract/rules';
import type { Random } from '../../core/random';
import { err, ok, type Result, unwrap } from '../../core/result';
import { formatCount } from '../../text/format';
import { game } from './game';
import * as t from './locales/duo';
import * as solo from './locales/game';
import { offersHeadStart, opponent } from './opponent';
import { pointOf } from './rules/board';
import type { ModeConfig } from './rules/modes';
import { parseSwap } from './rules/notation';
import type { JewelsEvent, State } from './rules/state';

const { rules, display, dealer } = game;

function* deal(random: Random): Search<Setup> {
  const { setup } = yield* dealer.deal({ mode: 'thirty' }, random, 'upright');
  return setup;
}

/** On ordinary deals, a good first player would win two rounds in three. */
function* quietDeal(random: Random): Search<Setup> {
  for (;;) {
    const setup = yield* deal(random);
    if (!offersHeadStart(unwrap(rules.start(setup)))) return setup;
  }
}

/** A setup may come from another phone, and any mode but the one dealt could bring a clock or goals. */
function startAs(config: ModeConfig, setup: Setup): Result<State> {
  const started = rules.start(setup);
  if (!started.ok) return started;
  return started.value.config.mode === 'thirty' ? ok({ ...started.value, config }) : err('notARound');
}

const sharedBoard: Game<State, JewelsEvent> = {
  ...game,
  rules: {
    ...rules,
    start: (setup) => startAs({ mode: 'thirty' }, setup),
    // The referee counts the turns. With no swap counted here, the board never runs out of them or warns that it will.
    play(state, move, at) {
      const step = rules.play(state, move, at);
      return step && { ...step, state: { ...step.state, swaps: 0 } };
    },
  },
  display: {
    ...display,
    goal: () => t.turnsRule(),
    readouts: () => [],
    progress: () => '',
    // The detail gives the board's score and its swaps left, which are neither player's.
    narrate(events, state) {
      const told = display.narrate(events, state);
      return told && { text: told.text };
    },
    ending: () => ({ title: solo.outOfSwaps(), text: '' }),
  },
};

const turns: ByTurns<State> = {
  board: sharedBoard,
  rule: t.turnsRule,
  deal: quietDeal,
  coach: opponent,
  points: ({ score }) => score,
  turnsEach: 7,
  earnsTurn: (before, after) => after.specialsMade > before.specialsMade,
  cellsOf(_, move) {
    const swap = parseSwap(move);
    return swap ? [pointOf(swap.from), pointOf(swap.to)] : [];
  },
};

const ownBoard: Game<State, JewelsEvent> = {
  ...game,
  // A daily's twelve swaps, with no target to reach.
  rules: { ...rules, start: (setup) => startAs({ mode: 'daily', target: Infinity }, setup) },
  display: {
    ...display,
    goal: () => t.raceRule(),
    readouts: (state, time) => display.readouts(state, time).filter(({ label }) => label !== solo.target()),
    ending: (state) => ({ title: solo.outOfSwaps(), text: solo.scoreNow(state) }),
  },
};

const race: Race<State> = {
  board: ownBoard,
  rule: t.raceRule,
  deal,
  merit: ({ score }) => score,
  showsProgress: true,
  figure: ({ score }) => formatCount(score),
};

export const duo: Duo<State> = { turns, race };
