import { ARROWS, cellUnder, contains, indexOf, type Point } from '../../core/cell';
import type { Controls, Input, InputContext, Reaction, TouchInput } from '../../core/contract/controls';
import { describeCell } from './display';
import * as t from './locales/game';
import {
  areNeighbours,
  type Cell,
  HOLE,
  findSwaps,
  includesSwap,
  isLoose,
  pointOf,
  SIZE,
  type Swap,
} from './rules/board';
import { formatSwap, nameOf } from './rules/notation';
import { isFalling, type JewelsEvent, type State } from './rules/state';

/** In cells. A swipe acts only on lifting, so that it can be slid back, and a cancelled one makes no move. */
const SWIPE = 0.3;

/** Plain arrows are left to move the focus into the board and about it. */
const SWAP_KEYS = Object.fromEntries(Object.entries(ARROWS).map(([key, way]) => [`Shift+${key}`, way]));

/** A finger on a jewel, and how far it has pulled it along a row or a column. */
interface Hold {
  readonly finger: number;
  readonly cell: Cell;
  readonly pull: Point;
  /** It has been pulled far enough to swap, so it is no tap even if it comes back. */
  readonly isSwipe?: boolean;
}

export interface GestureState {
  readonly holds: readonly Hold[];
  readonly selected?: Cell;
  /** The last swap to spring back. Each is a new object, which the view shows once. */
  readonly refused?: Swap;
  /** A good swap made a moment before its jewels landed. It is due once they have. */
  readonly early?: Swap & { readonly due: boolean };
}

type Answer = Reaction<GestureState>;

function attempt({ holds }: GestureState, swap: Swap, state: State): Answer {
  if (includesSwap(state.possible, swap)) return { gesture: { holds }, moves: [formatSwap(swap)] };
  if (includesSwap(findSwaps(state.board), swap)) return { gesture: { holds, early: { ...swap, due: false } } };
  return { gesture: { holds, refused: swap }, say: t.noMatch(), sound: 'refuse' };
}

function push(gesture: GestureState, from: Cell, way: Point, state: State): Answer {
  const { x, y } = pointOf(from);
  const to = { x: x + Math.sign(way.x), y: y + Math.sign(way.y) };
  const isOnBoard = contains(SIZE, to) && state.board[indexOf(SIZE, to)] !== HOLE;
  return isOnBoard ? attempt(gesture, { from, to: indexOf(SIZE, to) }, state) : { gesture };
}

function tap(gesture: GestureState, cell: Cell, state: State): Answer {
  const { selected } = gesture;
  if (selected === cell) return { gesture: { ...gesture, selected: undefined }, say: '' };
  if (selected !== undefined && areNeighbours(selected, cell))
    return attempt(gesture, { from: selected, to: cell }, state);
  if (!isLoose(state.board[cell])) return { gesture, say: t.cannotMove(), sound: 'refuse' };
  const say = t.pickNeighbour({ cell: nameOf(cell), jewel: describeCell(state, cell) });
  return { gesture: { ...gesture, selected: cell }, say, sound: 'glassPick' };
}

function pullOf({ from, at, strayed }: TouchInput): Point {
  const [x, y] = strayed ? [at.x - from.x, at.y - from.y] : [0, 0];
  const upToACell = (distance: number): number => Math.max(-1, Math.min(1, distance));
  return Math.abs(x) > Math.abs(y) ? { x: upToACell(x), y: 0 } : { x: 0, y: upToACell(y) };
}

function press(gesture: GestureState, { finger, from }: TouchInput, { board }: State): GestureState {
  const cell = cellUnder(SIZE, from);
  if (!cell || board[indexOf(SIZE, cell)] === HOLE) return gesture;
  return { ...gesture, holds: [...gesture.holds, { finger, cell: indexOf(SIZE, cell), pull: { x: 0, y: 0 } }] };
}

function follow(gesture: GestureState, touch: TouchInput, state: State): Answer {
  const hold = gesture.holds.find(({ finger }) => finger === touch.finger);
  if (!hold) return { gesture };
  const released = { ...gesture, holds: gesture.holds.filter((other) => other !== hold) };
  if (touch.kind === 'cancel') return { gesture: released };
  const pull = pullOf(touch);
  const isFar = Math.abs(pull.x + pull.y) >= SWIPE;
  const isSwipe = hold.isSwipe || isFar;
  if (touch.kind !== 'lift')
    return { gesture: { ...released, holds: [...released.holds, { ...hold, pull, isSwipe }] } };
  if (isFar) return push(released, hold.cell, pull, state);
  return isSwipe ? { gesture: released } : tap(released, hold.cell, state);
}

/** Where a jewel is after an event, unless it is gone. */
function track(cell: Cell | undefined, event: JewelsEvent): Cell | undefined {
  if (cell === undefined || event.kind === 'shuffle') return undefined;
  if (event.kind === 'carry') return event.sources.indexOf(cell);
  if (event.kind === 'spread' && event.cell === cell) return undefined;
  if (event.kind !== 'wave') return cell;
  return event.emptied.includes(cell) ? undefined : (event.routes.find((route) => route?.[0] === cell)?.at(-1) ?? cell);
}

function keepEarly(early: GestureState['early'], events: readonly JewelsEvent[], state: State): GestureState['early'] {
  if (!early || [early.from, early.to].some((cell) => events.reduce(track, cell) !== cell)) return undefined;
  if (includesSwap(state.possible, early)) return { ...early, due: true };
  return isFalling(state) ? early : undefined;
}

function followStep(gesture: GestureState, events: readonly JewelsEvent[], state: State): GestureState {
  if (gesture.selected === undefined && !gesture.early) return gesture;
  return {
    ...gesture,
    selected: events.reduce(track, gesture.selected),
    early: keepEarly(gesture.early, events, state),
  };
}

function read(gesture: GestureState, input: Input<JewelsEvent>, { state }: InputContext<State>): Answer {
  if (input.kind === 'step') return { gesture: followStep(gesture, input.events, state) };
  if (state.phase !== 'open') return { gesture: controls.idle };
  if (input.kind === 'press') return { gesture: press(gesture, input, state) };
  if ('finger' in input) return follow(gesture, input, state);
  if (input.kind === 'activate') return tap(gesture, indexOf(SIZE, input.cell), state);
  if (input.kind === 'wake')
    return { gesture: { ...gesture, early: undefined }, moves: gesture.early && [formatSwap(gesture.early)] };
  if (input.kind !== 'key' || !input.down) return { gesture };
  const from = input.cell ? indexOf(SIZE, input.cell) : gesture.selected;
  return from === undefined ? { gesture } : push(gesture, from, SWAP_KEYS[input.key], state);
}

export const controls: Controls<State, JewelsEvent, GestureState> = {
  idle: { holds: [] },
  keys: Object.keys(SWAP_KEYS),
  read,
  wakeAt: ({ early }) => (early?.due ? 0 : Infinity),
};
