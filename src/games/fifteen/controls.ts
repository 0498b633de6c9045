import { cellUnder, indexOf, type Point } from '../../core/cell';
import type { Controls, Reaction, TouchInput } from '../../core/contract/controls';
import * as t from './locales/game';
import { type FifteenEvent, formatRun, isSpeed, type State } from './rules';
import { type Direction, GAP, isPlain, type Run, runFrom, runOf, TRAVEL } from './rules/board';
import { readSweep, type Sweep } from './sweep';

/** A touch that never goes further than this, in CSS pixels, is a tap whichever way it went. */
const TAP_SLOP = 16;
/** How far a finger must come back, in cells, to show a change of mind. */
const RETREAT = 0.15;

const KEYS: Readonly<Record<string, Direction>> = { ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R' };

/** A run under a finger. */
export interface Drag {
  readonly finger: number;
  readonly run: Run;
  /** How far it has come towards the gap, from 0 to 1. */
  readonly amount: number;
  readonly furthest: number;
  /** The furthest that the finger has been from where it began, in CSS pixels. */
  readonly reach: number;
}

export interface GestureState {
  readonly drag?: Drag;
  readonly sweep?: Sweep;
}

const IDLE: GestureState = {};

const along = (direction: Direction, { x, y }: Point): number => x * TRAVEL[direction].x + y * TRAVEL[direction].y;

function push(state: State, gesture: GestureState, cell: Point): Reaction<GestureState> {
  const run = runFrom(state, cell);
  const tile = state.tiles[indexOf(state, cell)];
  if (run) return { gesture: IDLE, moves: [formatRun(run)] };
  return tile === GAP
    ? { gesture }
    : { gesture, say: t.notInLine({ tile, isPlain: isPlain(state, tile) }), sound: 'refuse' };
}

function dragOf(run: Run, { finger, from, at, travel }: TouchInput, before: Drag | undefined): Drag {
  const amount = Math.min(1, Math.max(0, along(run.direction, { x: at.x - from.x, y: at.y - from.y })));
  const reach = Math.max(Math.hypot(travel.x, travel.y), before?.reach ?? 0);
  return { finger, run, amount, furthest: Math.max(amount, before?.furthest ?? 0), reach };
}

/** Speed plays no part: a run goes if it is over half way, or if the finger was still heading for the gap. */
function completes({ run, amount, furthest, reach }: Drag, { travel }: TouchInput): boolean {
  if (reach <= TAP_SLOP || amount >= 0.5) return true;
  return furthest - amount < RETREAT && along(run.direction, travel) > reach / 2;
}

function touch(state: State, gesture: GestureState, input: TouchInput): Reaction<GestureState> {
  if (isSpeed(state)) {
    const { sweep, moves } = readSweep(state, gesture.sweep, input);
    return { gesture: { sweep }, moves };
  }
  const cell = cellUnder(state, input.from);
  const run = cell && runFrom(state, cell);
  const held = gesture.drag?.finger === input.finger ? gesture.drag : undefined;
  const drag = run && dragOf(run, input, held);
  const released = held ? IDLE : gesture;
  if (!cell || input.kind === 'cancel') return { gesture: released };
  if (input.kind !== 'lift') return { gesture: drag && (held || !gesture.drag) ? { drag } : gesture };
  return drag && !completes(drag, input) ? { gesture: released } : push(state, released, cell);
}

export const controls: Controls<State, FifteenEvent, GestureState> = {
  idle: IDLE,
  keys: Object.keys(KEYS),
  read(gesture, input, { state }) {
    if ('finger' in input) return touch(state, gesture, input);
    if (input.kind === 'activate') return push(state, gesture, input.cell);
    if (input.kind !== 'key' || !input.down) return { gesture };
    const direction = KEYS[input.key];
    if (runOf(state, direction, 1)) return { gesture: IDLE, moves: [direction] };
    return { gesture, say: t.noTile({ direction }), sound: 'refuse' };
  },
};
