import { indexOf, type Point } from '../../core/cell';
import type { Controls, Reaction, Touch } from '../../core/controls';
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

function touch(state: State, grip: Grip, input: Touch): Reaction<Grip> {
  const { kind, finger, from, at, strayed } = input;
  const carried = grip.carry?.finger === finger ? grip.chosen : undefined;
  if (kind === 'press') {
    const hole = holeNear(state, at);
    const isPeg = hole !== undefined && state.cells[hole] === PEG;
    return { grip: isPeg && !grip.carry ? { chosen: hole, carry: { finger, offset: { x: 0, y: 0 } } } : grip };
  }
  if (kind === 'cancel') return { grip: carried === undefined ? grip : {} };
  if (kind === 'drag') {
    const offset = { x: at.x - from.x, y: at.y - from.y };
    return { grip: carried !== undefined && strayed ? { chosen: carried, carry: { finger, offset } } : grip };
  }
  if (strayed && carried !== undefined) return drop(state, carried, input);
  const hole = holeNear(state, from);
  return !strayed || hole === holeNear(state, at) ? tap(state, grip, hole) : { grip };
}

export const controls: Controls<State, Jump, Grip> = {
  idle: {},
  keys: [],
  read(grip, input, { state }) {
    if ('finger' in input) return touch(state, grip, input);
    return input.kind === 'activate' ? tap(state, grip, indexOf(state, input.cell)) : { grip };
  },
};
