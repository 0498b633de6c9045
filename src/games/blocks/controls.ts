import type { Point } from '../../core/cell';
import type { ButtonInput, Controls, InputContext, Reaction, TouchInput } from '../../core/contract/controls';
import { parseBindings, type Prefs } from '../../core/contract/options';
import type { Move } from '../../core/contract/rules';
import * as t from './locales/game';
import { ACTIONS, ARROW_KEYS, gainOf, paceOf } from './options';
import { padsOf } from './pads';
import { ANTICLOCKWISE, CLOCKWISE, DROP, HOLD, lowerBy, shiftBy } from './rules/notation';
import { type Direction, moved } from './rules/pieces';
import { roomBelow, roomBeside, rotated } from './rules/stack';
import { type BlocksEvent, findLock, hasEvent, hasHold, type State } from './rules/state';
import { beginStroke, type Command, collect, commandOf, extend, type Stroke } from './strokes';

/** A key or a pad that is down, and repeating. */
interface Repeat {
  readonly command: Command;
  /** On a keyboard or a gamepad. */
  readonly isPhysical: boolean;
  /** Infinity once an instant repeat has gone all the way, until the piece next moves. */
  readonly due: number;
}

export interface GestureState {
  /** Only fingers that came down on the piece now in play. */
  readonly strokes: readonly Stroke[];
  readonly repeats: readonly Repeat[];
  /** A drop begun before this was meant for a piece that has since locked by itself. */
  readonly guardUntil: number;
}

type Context = InputContext<State>;
type BlocksReaction = Reaction<GestureState>;

const GUARD_MS = 350;

const MOVES: Readonly<Record<Exclude<Command, 'flip'>, readonly Move[]>> = {
  left: shiftBy(-1),
  right: shiftBy(1),
  down: lowerBy(1),
  rotate: [CLOCKWISE],
  unrotate: [ANTICLOCKWISE],
  drop: [DROP],
  hold: [HOLD],
};

const WHOLE_WAY: Readonly<Partial<Record<Command, Point>>> = {
  left: { x: -Infinity, y: 0 },
  right: { x: Infinity, y: 0 },
  down: { x: 0, y: Infinity },
};

const isSideways = ({ command }: Repeat): boolean => command === 'left' || command === 'right';

/** Of Left and Right held together, only the later one repeats. */
const activeRepeats = (repeats: readonly Repeat[]): Repeat[] =>
  repeats.filter((repeat) => !isSideways(repeat) || repeat === repeats.findLast(isSideways));

/** As much of a travel as there is room for. */
function travelMoves({ stack, piece }: State, { x, y }: Point): Move[] {
  const side = Math.sign(x);
  const columns = side && side * Math.min(Math.abs(x), roomBeside(stack, piece, side));
  return [...shiftBy(columns), ...lowerBy(Math.min(y, roomBelow(stack, moved(piece, columns, 0))))];
}

/** Two rotations, whichever way round kicks the piece less. It never stops half way. */
function halfTurn({ stack, piece }: State): Move[] {
  const drift = (direction: Direction): number => {
    const first = rotated(stack, piece, direction);
    const end = first && rotated(stack, first.piece, direction)?.piece;
    return end ? Math.abs(end.x - piece.x) + Math.abs(end.y - piece.y) : Infinity;
  };
  if (drift(-1) < drift(1)) return [ANTICLOCKWISE, ANTICLOCKWISE];
  return drift(1) < Infinity ? [CLOCKWISE, CLOCKWISE] : [];
}

function runCommand(gesture: GestureState, command: Command, began: number, state: State): BlocksReaction {
  if (command === 'drop' && began < gesture.guardUntil) return { gesture };
  if (command === 'flip') return { gesture, moves: halfTurn(state) };
  if (command !== 'hold' || state.mayHold) return { gesture, moves: MOVES[command] };
  return { gesture, sound: 'refuse', say: hasHold(state) ? t.holdUsed() : t.noHold(state) };
}

function follow(gesture: GestureState, stroke: Stroke, { state, now }: Context): BlocksReaction {
  const after = collect(stroke, now);
  const strokes = gesture.strokes.map((other) => (other.finger === stroke.finger ? after.stroke : other));
  return { gesture: { ...gesture, strokes }, moves: travelMoves(state, after.steps) };
}

