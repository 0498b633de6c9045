import type { Move, Outcome, Rules, Step, Time } from '../../../core/contract/rules';
import { Random } from '../../../core/random';
import { ok } from '../../../core/result';
import { findSwaps, includesSwap, SIDE, swapped } from './board';
import { applyWave } from './cascade';
import { isTimed, LEVEL_TIME, scoreAt, swapLimit } from './modes';
import { type ParsedSetup, parseSetup, parseSwap } from './notation';
import { reshuffled } from './shuffle';
import { isFalling, type JewelsEvent, restingOf, type State, SWAP_TIME } from './state';
import { findWave } from './wave';

type JewelsStep = Step<State, JewelsEvent>;

export function startFrom({ config, seed, board }: ParsedSetup): State {
  const random = new Random(seed);
  const level = config.mode === 'onward' ? config.firstLevel : 1;
  const score = scoreAt(config, level - 1);
  return {
    config,
    board,
    falls: Array.from({ length: SIDE }, () => undefined),
    possible: findSwaps(board),
    refills: Array.from({ length: SIDE }, () => random.next()),
    shuffleSeed: random.next(),
    phase: 'open',
    deadline: undefined,
    level,
    score,
    swaps: 0,
    turn: { score, level, multiplier: 0 },
    longestCascade: 0,
    specialsMade: 0,
  };
}

const withPossibleSwaps = (step: JewelsStep): JewelsStep => ({
  ...step,
  state: { ...step.state, possible: findSwaps(restingOf(step.state)) },
});

const countSwap = (state: State, at: Time): State => ({
  ...state,
  swaps: state.swaps + 1,
  phase: state.swaps + 1 === swapLimit(state.config) ? 'closing' : 'open',
  deadline: isTimed(state.config) ? (state.deadline ?? at + LEVEL_TIME) : undefined,
  turn: isFalling(state) ? state.turn : { score: state.score, level: state.level, multiplier: 0 },
});

/** The first wave clears with the swap itself, so that nothing falling can spoil a match that was accepted. */
function play(before: State, move: Move, at: Time): JewelsStep | undefined {
  const swap = parseSwap(move);
  if (!swap || before.phase !== 'open' || !includesSwap(before.possible, swap)) return undefined;
  const moved = { ...countSwap(before, at), board: swapped(before.board, swap) };
  const wave = findWave(moved.board, restingOf(moved), swap);
  if (!wave) return undefined;
  const { state, events } = applyWave(moved, wave, 1, at + SWAP_TIME);
  return withPossibleSwaps({ state, events: [{ kind: 'swap', ...swap }, ...events], endsTurn: true });
}

function settle(state: State): JewelsStep {
  const events: JewelsEvent[] = [{ kind: 'settle' }];
  if (state.phase === 'closing') return { state: { ...state, phase: 'ended' }, events, endsTurn: true };
  if (findSwaps(state.board).length > 0) return { state, events, endsTurn: true };
  const random = new Random(state.shuffleSeed);
  const board = reshuffled(state.board, random);
  return {
    state: { ...state, board, shuffleSeed: random.seed },
    events: [{ kind: 'shuffle' }, ...events],
    endsTurn: true,
  };
}

function land(before: State, at: Time): JewelsStep {
  const multiplier = 1 + Math.max(...before.falls.map((fall) => (fall?.landsAt === at ? fall.multiplier : 0)));
  const state = { ...before, falls: before.falls.map((fall) => (fall?.landsAt === at ? undefined : fall)) };
  const wave = findWave(state.board, restingOf(state));
  if (wave) return applyWave(state, wave, multiplier, at);
  return isFalling(state) ? { state, events: [], endsTurn: false } : settle(state);
}

function runOutOfTime(state: State): JewelsStep {
  const phase = isFalling(state) ? 'closing' : 'ended';
  return { state: { ...state, phase }, events: [{ kind: 'timeUp' }], endsTurn: phase === 'ended' };
}

const nextLanding = ({ falls }: State): Time => Math.min(...falls.map((fall) => fall?.landsAt ?? Infinity));

const nextDeadline = ({ phase, deadline }: State): Time => (phase === 'open' ? (deadline ?? Infinity) : Infinity);

function outcomeOf({ phase, config, score }: State): Outcome {
  if (phase !== 'ended') return 'playing';
  return config.mode === 'relaxed' || (config.mode === 'daily' && score >= config.target) ? 'won' : 'over';
}

export const rules: Rules<State, JewelsEvent> = {
  edition: 1,
  start(setup) {
    const dealt = parseSetup(setup);
    return dealt.ok ? ok(startFrom(dealt.value)) : dealt;
  },
  play,
  wakeAt: (state) => Math.min(nextLanding(state), nextDeadline(state)),
  wake(state) {
    const landing = nextLanding(state);
    return landing <= nextDeadline(state) ? withPossibleSwaps(land(state, landing)) : runOutOfTime(state);
  },
  status: (state) => ({
    outcome: outcomeOf(state),
    score: BigInt(state.config.mode === 'relaxed' ? state.swaps : state.score),
    moves: state.swaps,
  }),
};
