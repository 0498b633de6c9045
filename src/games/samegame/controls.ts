import { cellName, cellUnder, indexOf, type Point } from '../../core/cell';
import type { Controls, Input, InputContext, Reaction, Touch } from '../../core/contract/controls';
import { groupAt } from './board';
import type { Removal, State } from './rules';
import { previewText } from './words';

interface Finger {
  readonly id: number;
  /** The cell that lifting it would tap. None while it is off the board. */
  readonly cell: Point | undefined;
}

export interface Grip {
  /** The fingers that came down on the board, oldest first. */
  readonly fingers: readonly Finger[];
  /** True while they move enlarged tiles around, and so tap nothing. */
  readonly panning: boolean;
  /** With tap-twice, a cell of the group that has had its first tap. */
  readonly chosen: Point | undefined;
}

type Context = InputContext<State>;

const IDLE: Grip = { fingers: [], panning: false, chosen: undefined };

/** The cell whose group is on show. */
export function previewed({ fingers, panning, chosen }: Grip): Point | undefined {
  return fingers.length > 0 && !panning ? fingers.at(-1)?.cell : chosen;
}

function together({ board }: State, a: Point | undefined, b: Point | undefined): boolean {
  return b !== undefined && groupAt(board, a).includes(indexOf(board, b));
}

/** Takes a new grip, and speaks if that puts another group on show. */
function regrip(before: Grip, grip: Grip, { state }: Context): Reaction<Grip> {
  const [was, now] = [previewed(before), previewed(grip)];
  if (together(state, was, now)) return { grip };
  const size = groupAt(state.board, now).length;
  if (size > 1) return { grip, say: previewText(state, size) };
  return groupAt(state.board, was).length > 1 ? { grip, say: '' } : { grip };
}

function tap(grip: Grip, cell: Point | undefined, { state, prefs }: Context): Reaction<Grip> {
  const size = groupAt(state.board, cell).length;
  const released = { ...grip, chosen: undefined };
  if (!cell || size === 0) return grip.chosen ? { grip: released, say: '' } : { grip };
  if (size === 1) return { grip: released, say: 'That tile is alone. A group needs two.', cue: { name: 'refuse' } };
  if (prefs.twice !== 'on' || together(state, grip.chosen, cell)) return { grip: released, moves: [cellName(cell)] };
  const say = `${previewText(state, size)}. Tap again to remove it.`;
  return { grip: { ...grip, chosen: cell }, say, cue: { name: 'pick' } };
}

function press(grip: Grip, finger: Finger, context: Context): Reaction<Grip> {
  if (!finger.cell) return tap(grip, undefined, context);
  return regrip(grip, { ...grip, fingers: [...grip.fingers, finger] }, context);
}

function touch(grip: Grip, { kind, finger: id, from, at, strayed }: Touch, context: Context): Reaction<Grip> {
  // A tap that drifts over an edge still means the tile that it pressed.
  const finger = { id, cell: cellUnder(context.state.board, strayed ? at : from) };
  if (kind === 'press') return press(grip, finger, context);
  if (!grip.fingers.some((held) => held.id === id)) return { grip };
  const panning = grip.panning || (strayed && grip.fingers.length > 1 && context.prefs.tiles !== 'fit');
  if (kind === 'drag') {
    const fingers = grip.fingers.map((held) => (held.id === id ? finger : held));
    return regrip(grip, { ...grip, fingers, panning }, context);
  }
  const fingers = grip.fingers.filter((held) => held.id !== id);
  const lifted = { ...grip, fingers, panning: panning && fingers.length > 0 };
  return kind === 'cancel' || panning ? regrip(grip, lifted, context) : tap(lifted, finger.cell, context);
}

function read(grip: Grip, input: Input<Removal>, context: Context): Reaction<Grip> {
  if ('finger' in input) return touch(grip, input, context);
  if (input.kind === 'activate') return tap(grip, input.cell, context);
  return { grip: input.kind === 'step' && grip.chosen ? { ...grip, chosen: undefined } : grip };
}

export const controls: Controls<State, Removal, Grip> = { idle: IDLE, keys: [], read };