function readTouch(gesture: GestureState, touch: TouchInput, context: Context): BlocksReaction {
  const { state, prefs, now } = context;
  const stroke = gesture.strokes.find(({ finger }) => finger === touch.finger);
  const lifted = { ...gesture, strokes: gesture.strokes.filter((other) => other !== stroke) };
  if (touch.kind === 'press') return { gesture: { ...gesture, strokes: [...lifted.strokes, beginStroke(touch, now)] } };
  if (!stroke || touch.kind === 'cancel') return { gesture: lifted };
  const extended = extend(stroke, touch, now, gainOf(prefs));
  if (touch.kind === 'drag') return follow(gesture, extended, context);
  const command = commandOf(extended, touch, now);
  if (command) return runCommand(lifted, command, stroke.began, state);
  return { gesture: lifted, moves: travelMoves(state, collect(extended, Infinity).steps) };
}

function commandFor(input: ButtonInput, prefs: Prefs): Command | undefined {
  const bindings = parseBindings(prefs.keys);
  return ACTIONS.find(({ value }, index) =>
    input.kind === 'key' ? bindings[index].includes(input.key) : value === input.pad,
  )?.value;
}

function readButton(gesture: GestureState, input: ButtonInput, { state, prefs, now }: Context): BlocksReaction {
  const command = commandFor(input, prefs);
  if (!command) return { gesture };
  const others = gesture.repeats.filter((repeat) => repeat.command !== command);
  if (!input.down) return { gesture: { ...gesture, repeats: others } };
  const isPhysical = input.kind === 'key' || input.isPhysical === true;
  const repeat = { command, isPhysical, due: now + paceOf(command, prefs).delay };
  const repeats = WHOLE_WAY[command] ? [...others, repeat] : others;
  return runCommand({ ...gesture, repeats }, command, now, state);
}

/** Catches up with a finger that seemed to flick and then stopped, or else repeats the buttons that are due. */
function wake(gesture: GestureState, context: Context): BlocksReaction {
  const { state, now, prefs } = context;
  const stopped = gesture.strokes.find(({ flickUntil = Infinity }) => flickUntil <= now);
  if (stopped) return follow(gesture, stopped, context);
  // One at a time, so that each is measured from where the last left the piece.
  const [ready] = activeRepeats(gesture.repeats)
    .filter(({ due }) => due <= now)
    .sort((one, other) => one.due - other.due);
  if (ready === undefined) return { gesture };
  const { interval } = paceOf(ready.command, prefs);
  // A timer that is a little late does not slow the rate, and one that is very late causes no burst.
  const due = interval === 0 ? Infinity : (now - ready.due < interval ? ready.due : now) + interval;
  const repeats = gesture.repeats.map((repeat) => (repeat === ready ? { ...repeat, due } : repeat));
  const way = interval === 0 && WHOLE_WAY[ready.command];
  if (way) return { gesture: { ...gesture, repeats }, moves: travelMoves(state, way) };
  return runCommand({ ...gesture, repeats }, ready.command, now, state);
}

/** A new piece ends every gesture, except that a held Left or Right key carries over, as keyboard players expect. */
function afterStep(gesture: GestureState, events: readonly BlocksEvent[], now: number): GestureState {
  // Any step may open the way for an instant repeat.
  const repeats = gesture.repeats.map((repeat) => (repeat.due === Infinity ? { ...repeat, due: now } : repeat));
  const lock = findLock(events);
  if (!lock && !hasEvent(events, 'hold')) return repeats.length > 0 ? { ...gesture, repeats } : gesture;
  const guardUntil = lock?.by === 'delay' ? now + GUARD_MS : gesture.guardUntil;
  return { strokes: [], repeats: repeats.filter((repeat) => repeat.isPhysical && isSideways(repeat)), guardUntil };
}

export const controls: Controls<State, BlocksEvent, GestureState> = {
  idle: { strokes: [], repeats: [], guardUntil: -Infinity },
  keys: ARROW_KEYS.flat(),
  chosenKeys: (prefs) => parseBindings(prefs.keys).flat(),
  gamepad: {
    left: 'left',
    right: 'right',
    down: 'down',
    up: 'drop',
    east: 'rotate',
    south: 'unrotate',
    north: 'flip',
    west: 'hold',
    shoulder: 'hold',
  },
  read(gesture, input, context) {
    if (input.kind === 'key' || input.kind === 'pad') return readButton(gesture, input, context);
    if (input.kind === 'step') return { gesture: afterStep(gesture, input.events, context.now) };
    if (input.kind === 'wake') return wake(gesture, context);
    return input.kind === 'activate' ? { gesture } : readTouch(gesture, input, context);
  },
  repeats(button, prefs) {
    const command = commandFor(button, prefs);
    return command !== undefined && command in WHOLE_WAY;
  },
  wakeAt: ({ strokes, repeats }) =>
    Math.min(
      ...strokes.map(({ flickUntil }) => flickUntil ?? Infinity),
      ...activeRepeats(repeats).map(({ due }) => due),
    ),
  pads: padsOf,
};
