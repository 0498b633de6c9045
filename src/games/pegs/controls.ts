import { indexOf, type Point } from '../../core/cell';
import type { Controls, Reaction, Touch } from '../../core/contract/controls';
import { afterJump, holeName, type Jump, jumpsFrom, NO_BOARD, PEG, placeOf } from './board';
import { formatJump } from './notation';
import type { State } from './rules';

/** How near a hole's middle a finger must be, in cells. A drop is given more room than a tap. */
const TAP_REACH = 0.71;
const DROP_REACH = 0.8;

export interface Grip {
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

function holeNear(state: State, point: Point): number | undefined {
  const near = Array.from(state.cells, (_, index) => index).filter(
    (index) => state.cells[index] !== NO_BOARD && distanceTo(state, index, point) < TAP_REACH,
  );
  return near.sort((a, b) => distanceTo(state, a, point) - distanceTo(state, b, point))[0];
}

/** The peg stays ready if it can jump again. */
function jumpWith(state: State, jump: Jump): Reaction<Grip> {
  const canGoOn = jumpsFrom(afterJump(state, jump), jump.to).length > 0;
  return { grip: canGoOn ? { chosen: jump.to } : {}, moves: [formatJump(state, jump)] };
}

function choose(state: State, peg: number): Reaction<Grip> {
  const targets = jumpsFrom(state, peg).map(({ to }) => holeName(state, to));
  const name = holeName(state, peg);
  if (targets.length === 0) return { grip: {}, say: `The peg on ${name} has no jump.`, cue: { name: 'refuse' } };
  return { grip: { chosen: peg }, say: `${name} can jump to ${targets.join(' or ')}.`, cue: { name: 'pick' } };
}

function tap(state: State, grip: Grip, hole: number | undefined): Reaction<Grip> {
  if (hole !== undefined && state.cells[hole] === PEG) return choose(state, hole);
  if (hole === undefined || grip.chosen === undefined) return { grip: {} };
  const jump = jumpsFrom(state, grip.chosen).find(({ to }) => to === hole);
  return jump
    ? jumpWith(state, jump)
    : { grip: {}, say: 'Jump over one peg into the hole behind it.', cue: { name: 'refuse' } };
}

function drop(state: State, peg: number, { at, from }: Touch): Reaction<Grip> {
  // A thumb may aim with its tip or with the peg that it holds off-centre.
  const place = placeOf(state, peg);
  const carried = { x: place.x + 0.5 + at.x - from.x, y: place.y + 0.5 + at.y - from.y };
  const miss = ({ to }: Jump): number => Math.min(distanceTo(state, to, at), distanceTo(state, to, carried));
  const [jump] = jumpsFrom(state, peg).sort((a, b) => miss(a) - miss(b));
  if (jump && miss(jump) < DROP_REACH) return jumpWith(state, jump);
  return holeNear(state, at) === peg ? choose(state, peg) : { grip: {}, cue: { name: 'refuse' } };
}

function pegNear(state: State, point: Point): number | undefined {
  const hole = holeNear(state, point);
  return hole !== undefined && state.cells[hole] === PEG ? hole : undefined;
}

/** The peg that a finger began on, unless another finger is carrying one. */
const pegHeld = (state: State, { carry }: Grip, { finger, from }: Touch): number | undefined =>
  carry && carry.finger !== finger ? undefined : pegNear(state, from);

function press(state: State, grip: Grip, input: Touch): Grip {
  const hole = holeNear(state, input.at);
  if (hole !== undefined && state.cells[hole] !== PEG) return { ...grip, aiming: input.finger };
  return grip.aiming === undefined ? carrying(state, grip, input) : grip;
}

function carrying(state: State, grip: Grip, input: Touch): Grip {
  const { finger, from, at } = input;
  const chosen = pegHeld(state, grip, input);
  const offset = { x: at.x - from.x, y: at.y - from.y };
  return chosen === undefined ? grip : { ...grip, chosen, carry: { finger, offset } };
}

function lift(state: State, grip: Grip, input: Touch): Reaction<Grip> {
  const { from, at, strayed } = input;
  const peg = strayed ? pegNear(state, from) : undefined;
  if (peg !== undefined) return drop(state, peg, input);
  const hole = holeNear(state, from);
  return !strayed || hole === holeNear(state, at) ? tap(state, grip, hole) : { grip };
}

/** One finger has gone: what it did stands, and the others keep their parts. */
function release(before: Grip, finger: number, reaction: Reaction<Grip>): Reaction<Grip> {
  const other = (held: number | undefined): number | undefined => (held === finger ? undefined : held);
  const playedForAnother = before.aiming === finger && reaction.moves !== undefined;
  const spent = other((playedForAnother ? before.carry?.finger : undefined) ?? before.spent);
  return { ...reaction, grip: { ...reaction.grip, aiming: other(before.aiming), spent } };
}

function touch(state: State, grip: Grip, input: Touch): Reaction<Grip> {
  const { kind, finger, strayed } = input;
  if (kind === 'press') return { grip: press(state, grip, input) };
  if (kind === 'drag') return { grip: strayed && grip.spent !== finger ? carrying(state, grip, input) : grip };
  if (kind === 'lift' && grip.spent !== finger) return release(grip, finger, lift(state, grip, input));
  return release(grip, finger, { grip: grip.carry?.finger === finger ? {} : grip });
}

export const controls: Controls<State, Jump, Grip> = {
  idle: {},
  keys: [],
  read(grip, input, { state }) {
    if ('finger' in input) return touch(state, grip, input);
    return input.kind === 'activate' ? tap(state, grip, indexOf(state, input.cell)) : { grip };
  },
};
