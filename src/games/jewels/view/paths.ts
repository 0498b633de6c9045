import { freeFall, overshoot, steady } from '../../../board/easing';
import type { Track, Waypoint } from '../../../board/tracks';
import { poseAt, waypoint } from '../../../board/tracks';
import type { Point } from '../../../core/cell';
import { type Cell, columnOf, type Jewel, pointOf, rowOf } from '../rules/board';
import { BOUNCE_TIME, fallTime, POP_TIME, SWAP_TIME } from '../rules/state';

const BOUNCE = 0.07;
const SPRING_TIME = 170;

export interface Piece {
  jewel: Jewel;
  path: Track;
}

/** Springs a piece home from where it is seen, by way of a point if one is given. */
export function spring(piece: Piece, now: number, home: Point, via?: Point): void {
  const end = waypoint(now + (via ? SWAP_TIME : 0) + SPRING_TIME, home, 1, overshoot);
  piece.path = [waypoint(now, poseAt(piece.path, now)), ...(via ? [waypoint(now + SWAP_TIME, via)] : []), end];
}

/** From where a piece is seen, along its route. */
export function fall(from: Point, route: readonly Cell[], time: number): Waypoint[] {
  const to = pointOf(route[route.length - 1]);
  const rows = to.y - rowOf(route[0]);
  const landsAt = time + fallTime(rows);
  const isStraight = route.every((cell) => columnOf(cell) === to.x);
  const steps = route.slice(isStraight ? -1 : 1);
  return [
    waypoint(time, from),
    ...steps.map((cell, step) =>
      waypoint(time + fallTime(rowOf(cell) - rowOf(route[0])), pointOf(cell), 1, step ? steady : freeFall),
    ),
    waypoint(landsAt + BOUNCE_TIME / 2, { x: to.x, y: to.y - (rows && BOUNCE) }),
    waypoint(landsAt + BOUNCE_TIME, to, 1, freeFall),
  ];
}

/** Swells and vanishes, or slips into the special that it helps to make. */
export const pop = (at: Point, time: number, into: Point | undefined): Waypoint[] =>
  into
    ? [waypoint(time + POP_TIME, into, 0.6), waypoint(time + POP_TIME, into, 0)]
    : [waypoint(time + POP_TIME / 3, at, 1.2), waypoint(time + POP_TIME, at, 0, freeFall)];
