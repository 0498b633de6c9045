import type { Move, Outcome, Rules, Step, Time } from '../../../core/contract/rules';
import { Random } from '../../../core/random';
import { ok } from '../../../core/result';
import { columnOf, findSwaps, includesSwap, KINDS, rowOf, SIDE, swapped } from './board';
import { isTimed, LAST_STATION, LEVEL_TIME, scoreAt, swapLimit } from './modes';
import { type ParsedSetup, parseSetup, parseSwap } from './notation';
import { reshuffled } from './shuffle';
import {
  BOUNCE_TIME,
  type Fall,
  FALL_TIMES,
  isFalling,
  type JewelsEvent,
  pauseBeforeFall,
  restingOf,
  type State,
  SWAP_TIME,
} from './state';
import { collapse, findWave, type Wave } from './wave';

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

/** All the columns that a wave empties land at one scheduled tick, unless one was to land later anyway. */
function fallsAfter(falls: State['falls'], wave: Wave, multiplier: number, at: Time): State['falls'] {
  const gaps = falls.map((_, column) => wave.emptied.filter((cell) => columnOf(cell) === column).map(rowOf));
  const longest = Math.max(...gaps.map(({ length }) => length));
  const landsAt = at + pauseBeforeFall(wave) + FALL_TIMES[longest] + BOUNCE_TIME;
  const joined = (fall: Fall | undefined, rows: number): Fall => ({
    rows: Math.max(rows, fall?.rows ?? 0),
    landsAt: Math.max(landsAt, fall?.landsAt ?? 0),
    multiplier: Math.max(multiplier, fall?.multiplier ?? 0),
  });
  return falls.map((fall, column) => (gaps[column].length > 0 ? joined(fall, Math.max(...gaps[column]) + 1) : fall));
}

/** Reaching a station stops the clock, even just after it ran out. */
function advanceLevel(state: State): State {
  let { level } = state;
  while (state.score >= scoreAt(state.config, level)) level++;
  if (level === state.level) return state;
  const isLastStation = state.config.mode === 'relaxed' && level > LAST_STATION;
  return { ...state, level, deadline: undefined, phase: isLastStation ? 'closing' : 'open' };
}

/** Scores a wave, and starts the fall that follows it. */
function applyWave(before: State, wave: Wave, multiplier: number, at: Time): JewelsStep {
  const streams = before.refills.map((seed) => new Random(seed));
  const board = collapse(before.board, wave, (column) => streams[column].below(KINDS));
  const state = advanceLevel({
    ...before,
    board,
    falls: fallsAfter(before.falls, wave, multiplier, at),
    refills: streams.map(({ seed }) => seed),
    score: before.score + wave.points * multiplier,
    turn: { ...before.turn, multiplier: Math.max(before.turn.multiplier, multiplier) },
    longestCascade: Math.max(before.longestCascade, multiplier),
    specialsMade: before.specialsMade + wave.specials.length,
  });
  const events: JewelsEvent[] = [{ kind: 'wave', ...wave, multiplier, board }];
  if (state.level > before.level) events.push({ kind: 'arrive' });
  return { state, events, endsTurn: false };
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
