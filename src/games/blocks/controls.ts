import type { Point } from '../../core/cell';
import type { Controls, InputContext, Reaction, TouchInput } from '../../core/contract/controls';
import type { Move } from '../../core/contract/rules';
import {
  activeRepeats,
  type Command,
  carriedOver,
  KEYS,
  MOVES,
  PACES,
  PADS,
  pressed,
  type Repeat,
  released,
} from './buttons';
import { lowerBy, shiftBy } from './rules/notation';
import { moved } from './rules/pieces';
import { roomBelow, roomBeside } from './rules/stack';
import { type BlocksEvent, hasHold, hasEvent, findLock, type State } from './rules/state';
import { beginStroke, collect, endingOf, extend, type Stroke } from './strokes';

export interface GestureState {
  /** Only fingers that came down on the piece now in play. */
  readonly strokes: readonly Stroke[];
  readonly repeats: readonly Repeat[];
  /** A drop begun before this was meant for a piece that has since locked by itself. */
  readonly guardUntil: number;
}

type Context = InputContext<State>;

const GUARD_MS = 350;

/** Columns that the piece moves for each that the finger does. */
const GAINS: Readonly<Record<string, number>> = { low: 0.7, medium: 1, high: 1.5 };

/** As much of a travel as there is room for. */
function travelMoves({ stack, piece }: State, { x, y }: Point): Move[] {
  const side = Math.sign(x);
  const columns = side && side * Math.min(Math.abs(x), roomBeside(stack, piece, side));
  return [...shiftBy(columns), ...lowerBy(Math.min(y, roomBelow(stack, moved(piece, columns, 0))))];
}

function runCommand(gesture: GestureState, command: Command, began: number, state: State): Reaction<GestureState> {
  if (command === 'drop' && began < gesture.guardUntil) return { gesture };
  if (command === 'hold' && !state.mayHold) {
    return {
      gesture,
      cue: { name: 'refuse' },
      say: hasHold(state) ? 'One hold for each piece.' : 'Classic has no hold.',
    };
  }
  return { gesture, moves: MOVES[command] };
}

function follow(gesture: GestureState, stroke: Stroke, { state, now }: Context): Reaction<GestureState> {
  const after = collect(stroke, now);
  const strokes = gesture.strokes.map((other) => (other.finger === stroke.finger ? after.stroke : other));
  return { gesture: { ...gesture, strokes }, moves: travelMoves(state, after.steps) };
}

function lift(
  gesture: GestureState,
  stroke: Stroke,
  touch: TouchInput,
  { state, now }: Context,
): Reaction<GestureState> {
  const ending = endingOf(stroke, touch, now);
  if (ending === 'drag') return { gesture, moves: travelMoves(state, collect(stroke, Infinity).steps) };
  const rotation = touch.side === 'left' ? 'unrotate' : 'rotate';
  return runCommand(gesture, ending === 'tap' ? rotation : ending === 'flick' ? 'drop' : 'hold', stroke.began, state);
}

function readTouch(gesture: GestureState, touch: TouchInput, context: Context): Reaction<GestureState> {
  const stroke = gesture.strokes.find(({ finger }) => finger === touch.finger);
  const others = gesture.strokes.filter((other) => other !== stroke);
  if (touch.kind === 'press') return { gesture: { ...gesture, strokes: [...others, beginStroke(touch, context.now)] } };
  if (!stroke) return { gesture };
  if (touch.kind === 'cancel') return { gesture: { ...gesture, strokes: others } };
  const extended = extend(stroke, touch, context.now, GAINS[context.prefs.sensitivity]);
  if (touch.kind === 'drag') return follow(gesture, extended, context);
  return lift({ ...gesture, strokes: others }, extended, touch, context);
}

function readButton(
  gesture: GestureState,
  command: Command | undefined,
  { kind: source, down }: { kind: Repeat['source']; down: boolean },
  { state, prefs, now }: Context,
): Reaction<GestureState> {
  if (!command) return { gesture };
  if (!down) return { gesture: { ...gesture, repeats: released(gesture.repeats, command) } };
  const repeats = pressed(gesture.repeats, { command, source, due: now + PACES[prefs.repeat].delay });
  return runCommand({ ...gesture, repeats }, command, now, state);
}

/** Catches up with a finger that seemed to flick and then stopped, or else repeats the buttons that are due. */
function wake(gesture: GestureState, context: Context): Reaction<GestureState> {
  const { now, prefs } = context;
  const stopped = gesture.strokes.find(({ flickUntil = Infinity }) => flickUntil <= now);
  if (stopped) return follow(gesture, stopped, context);
  const ready = activeRepeats(gesture.repeats).filter(({ due }) => due <= now);
  const due = now + PACES[prefs.repeat].interval;
  const repeats = gesture.repeats.map((repeat) => (ready.includes(repeat) ? { ...repeat, due } : repeat));
  return { gesture: { ...gesture, repeats }, moves: ready.flatMap(({ command }) => MOVES[command]) };
}

/** When the piece changes, the hand lets go of it. */
function afterStep(gesture: GestureState, events: readonly BlocksEvent[], now: number): GestureState {
  const lock = findLock(events);
  if (!lock && !hasEvent(events, 'hold')) return gesture;
  const guardUntil = lock?.by === 'delay' ? now + GUARD_MS : gesture.guardUntil;
  return { strokes: [], repeats: carriedOver(gesture.repeats), guardUntil };
}

export const controls: Controls<State, BlocksEvent, GestureState> = {
  idle: { strokes: [], repeats: [], guardUntil: -Infinity },
  keys: Object.keys(KEYS),
  read(gesture, input, context) {
    switch (input.kind) {
      case 'key':
        return readButton(gesture, KEYS[input.key], input, context);
      case 'pad':
        return readButton(gesture, PADS.find(({ id }) => id === input.pad)?.id, input, context);
      case 'step':
        return { gesture: afterStep(gesture, input.events, context.now) };
      case 'wake':
        return wake(gesture, context);
      case 'activate':
        return { gesture };
      default:
        return readTouch(gesture, input, context);
    }
  },
  wakeAt: ({ strokes, repeats }) =>
    Math.min(
      ...strokes.map(({ flickUntil }) => flickUntil ?? Infinity),
      ...activeRepeats(repeats).map(({ due }) => due),
    ),
  pads: (state, prefs) => (prefs.pads === 'on' ? PADS.filter(({ id }) => id !== 'hold' || hasHold(state)) : []),
};
