import { contains, indexOf, type Point, sameCell } from '../../../core/cell';
import { BLANK, CELLS, type Cell, pointOf, SIZE, type Swap } from '../rules/board';
import type { GestureState } from '../controls';
import { restingOf, type State } from '../rules/state';
import { type Piece, lastWaypoint, poseAt, spring, waypoint } from './paths';

/** How far towards each other two jewels get before they spring back. */
const LUNGE = 0.7;

const shifted = (from: Point, by: Point, part: number): Point => ({ x: from.x + by.x * part, y: from.y + by.y * part });

/** Where each pulled jewel is, and the neighbour that makes way for it. */
function pulledPlaces({ holds }: GestureState): Map<Cell, Point> {
  const places = new Map<Cell, Point>();
  for (const { cell, pull } of holds) {
    const from = pointOf(cell);
    const next = { x: from.x + Math.sign(pull.x), y: from.y + Math.sign(pull.y) };
    if (!contains(SIZE, next) || pull.x + pull.y === 0) continue;
    places.set(cell, shifted(from, pull, 1)).set(indexOf(SIZE, next), shifted(next, pull, -1));
  }
  return places;
}

/** Keeps the jewels at rest under the fingers that pull them, and sends them home when let go. */
export function followFingers(pieces: readonly Piece[], gesture: GestureState, state: State, now: number): void {
  const pulled = pulledPlaces(gesture);
  const resting = restingOf(state);
  for (const cell of CELLS) {
    const place = resting[cell] === BLANK ? undefined : pulled.get(cell);
    if (place) pieces[cell].path = [waypoint(now, place)];
    else if (!sameCell(lastWaypoint(pieces[cell]), pointOf(cell))) spring(pieces[cell], now, pointOf(cell));
  }
}

export function springBack(pieces: readonly Piece[], { from, to }: Swap, state: State, now: number): void {
  const resting = restingOf(state);
  for (const cell of [from, to]) {
    const [home, away] = [pointOf(cell), pointOf(cell === from ? to : from)];
    const lunge = shifted(home, { x: away.x - home.x, y: away.y - home.y }, LUNGE);
    const seen = poseAt(pieces[cell], now);
    const isPulledPast = Math.hypot(seen.x - home.x, seen.y - home.y) >= LUNGE;
    if (resting[cell] !== BLANK) spring(pieces[cell], now, home, isPulledPast ? undefined : lunge);
  }
}
