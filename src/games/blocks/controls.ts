import type { Point } from '../../core/cell';
import type { Controls, InputContext, Reaction, Touch } from '../../core/contract/controls';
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
import { lowerBy, shiftBy } from './notation';
import { moved } from './pieces';
import { roomBelow, roomBeside } from './stack';
import { type Event, hasHold, includes, lockIn, type State } from './state';
import { beginStroke, collect, endingOf, extend, type Stroke } from './strokes';

export interface Grip {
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

function obey(grip: Grip, command: Command, began: number, state: State): Reaction<Grip> {
  if (command === 'drop' && began < grip.guardUntil) return { grip };
  if (command === 'hold' && !state.mayHold) {
    return { grip, cue: { name: 'refuse' }, say: hasHold(state) ? 'One hold for each piece.' : 'Classic has no hold.' };
  }
  return { grip, moves: MOVES[command] };
}

function follow(grip: Grip, stroke: Stroke, { state, now }: Context): Reaction<Grip> {
  const after = collect(stroke, now);
  const strokes = grip.strokes.map((other) => (other.finger === stroke.finger ? after.stroke : other));
  return { grip: { ...grip, strokes }, moves: travelMoves(state, after.steps) };
}

function lift(grip: Grip, stroke: Stroke, touch: Touch, { state, now }: Context): Reaction<Grip> {
  const ending = endingOf(stroke, touch, now);
  if (ending === 'drag') return { grip, moves: travelMoves(state, collect(stroke, Infinity).steps) };
  const rotation = touch.side === 'left' ? 'unrotate' : 'rotate';
  return obey(grip, ending === 'tap' ? rotation : ending === 'flick' ? 'drop' : 'hold', stroke.began, state);
}

function readTouch(grip: Grip, touch: Touch, context: Context): Reaction<Grip> {
  const stroke = grip.strokes.find(({ finger }) => finger === touch.finger);
  const others = grip.strokes.filter((other) => other !== stroke);
  if (touch.kind === 'press') return { grip: { ...grip, strokes: [...others, beginStroke(touch, context.now)] } };
  if (!stroke) return { grip };
  if (touch.kind === 'cancel') return { grip: { ...grip, strokes: others } };
  const extended = extend(stroke, touch, context.now, GAINS[context.prefs.sensitivity]);
  if (touch.kind === 'drag') return follow(grip, extended, context);
  return lift({ ...grip, strokes: others }, extended, touch, context);
}

function readButton(
  grip: Grip,
  command: Command | undefined,
  { kind: source, down }: { kind: Repeat['source']; down: boolean },
  { state, prefs, now }: Context,
): Reaction<Grip> {
  if (!command) return { grip };
  if (!down) return { grip: { ...grip, repeats: released(grip.repeats, command) } };
  const repeats = pressed(grip.repeats, { command, source, due: now + PACES[prefs.repeat].delay });
  return obey({ ...grip, repeats }, command, now, state);
}

/** Catches up with a finger that seemed to flick and then stopped, or else repeats the buttons that are due. */
function wake(grip: Grip, context: Context): Reaction<Grip> {
  const { now, prefs } = context;
  const stopped = grip.strokes.find(({ flickUntil = Infinity }) => flickUntil <= now);
  if (stopped) return follow(grip, stopped, context);
  const ready = activeRepeats(grip.repeats).filter(({ due }) => due <= now);
  const due = now + PACES[prefs.repeat].interval;
  const repeats = grip.repeats.map((repeat) => (ready.includes(repeat) ? { ...repeat, due } : repeat));
  return { grip: { ...grip, repeats }, moves: ready.flatMap(({ command }) => MOVES[command]) };
}

/** When the piece changes, the hand lets go of it. */
function afterStep(grip: Grip, events: readonly Event[], now: number): Grip {
  const lock = lockIn(events);
  if (!lock && !includes(events, 'hold')) return grip;
  const guardUntil = lock?.by === 'delay' ? now + GUARD_MS : grip.guardUntil;
  return { strokes: [], repeats: carriedOver(grip.repeats), guardUntil };
}

export const controls: Controls<State, Event, Grip> = {
  idle: { strokes: [], repeats: [], guardUntil: -Infinity },
  keys: Object.keys(KEYS),
  read(grip, input, context) {
    switch (input.kind) {
      case 'key':
        return readButton(grip, KEYS[input.key], input, context);
      case 'pad':
        return readButton(grip, PADS.find(({ id }) => id === input.pad)?.id, input, context);
      case 'step':
        return { grip: afterStep(grip, input.events, context.now) };
      case 'wake':
        return wake(grip, context);
      case 'activate':
        return { grip };
      default:
        return readTouch(grip, input, context);
    }
  },
  wakeAt: ({ strokes, repeats }) =>
    Math.min(
      ...strokes.map(({ flickUntil }) => flickUntil ?? Infinity),
      ...activeRepeats(repeats).map(({ due }) => due),
    ),
  pads: (state, prefs) => (prefs.pads === 'on' ? PADS.filter(({ id }) => id !== 'hold' || hasHold(state)) : []),
};
