import { indexOf, type Point } from '../../core/cell';
import type { Controls, Reaction, TouchInput } from '../../core/contract/controls';
import { targetsOf } from './display';
import * as t from './locales/game';
import type { State } from './rules';
import { afterJump, holeName, holesOf, type Jump, jumpsFrom, PEG, placeOf } from './rules/board';
import { formatJump } from './rules/notation';

/** How near a hole's middle a finger must be, in cells. A drop is given more room than a tap. */
const TAP_REACH = 0.71;
const DROP_REACH = 0.8;

export interface GestureState {
  /** The peg that is ready to jump. */
  readonly chosen?: number;
  /** The finger on that peg, and how far it has carried it. */
  readonly carry?: { readonly finger: number; readonly offset: Point };
  /** A finger that is down on a hole. Until it lifts, another finger's press leaves the chosen peg as it is. */
  readonly aiming?: number;
  /** A finger whose peg another finger has played. Its lift means nothing. */
  readonly spent?: number;
}

function distanceTo(state: State, index: number, { x, y }: Point): number {
  const place = placeOf(state, index);
  return Math.hypot(place.x + 0.5 - x, place.y + 0.5 - y);
}

const holeNear = (state: State, point: Point): number | undefined =>
  holesOf(state)
    .filter((hole) => distanceTo(state, hole, point) < TAP_REACH)
    .sort((a, b) => distanceTo(state, a, point) - distanceTo(state, b, point))[0];

/** The peg stays ready if it can jump again. */
function jumpWith(state: State, jump: Jump): Reaction<GestureState> {
  const canGoOn = jumpsFrom(afterJump(state, jump), jump.to).length > 0;
  return { gesture: canGoOn ? { chosen: jump.to } : {}, moves: [formatJump(state, jump)] };
}

function choose(state: State, peg: number): Reaction<GestureState> {
  const hole = holeName(state, peg);
  const targets = targetsOf(state, peg);
  if (!targets) return { gesture: {}, say: t.noJump({ hole }), sound: 'refuse' };
  return { gesture: { chosen: peg }, say: t.canJump({ hole, targets }), sound: 'marbleLift' };
}

function tap(state: State, gesture: GestureState, hole: number | undefined): Reaction<GestureState> {
  if (hole !== undefined && state.cells[hole] === PEG) return choose(state, hole);
  if (hole === undefined || gesture.chosen === undefined) return { gesture: {} };
  const jump = jumpsFrom(state, gesture.chosen).find(({ to }) => to === hole);
  return jump ? jumpWith(state, jump) : { gesture: {}, say: t.howToJump(), sound: 'refuse' };
}

function drop(state: State, peg: number, { at, from }: TouchInput): Reaction<GestureState> {
  // A thumb may aim with its tip or with the peg that it holds off-centre.
  const place = placeOf(state, peg);
  const carried = { x: place.x + 0.5 + at.x - from.x, y: place.y + 0.5 + at.y - from.y };
  const miss = ({ to }: Jump): number => Math.min(distanceTo(state, to, at), distanceTo(state, to, carried));
  const [jump] = jumpsFrom(state, peg).sort((a, b) => miss(a) - miss(b));
  if (jump && miss(jump) < DROP_REACH) return jumpWith(state, jump);
  return holeNear(state, at) === peg ? choose(state, peg) : { gesture: {}, sound: 'refuse' };
}

function pegNear(state: State, point: Point): number | undefined {
  const hole = holeNear(state, point);
  return hole !== undefined && state.cells[hole] === PEG ? hole : undefined;
}

function press(state: State, gesture: GestureState, input: TouchInput): GestureState {
  const hole = holeNear(state, input.at);
  if (hole !== undefined && state.cells[hole] !== PEG) return { ...gesture, aiming: input.finger };
  return gesture.aiming === undefined ? carrying(state, gesture, input) : gesture;
}

/** Picks up the peg that a finger began on, unless another finger is carrying one. */
function carrying(state: State, gesture: GestureState, { finger, from, at }: TouchInput): GestureState {
  const chosen = gesture.carry && gesture.carry.finger !== finger ? undefined : pegNear(state, from);
  const offset = { x: at.x - from.x, y: at.y - from.y };
  return chosen === undefined ? gesture : { ...gesture, chosen, carry: { finger, offset } };
}

function lift(state: State, gesture: GestureState, input: TouchInput): Reaction<GestureState> {
  const { from, at, strayed } = input;
  const peg = strayed ? pegNear(state, from) : undefined;
  if (peg !== undefined) return drop(state, peg, input);
  const hole = holeNear(state, from);
  return !strayed || hole === holeNear(state, at) ? tap(state, gesture, hole) : { gesture };
}

/** Applies the reaction to one finger's lift, and keeps what the other fingers are doing. */
function release(before: GestureState, finger: number, reaction: Reaction<GestureState>): Reaction<GestureState> {
  const other = (held: number | undefined): number | undefined => (held === finger ? undefined : held);
  const playedForAnother = before.aiming === finger && reaction.moves !== undefined;
  const spent = other((playedForAnother ? before.carry?.finger : undefined) ?? before.spent);
  return { ...reaction, gesture: { ...reaction.gesture, aiming: other(before.aiming), spent } };
}

function touch(state: State, gesture: GestureState, input: TouchInput): Reaction<GestureState> {
  const { kind, finger, strayed } = input;
  if (kind === 'press') return { gesture: press(state, gesture, input) };
  if (kind === 'drag')
    return { gesture: strayed && gesture.spent !== finger ? carrying(state, gesture, input) : gesture };
  if (kind === 'lift' && gesture.spent !== finger) return release(gesture, finger, lift(state, gesture, input));
  return release(gesture, finger, { gesture: gesture.carry?.finger === finger ? {} : gesture });
}

export const controls: Controls<State, Jump, GestureState> = {
  idle: {},
  keys: [],
  read(gesture, input, { state }) {
    if ('finger' in input) return touch(state, gesture, input);
    return input.kind === 'activate' ? tap(state, gesture, indexOf(state, input.cell)) : { gesture };
  },
};
