import type { Move, Outcome, Rules, Step, Time } from '../../../core/contract/rules';
import { Random } from '../../../core/random';
import { ok } from '../../../core/result';
import {
  BLANK,
  BLAST,
  type Cell,
  CELLS,
  columnOf,
  findSwaps,
  includesSwap,
  isJewel,
  IVY,
  rowOf,
  SIDE,
  swapped,
} from './board';
import { isMet, luggageAtExits, strike } from './goals';
import { collapse, type Routes } from './gravity';
import { isTimed, kindsOf, LAST_STATION, LEVEL_TIME, scoreAt, swapLimit } from './modes';
import { type ParsedSetup, parseSwap } from './notation';
import { parseSetup } from './setup';
import { reshuffled } from './shuffle';
import {
  BOUNCE_TIME,
  CARRY_TIME,
  type Fall,
  fallTime,
  isFalling,
  type JewelsEvent,
  pauseBeforeFall,
  restingOf,
  type State,
  SWAP_TIME,
  swapsLeft,
} from './state';
import { carriedFrom, hasBelts, ivyReach } from './stirring';
import { findWave, type Wave } from './wave';

type JewelsStep = Step<State, JewelsEvent>;

const SPARE_SWAP_BONUS = 250;
const FIRED_AT_ONCE = 3;

function startFrom({ config, seed, board }: ParsedSetup): State {
  const random = new Random(seed);
  const level = config.mode === 'onward' ? config.firstLevel : 1;
  const score = scoreAt(config, level - 1);
  return {
    config,
    board,
    ice: config.mode === 'stop' ? config.ice : [],
    goals: config.mode === 'stop' ? config.goals : [],
    falls: Array.from({ length: SIDE }, () => undefined),
    possible: findSwaps(board),
    refills: Array.from({ length: SIDE }, () => random.next()),
    shuffleSeed: random.next(),
    phase: 'open',
    deadline: undefined,
    level,
    score,
    swaps: 0,
    fired: 0,
    turn: { score, level, multiplier: 0 },
    isCarryDue: false,
    isSpreadDue: false,
    longestCascade: 0,
    specialsMade: 0,
  };
}

/**
 * All the columns that a wave empties land at one scheduled tick, unless one was to land later anyway. In a stop the
 * whole board waits for that tick, so the same swaps do the same however quickly they are made.
 */
function fallsAfter(
  { falls, config }: State,
  wave: Wave,
  routes: Routes,
  multiplier: number,
  at: Time,
): State['falls'] {
  const emptied = config.mode === 'stop' ? CELLS : wave.emptied;
  const gaps = falls.map((_, column) => emptied.filter((cell) => columnOf(cell) === column).map(rowOf));
  const longest = routes.reduce((most, route, cell) => Math.max(most, rowOf(cell) - rowOf(route?.[0] ?? cell)), 0);
  const landsAt = at + pauseBeforeFall(wave) + fallTime(longest) + BOUNCE_TIME;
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
function applyWave(before: State, found: Wave, multiplier: number, at: Time): JewelsStep {
  const streams = before.refills.map((seed) => new Random(seed));
  const { wave, ...field } = strike(before, found);
  const routes: Routes = [];
  const board = collapse(field.board, wave, (column) => streams[column].below(kindsOf(before.config)), routes);
  const state = advanceLevel({
    ...before,
    ...field,
    board,
    phase: isMet(field) ? 'closing' : before.phase,
    falls: fallsAfter(before, wave, routes, multiplier, at),
    refills: streams.map(({ seed }) => seed),
    score: before.score + wave.points * multiplier,
    turn: { ...before.turn, multiplier: Math.max(before.turn.multiplier, multiplier) },
    isSpreadDue: before.isSpreadDue && wave.emptied.every((cell) => before.board[cell] !== IVY),
    longestCascade: Math.max(before.longestCascade, multiplier),
    specialsMade: before.specialsMade + wave.specials.length,
  });
  const events: JewelsEvent[] = [{ kind: 'wave', ...wave, multiplier, board, routes }];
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
  isCarryDue: hasBelts(state.config),
  isSpreadDue: state.board.includes(IVY),
});

/** The first wave clears with the swap itself, so that nothing falling can spoil a match that was accepted. */
function play(before: State, move: Move, at: Time): JewelsStep | undefined {
  const swap = parseSwap(move);
  if (!swap || before.phase !== 'open' || !includesSwap(before.possible, swap)) return undefined;
  const moved = { ...countSwap(before, at), board: swapped(before.board, swap) };
  const wave = findWave(moved.board, restingOf(moved), swap, luggageAtExits(moved.config, moved.board));
  if (!wave) return undefined;
  const { state, events } = applyWave(moved, wave, 1, at + SWAP_TIME);
  return withPossibleSwaps({ state, events: [{ kind: 'swap', ...swap }, ...events], endsTurn: true });
}

