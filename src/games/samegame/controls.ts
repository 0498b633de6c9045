import { cellName, cellUnder, indexOf, type Point } from '../../core/cell';
import type { Controls, Input, InputContext, Reaction, TouchInput } from '../../core/contract/controls';
import { formatScore } from '../../text/format';
import * as t from './locales/game';
import { groupAt } from './rules/board';
import { pointsFor, type Removal, type State } from './rules';

interface Finger {
  readonly id: number;
  /** The cell that lifting it would tap. None while it is off the board. */
  readonly cell: Point | undefined;
}

export interface GestureState {
  /** The fingers that came down on the board, oldest first. */
  readonly fingers: readonly Finger[];
  /** With tap-twice, a cell of the group that has had its first tap. */
  readonly chosen: Point | undefined;
}

type Context = InputContext<State>;

const IDLE: GestureState = { fingers: [], chosen: undefined };

/** The cell whose group is highlighted. */
export function previewed({ fingers, chosen }: GestureState): Point | undefined {
  return fingers.length > 0 ? fingers.at(-1)?.cell : chosen;
}

function inSameGroup({ board }: State, a: Point | undefined, b: Point | undefined): boolean {
  return b !== undefined && groupAt(board, a).includes(indexOf(board, b));
}

const pointsText = ({ scoring }: State, size: number): string => formatScore(pointsFor(scoring, size));

/** Announces the previewed group if the new gesture changes it. */
function withPreview(before: GestureState, gesture: GestureState, { state }: Context): Reaction<GestureState> {
  const was = previewed(before);
  const now = previewed(gesture);
  if (inSameGroup(state, was, now)) return { gesture };
  const size = groupAt(state.board, now).length;
  if (size > 1) return { gesture, say: t.preview({ size, points: pointsText(state, size) }) };
  return groupAt(state.board, was).length > 1 ? { gesture, say: '' } : { gesture };
}

function tap(gesture: GestureState, cell: Point | undefined, { state, prefs }: Context): Reaction<GestureState> {
  const size = groupAt(state.board, cell).length;
  const released = { ...gesture, chosen: undefined };
  if (!cell || size === 0) return gesture.chosen ? { gesture: released, say: '' } : { gesture };
  if (size === 1) return { gesture: released, say: t.alone(), sound: 'refuse' };
  if (prefs.twice !== 'on' || inSameGroup(state, gesture.chosen, cell))
    return { gesture: released, moves: [cellName(cell)] };
  const say = t.tapAgain({ size, points: pointsText(state, size) });
  return { gesture: { ...gesture, chosen: cell }, say, sound: 'corkPick' };
}

function press(gesture: GestureState, finger: Finger, context: Context): Reaction<GestureState> {
  if (!finger.cell) return tap(gesture, undefined, context);
  return withPreview(gesture, { ...gesture, fingers: [...gesture.fingers, finger] }, context);
}

function touch(
  gesture: GestureState,
  { kind, finger: id, from, at, strayed }: TouchInput,
  context: Context,
): Reaction<GestureState> {
  // A tap that drifts over an edge still means the tile that it pressed.
  const finger = { id, cell: cellUnder(context.state.board, strayed ? at : from) };
  if (kind === 'press') return press(gesture, finger, context);
  if (!gesture.fingers.some((held) => held.id === id)) return { gesture };
  if (kind === 'drag') {
    const fingers = gesture.fingers.map((held) => (held.id === id ? finger : held));
    return withPreview(gesture, { ...gesture, fingers }, context);
  }
  const lifted = { ...gesture, fingers: gesture.fingers.filter((held) => held.id !== id) };
  return kind === 'cancel' ? withPreview(gesture, lifted, context) : tap(lifted, finger.cell, context);
}

function read(gesture: GestureState, input: Input<Removal>, context: Context): Reaction<GestureState> {
  if ('finger' in input) return touch(gesture, input, context);
  if (input.kind === 'activate') return tap(gesture, input.cell, context);
  return { gesture: input.kind === 'step' && gesture.chosen ? { ...gesture, chosen: undefined } : gesture };
}

export const controls: Controls<State, Removal, GestureState> = { idle: IDLE, keys: [], read };
