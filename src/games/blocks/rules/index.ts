import type { Move, Rules, Status, Step, Time } from '../../../core/contract/rules';
import { Random } from '../../../core/random';
import { ok } from '../../../core/result';
import { afterDescent, afterMove, fallInterval, freshFall, nextStepAt, nextTickAt } from './fall';
import { ANTICLOCKWISE, CLOCKWISE, DROP, HOLD, parseSetup, parseTravel } from './notation';
import { bottomOf, type Direction, KINDS, type Kind, moved } from './pieces';
import { awardFor, spinOf, withAward, withDropPoints, ZERO_TOTALS } from './scoring';
import { withSprint } from './sprint';
import { entering, fits, HEIGHT, isResting, place, roomBelow, roomBeside, rotated } from './stack';
import type { BlocksEvent, Lock, State } from './state';
import { hasHold, isForPoints, isRankedByPoints, levelOf, linesLeft, MODES } from './state';
import { fixedTickAt, rowsCounted, rowsLeft, wellHeight } from './state';
import { afterPlayerLock, rivalTurn } from './versus';

type BlocksStep = Step<State, BlocksEvent>;

type BetweenPieces = Omit<State, 'piece' | 'fall' | 'spin' | 'since' | 'outcome'>;

const midTurn = (state: State, kind: Exclude<BlocksEvent, Lock>['kind']): BlocksStep => ({
  state,
  events: [{ kind }],
  endsTurn: false,
});

function enter(state: BetweenPieces, kind: Kind, at: Time): State {
  const piece = entering(state.stack, kind, wellHeight(state));
  const fall = freshFall(state.stack, piece, at, nextStepAt(state, at));
  return { ...state, piece, fall, spin: 'none', since: at, outcome: fits(state.stack, piece) ? 'playing' : 'over' };
}

/** When a stop's queue has run out, the held piece is the last. The last piece cannot be held. */
function enterNextOfStop(state: BetweenPieces, at: Time): State {
  const [kind, ...queue] = state.queue;
  const held = kind && state.held;
  return enter({ ...state, queue, held, mayHold: state.mayHold && !!(held ?? queue[0]) }, kind ?? state.held, at);
}

function enterNext(state: BetweenPieces, at: Time): State {
  if (state.stop) return enterNextOfStop(state, at);
  const random = new Random(state.seed);
  const [kind, ...queue] =
    state.queue.length > MODES[state.mode].previews ? state.queue : [...state.queue, ...random.shuffled(KINDS)];
  return enter({ ...state, queue, seed: random.seed }, kind, at);
}

function afterLock(state: State, at: Time): State {
  const { versus, stack } = state;
  if (!isForPoints(state) && !versus && linesLeft(state) === 0) return { ...state, since: at, outcome: 'won' };
  const isPushedOut = !!versus?.risen && stack.length > HEIGHT;
  const isOver = isPushedOut || bottomOf(state.piece) >= wellHeight(state) || !(state.held ?? state.queue[0]);
  return isOver ? { ...state, since: at, outcome: 'over' } : enterNext(state, at);
}

function lock(state: State, at: Time, by: Lock['by'], distance: number): BlocksStep {
  const { filled, stack, lines } = place(state.stack, state.piece);
  const award = awardFor(state, lines, stack.length === 0);
  const placed = { ...state, stack, tally: withAward(state.tally, award), mayHold: hasHold(state) };
  if (state.stop) {
    const { goal, left } = state.stop;
    placed.stop = {
      ...state.stop,
      left: rowsLeft(goal, stack, left - rowsCounted(goal, lines, award.spin !== 'none')),
    };
  }
  const after = afterLock(state.versus ? { ...placed, ...afterPlayerLock(state.versus, stack, award) } : placed, at);
  // Rubble lifts the piece with the rest.
  const risen = after.versus?.risen ?? 0;
  const piece = moved(state.piece, 0, risen);
  const events: BlocksEvent[] = [{ kind: 'lock', by, piece, distance, filled: risen ? after.stack : filled, award }];
  if (levelOf(after) > levelOf(state)) events.push({ kind: 'level' });
  return { state: after, events, endsTurn: true };
}

