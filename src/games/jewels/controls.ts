import { ARROWS, cellUnder, contains, indexOf, type Point } from '../../core/cell';
import type { Controls, Input, Reaction, Touch } from '../../core/contract/controls';
import { areNeighbours, type Cell, dropOf, pointOf, SIDE, SIZE, type Swap } from './board';
import { formatSwap, nameOf } from './notation';
import { type Event, isFalling, type State } from './state';
import { findSwaps, includesSwap } from './swaps';
import { describeJewel } from './words';

/** In cells. A swipe acts only on lifting, so that it can be slid back, and a cancelled one makes no move. */
const SWIPE = 0.3;

/** A finger on a jewel, and how far it has pulled it along a row or a column. */
interface Hold {
  readonly finger: number;
  readonly cell: Cell;
  readonly pull: Point;
  /** It has been pulled far enough to swap, so it is no tap even if it comes back. */
  readonly isSwipe?: boolean;
}

export interface Grip {
  readonly holds: readonly Hold[];
  readonly selected?: Cell;
  /** The last swap to spring back. Each is a new object, which the view shows once. */
  readonly refused?: Swap;
  /** A good swap made a moment before its jewels landed. It is due once they have. */
  readonly early?: Swap & { readonly due: boolean };
}

type Answer = Reaction<Grip>;

function attempt({ holds }: Grip, swap: Swap, state: State): Answer {
  if (includesSwap(state.possible, swap)) return { grip: { holds }, moves: [formatSwap(swap)] };
  if (includesSwap(findSwaps(state.board), swap)) return { grip: { holds, early: { ...swap, due: false } } };
  return { grip: { holds, refused: swap }, say: 'That swap makes no match.', cue: { name: 'refuse' } };
}

function push(grip: Grip, from: Cell, way: Point, state: State): Answer {
  const { x, y } = pointOf(from);
  const to = { x: x + Math.sign(way.x), y: y + Math.sign(way.y) };
  return contains(SIZE, to) ? attempt(grip, { from, to: indexOf(SIZE, to) }, state) : { grip };
}

function tap(grip: Grip, cell: Cell, state: State): Answer {
  const { selected } = grip;
  if (selected === cell) return { grip: { ...grip, selected: undefined }, say: '' };
  if (selected !== undefined && areNeighbours(selected, cell))
    return attempt(grip, { from: selected, to: cell }, state);
  const say = `${nameOf(cell)}, ${describeJewel(state.board[cell])}: now pick a neighbour.`;
  return { grip: { ...grip, selected: cell }, say, cue: { name: 'pick' } };
}

function pullOf({ from, at, strayed }: Touch): Point {
  const [x, y] = strayed ? [at.x - from.x, at.y - from.y] : [0, 0];
  const upToACell = (distance: number): number => Math.max(-1, Math.min(1, distance));
  return Math.abs(x) > Math.abs(y) ? { x: upToACell(x), y: 0 } : { x: 0, y: upToACell(y) };
}

function press(grip: Grip, { finger, from }: Touch): Answer {
  const cell = cellUnder(SIZE, from);
  if (!cell) return { grip };
  return { grip: { ...grip, holds: [...grip.holds, { finger, cell: indexOf(SIZE, cell), pull: { x: 0, y: 0 } }] } };
}

function follow(grip: Grip, touch: Touch, state: State): Answer {
  const hold = grip.holds.find(({ finger }) => finger === touch.finger);
  if (!hold) return { grip };
  const released = { ...grip, holds: grip.holds.filter((other) => other !== hold) };
  if (touch.kind === 'cancel') return { grip: released };
  const pull = pullOf(touch);
  const isFar = Math.abs(pull.x + pull.y) >= SWIPE;
  const isSwipe = hold.isSwipe || isFar;
  if (touch.kind !== 'lift') return { grip: { ...released, holds: [...released.holds, { ...hold, pull, isSwipe }] } };
  if (isFar) return push(released, hold.cell, pull, state);
  return isSwipe ? { grip: released } : tap(released, hold.cell, state);
}

/** Where a jewel is after an event, unless it is gone. */
function track(cell: Cell | undefined, event: Event): Cell | undefined {
  if (cell === undefined || event.kind === 'shuffle') return undefined;
  if (event.kind !== 'wave') return cell;
  return event.emptied.includes(cell) ? undefined : cell + SIDE * dropOf(cell, event.emptied);
}

function keepEarly(early: Grip['early'], events: readonly Event[], state: State): Grip['early'] {
  if (!early || [early.from, early.to].some((cell) => events.reduce(track, cell) !== cell)) return undefined;
  if (includesSwap(state.possible, early)) return { ...early, due: true };
  return isFalling(state) ? early : undefined;
}

function keepUp(grip: Grip, events: readonly Event[], state: State): Grip {
  if (grip.selected === undefined && !grip.early) return grip;
  return { ...grip, selected: events.reduce(track, grip.selected), early: keepEarly(grip.early, events, state) };
}

function read(grip: Grip, input: Input<Event>, state: State): Answer {
  if (input.kind === 'step') return { grip: keepUp(grip, input.events, state) };
  if (state.phase !== 'open') return { grip: controls.idle };
  switch (input.kind) {
    case 'press':
      return press(grip, input);
    case 'activate':
      return tap(grip, indexOf(SIZE, input.cell), state);
    case 'key': {
      const from = input.cell ? indexOf(SIZE, input.cell) : grip.selected;
      return input.down && from !== undefined ? push(grip, from, ARROWS[input.key], state) : { grip };
    }
    case 'wake':
      return { grip: { ...grip, early: undefined }, moves: grip.early && [formatSwap(grip.early)] };
    case 'pad':
      return { grip };
    default:
      return follow(grip, input, state);
  }
}

export const controls: Controls<State, Event, Grip> = {
  idle: { holds: [] },
  keys: Object.keys(ARROWS),
  read: (grip, input, { state }) => read(grip, input, state),
  wakeAt: ({ early }) => (early?.due ? 0 : Infinity),
};