function settle(state: State): JewelsStep {
  const events: JewelsEvent[] = [{ kind: 'settle' }];
  if (state.phase === 'closing') return { state: { ...state, phase: 'ended' }, events, endsTurn: true };
  if (findSwaps(state.board).length > 0) return { state, events, endsTurn: true };
  const random = new Random(state.shuffleSeed);
  const board = reshuffled(state.board, random, kindsOf(state.config));
  if (board === state.board) return settle({ ...state, phase: 'closing' });
  return {
    state: { ...state, board, shuffleSeed: random.seed },
    events: [{ kind: 'shuffle' }, ...events],
    endsTurn: true,
  };
}

/** Once a stop's goals are met, its spare swaps turn plain jewels into blasts and set them off, a few at a time. */
function finale(before: State, at: Time): JewelsStep {
  const random = new Random(before.shuffleSeed);
  const isPlain = (cell: Cell): boolean => isJewel(before.board[cell]) && before.board[cell] < BLANK;
  const lit = random.shuffled(CELLS.filter(isPlain)).slice(0, Math.min(FIRED_AT_ONCE, swapsLeft(before)));
  const board = before.board.map((jewel, cell) => (lit.includes(cell) ? jewel + BLAST : jewel));
  const wave = findWave(board, board, undefined, lit.concat(luggageAtExits(before.config, board)));
  if (!wave) return settle(before);
  const state = { ...before, board, fired: before.fired + lit.length, shuffleSeed: random.seed };
  return applyWave(state, { ...wave, points: wave.points + lit.length * SPARE_SWAP_BONUS }, 1, at);
}

/** The board then waits as for a landing, so what the conveyors line up goes on with the cascade. */
function carry(before: State, at: Time): JewelsStep {
  const sources = carriedFrom(before.config, before.board);
  const fall = { rows: SIDE, landsAt: at + CARRY_TIME, multiplier: before.turn.multiplier };
  const board = sources.map((cell) => before.board[cell]);
  const state = { ...before, board, falls: before.falls.map(() => fall), isCarryDue: false };
  return { state, events: [{ kind: 'carry', sources }], endsTurn: false };
}

function spreadAndSettle(before: State): JewelsStep {
  const reach = before.isSpreadDue && before.phase === 'open' ? ivyReach(before.config, before.board) : [];
  if (reach.length === 0) return settle(before);
  const random = new Random(before.shuffleSeed);
  const cell = random.pick(reach);
  const goals = before.goals.map((goal) => (goal.target === 'ivy' ? { ...goal, count: goal.count + 1 } : goal));
  const step = settle({ ...before, board: before.board.with(cell, IVY), goals, shuffleSeed: random.seed });
  return { ...step, events: [{ kind: 'spread', cell }, ...step.events] };
}

function land(before: State, at: Time): JewelsStep {
  const multiplier = 1 + Math.max(...before.falls.map((fall) => (fall?.landsAt === at ? fall.multiplier : 0)));
  const state = { ...before, falls: before.falls.map((fall) => (fall?.landsAt === at ? undefined : fall)) };
  if (isMet(state)) return finale(state, at);
  const wave = findWave(state.board, restingOf(state), undefined, luggageAtExits(state.config, state.board));
  if (wave) return applyWave(state, wave, multiplier, at);
  if (isFalling(state)) return { state, events: [], endsTurn: false };
  return state.isCarryDue ? carry(state, at) : spreadAndSettle(state);
}

function runOutOfTime(state: State): JewelsStep {
  const phase = isFalling(state) ? 'closing' : 'ended';
  return { state: { ...state, phase }, events: [{ kind: 'timeUp' }], endsTurn: phase === 'ended' };
}

const nextLanding = ({ falls }: State): Time => Math.min(...falls.map((fall) => fall?.landsAt ?? Infinity));

const nextDeadline = ({ phase, deadline }: State): Time => (phase === 'open' ? (deadline ?? Infinity) : Infinity);

function outcomeOf(state: State): Outcome {
  const { phase, config, score } = state;
  if (phase !== 'ended') return 'playing';
  return isMet(state) || config.mode === 'relaxed' || (config.mode === 'daily' && score >= config.target)
    ? 'won'
    : 'over';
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
