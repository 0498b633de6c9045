import type { Point } from '../../core/cell';
import type { Controls, Input, InputContext, Pad, Reaction, TouchInput } from '../../core/contract/controls';
import type { Move } from '../../core/contract/rules';
import * as t from './locales/game';
import { ANTICLOCKWISE, CLOCKWISE, DROP, HOLD, lowerBy, shiftBy } from './rules/notation';
import { moved } from './rules/pieces';
import { roomBelow, roomBeside } from './rules/stack';
import { type BlocksEvent, findLock, hasEvent, hasHold, type State } from './rules/state';
import { beginStroke, type Command, collect, commandOf, extend, type Stroke } from './strokes';

/** A key or a pad that is down, and repeating. */
interface Repeat {
  readonly command: Command;
  readonly source: 'key' | 'pad';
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
type ButtonInput = Extract<Input, { kind: 'key' | 'pad' }>;

const GUARD_MS = 350;

/** Columns that the piece moves for each that the finger does. */
const GAINS: Readonly<Record<string, number>> = { low: 0.7, medium: 1, high: 1.5 };

const MOVES: Readonly<Record<Command, readonly Move[]>> = {
  left: shiftBy(-1),
  right: shiftBy(1),
  down: lowerBy(1),
  rotate: [CLOCKWISE],
  unrotate: [ANTICLOCKWISE],
  drop: [DROP],
  hold: [HOLD],
};

const KEYS: Readonly<Record<string, Command>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowUp: 'rotate',
  x: 'rotate',
  z: 'unrotate',
  ' ': 'drop',
  // Space belongs to a button while one has the focus.
  v: 'drop',
  c: 'hold',
};

// The left thumb steers; the right one rotates and drops.
const PADS: readonly (Pad & { readonly id: Command })[] = [
  { id: 'hold', label: t.hold(), icon: 'M4 13v7h16v-7M12 15V4M8 8l4-4 4 4' },
  { id: 'left', label: t.left(), icon: 'M15 5l-7 7 7 7' },
  { id: 'right', label: t.right(), icon: 'M9 5l7 7-7 7' },
  { id: 'down', label: t.down(), icon: 'M5 9l7 7 7-7' },
  { id: 'rotate', label: t.rotate(), icon: 'M19.5 14A8 8 0 1 1 18 7l2 2M20 4v5h-5', primary: true },
  { id: 'drop', label: t.drop(), icon: 'M12 4v11M7 10l5 5 5-5M5 20h14' },
];

const PACES: Readonly<Record<string, { delay: number; interval: number }>> = {
  slow: { delay: 300, interval: 100 },
  medium: { delay: 180, interval: 45 },
  fast: { delay: 120, interval: 20 },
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

function runCommand(gesture: GestureState, command: Command, began: number, state: State): BlocksReaction {
  if (command === 'drop' && began < gesture.guardUntil) return { gesture };
  if (command !== 'hold' || state.mayHold) return { gesture, moves: MOVES[command] };
  return { gesture, cue: { name: 'refuse' }, say: hasHold(state) ? t.holdUsed() : t.noHold(state) };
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
  const extended = extend(stroke, touch, now, GAINS[prefs.sensitivity]);
  if (touch.kind === 'drag') return follow(gesture, extended, context);
  const command = commandOf(extended, touch, now);
  if (command) return runCommand(lifted, command, stroke.began, state);
  return { gesture: lifted, moves: travelMoves(state, collect(extended, Infinity).steps) };
}

function readButton(gesture: GestureState, input: ButtonInput, { state, prefs, now }: Context): BlocksReaction {
  const command = input.kind === 'key' ? KEYS[input.key] : PADS.find(({ id }) => id === input.pad)?.id;
  if (!command) return { gesture };
  const others = gesture.repeats.filter((repeat) => repeat.command !== command);
  if (!input.down) return { gesture: { ...gesture, repeats: others } };
  const repeat = { command, source: input.kind, due: now + PACES[prefs.repeat].delay };
  const repeats = isSideways(repeat) || command === 'down' ? [...others, repeat] : others;
  return runCommand({ ...gesture, repeats }, command, now, state);
}

/** Catches up with a finger that seemed to flick and then stopped, or else repeats the buttons that are due. */
function wake(gesture: GestureState, context: Context): BlocksReaction {
  const { now, prefs } = context;
  const stopped = gesture.strokes.find(({ flickUntil = Infinity }) => flickUntil <= now);
  if (stopped) return follow(gesture, stopped, context);
  const ready = activeRepeats(gesture.repeats).filter(({ due }) => due <= now);
  const due = now + PACES[prefs.repeat].interval;
  const repeats = gesture.repeats.map((repeat) => (ready.includes(repeat) ? { ...repeat, due } : repeat));
  return { gesture: { ...gesture, repeats }, moves: ready.flatMap(({ command }) => MOVES[command]) };
}

/** A new piece ends every gesture, except that a held Left or Right key carries over, as keyboard players expect. */
function afterStep(gesture: GestureState, events: readonly BlocksEvent[], now: number): GestureState {
  const lock = findLock(events);
  if (!lock && !hasEvent(events, 'hold')) return gesture;
  const guardUntil = lock?.by === 'delay' ? now + GUARD_MS : gesture.guardUntil;
  const repeats = gesture.repeats.filter((repeat) => repeat.source === 'key' && isSideways(repeat));
  return { strokes: [], repeats, guardUntil };
}

export const controls: Controls<State, BlocksEvent, GestureState> = {
  idle: { strokes: [], repeats: [], guardUntil: -Infinity },
  keys: Object.keys(KEYS),
  read(gesture, input, context) {
    if (input.kind === 'key' || input.kind === 'pad') return readButton(gesture, input, context);
    if (input.kind === 'step') return { gesture: afterStep(gesture, input.events, context.now) };
    if (input.kind === 'wake') return wake(gesture, context);
    return input.kind === 'activate' ? { gesture } : readTouch(gesture, input, context);
  },
  wakeAt: ({ strokes, repeats }) =>
    Math.min(
      ...strokes.map(({ flickUntil }) => flickUntil ?? Infinity),
      ...activeRepeats(repeats).map(({ due }) => due),
    ),
  pads: (state, prefs) => (prefs.pads === 'on' ? PADS.filter(({ id }) => id !== 'hold' || hasHold(state)) : []),
};