function drop(state: State, at: Time): BlocksStep {
  const rows = roomBelow(state.stack, state.piece);
  const spin = rows > 0 ? 'none' : state.spin;
  const dropped = { ...state, piece: moved(state.piece, 0, -rows), spin, tally: withDropPoints(state, 2 * rows) };
  return lock(dropped, at, 'drop', rows);
}

function descend(state: State, rows: number, at: Time, stepAt: number): State {
  const piece = moved(state.piece, 0, -rows);
  return { ...state, piece, spin: 'none', fall: afterDescent(state, piece, at, stepAt) };
}

function lower(state: State, rows: number, at: Time): BlocksStep | undefined {
  if (rows > roomBelow(state.stack, state.piece)) return undefined;
  const scored = { ...state, tally: withDropPoints(state, rows) };
  return midTurn(descend(scored, rows, at, nextStepAt(state, at)), 'lower');
}

function shift(state: State, side: number, columns: number, at: Time): BlocksStep | undefined {
  if (columns > roomBeside(state.stack, state.piece, side)) return undefined;
  const piece = moved(state.piece, side * columns, 0);
  return midTurn({ ...state, piece, spin: 'none', fall: afterMove(state, piece, at) }, 'shift');
}

function rotate(state: State, direction: Direction, at: Time): BlocksStep | undefined {
  const rotation = rotated(state.stack, state.piece, direction);
  if (!rotation) return undefined;
  const { piece, kick } = rotation;
  const spin = spinOf(state.stack, piece, kick);
  return midTurn({ ...state, piece, spin, fall: afterMove(state, piece, at) }, 'rotate');
}

function hold(state: State, at: Time): BlocksStep | undefined {
  if (!state.mayHold) return undefined;
  const waiting = { ...state, held: state.piece.kind, mayHold: false };
  const after = state.held ? enter(waiting, state.held, at) : enterNext(waiting, at);
  return { ...midTurn(after, 'hold'), endsTurn: after.outcome !== 'playing' };
}

function play(state: State, move: Move, at: Time): BlocksStep | undefined {
  if (move === DROP) return drop(state, at);
  if (move === HOLD) return hold(state, at);
  if (move === CLOCKWISE || move === ANTICLOCKWISE) return rotate(state, move === CLOCKWISE ? 1 : -1, at);
  const travel = parseTravel(move);
  if (!travel) return undefined;
  if (travel.letter === 'D') return lower(state, travel.cells, at);
  return shift(state, travel.letter === 'L' ? -1 : 1, travel.cells, at);
}

function wake(state: State): BlocksStep {
  const at = nextTickAt(state);
  const fixedAt = fixedTickAt(state);
  if (fixedAt < at) {
    if (state.versus) return rivalTurn(state, state.versus);
    return { state: { ...state, since: fixedAt, outcome: 'won' }, events: [], endsTurn: true };
  }
  if (isResting(state.stack, state.piece)) return lock(state, at, 'delay', 0);
  return midTurn(descend(state, 1, at, state.fall.stepAt + fallInterval(state)), 'fall');
}

function status(state: State): Status {
  const { mode, outcome, tally, since } = state;
  const cost = mode === 'sprint' || mode === 'versus' ? since : tally.pieces;
  const score = isRankedByPoints(state) ? tally.points : cost;
  return { outcome, score: BigInt(score), moves: tally.pieces };
}

export const rules: Rules<State, BlocksEvent> = {
  edition: 1,
  start(setup) {
    const parsed = parseSetup(setup);
    if (!parsed.ok) return parsed;
    const mayHold = hasHold(parsed.value);
    return ok(enterNext({ ...parsed.value, held: undefined, mayHold, tally: ZERO_TOTALS }, 0));
  },
  play(state, move, at) {
    const step = play(state, move, at);
    return step && withSprint(state, step);
  },
  wakeAt: (state) => (state.outcome === 'playing' ? Math.min(nextTickAt(state), fixedTickAt(state)) : Infinity),
  wake: (state) => withSprint(state, wake(state)),
  status,
};
