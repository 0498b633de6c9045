import { cellUnder, indexOf, type Point } from '../../core/cell';
import type { Controls, Reaction, Touch } from '../../core/contract/controls';
import { GAP, type Run, runFrom, runOf, TRAVEL, type Way } from './board';
import { type Event, formatRun, type State } from './rules';
import { WAY_NAMES } from './words';

/** A touch that never goes further than this, in CSS pixels, is a hasty tap whichever way it went. */
const HASTY_TAP = 16;
/** How far a finger must come back, in cells, to show a change of mind. */
const RETREAT = 0.15;

const ARROW_WAYS: Readonly<Record<string, Way>> = { ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R' };

/** A run under a finger. */
export interface Pull {
  readonly finger: number;
  readonly run: Run;
  /** How far it has come towards the gap, from 0 to 1. */
  readonly amount: number;
  readonly furthest: number;
  /** The furthest that the finger has been from where it began, in CSS pixels. */
  readonly reach: number;
}

export interface Grip {
  readonly pull?: Pull;
}

const IDLE: Grip = {};

const along = (way: Way, { x, y }: Point): number => x * TRAVEL[way].x + y * TRAVEL[way].y;

const refusal = (grip: Grip, say: string): Reaction<Grip> => ({ grip, say, cue: { name: 'refuse' } });

function push(state: State, grip: Grip, cell: Point): Reaction<Grip> {
  const [run, tile] = [runFrom(state, cell), state.tiles[indexOf(state, cell)]];
  if (run) return { grip: IDLE, moves: [formatRun(run)] };
  return tile === GAP ? { grip } : refusal(grip, `Tile ${tile} is not in the gap’s row or column.`);
}

function pullOf(run: Run, { finger, from, at, travel }: Touch, before: Pull | undefined): Pull {
  const amount = Math.min(1, Math.max(0, along(run.way, { x: at.x - from.x, y: at.y - from.y })));
  const reach = Math.max(Math.hypot(travel.x, travel.y), before?.reach ?? 0);
  return { finger, run, amount, furthest: Math.max(amount, before?.furthest ?? 0), reach };
}

/** Speed plays no part: a run goes if it is over half way, or if the finger was still heading for the gap. */
function isMeant({ run, amount, furthest, reach }: Pull, { travel }: Touch): boolean {
  if (reach <= HASTY_TAP || amount >= 0.5) return true;
  return furthest - amount < RETREAT && along(run.way, travel) > reach / 2;
}

function touch(state: State, grip: Grip, input: Touch): Reaction<Grip> {
  const cell = cellUnder(state, input.from);
  const run = cell && runFrom(state, cell);
  const held = grip.pull?.finger === input.finger ? grip.pull : undefined;
  const pull = run && pullOf(run, input, held);
  const released = held ? IDLE : grip;
  if (!cell || input.kind === 'cancel') return { grip: released };
  if (input.kind !== 'lift') return { grip: pull && (held || !grip.pull) ? { pull } : grip };
  return pull && !isMeant(pull, input) ? { grip: released } : push(state, released, cell);
}

function arrow(state: State, grip: Grip, way: Way): Reaction<Grip> {
  return runOf(state, way, 1) ? { grip: IDLE, moves: [way] } : refusal(grip, `No tile can slide ${WAY_NAMES[way]}.`);
}

export const controls: Controls<State, Event, Grip> = {
  idle: IDLE,
  keys: Object.keys(ARROW_WAYS),
  read(grip, input, { state }) {
    if ('finger' in input) return touch(state, grip, input);
    if (input.kind === 'activate') return push(state, grip, input.cell);
    return input.kind === 'key' && input.down ? arrow(state, grip, ARROW_WAYS[input.key]) : { grip };
  },
};
