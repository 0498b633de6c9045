import type { Point } from '../../../core/cell';
import { type Cell, columnOf, type Jewel, pointOf, rowOf } from '../rules/board';
import { BOUNCE_TIME, fallTime, POP_TIME, SWAP_TIME } from '../rules/state';

const BOUNCE = 0.07;
const SPRING_TIME = 170;

interface Pose extends Point {
  readonly scale: number;
}

/** A pose at a real time, and the easing that leads to it. */
interface Waypoint extends Pose {
  readonly time: number;
  readonly ease: (part: number) => number;
}

export interface Piece {
  jewel: Jewel;
  /** It stays at the last waypoint. */
  path: readonly Waypoint[];
}

export const easeOut = (part: number): number => 1 - (1 - part) ** 2;
/** Distance grows as the square of time, so jewels falling different ways keep in step. */
const freeFall = (part: number): number => part ** 2;
const steady = (part: number): number => part;
const overshoot = (part: number): number => 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2;

export const waypoint = (time: number, { x, y }: Point, scale = 1, ease = easeOut): Waypoint => ({
  time,
  x,
  y,
  scale,
  ease,
});

export const lastWaypoint = ({ path }: Piece): Waypoint => path[path.length - 1];

export function poseAt(piece: Piece, now: number): Pose {
  const next = piece.path.findIndex(({ time }) => time > now);
  if (next <= 0) return next < 0 ? lastWaypoint(piece) : piece.path[0];
  const [from, to] = [piece.path[next - 1], piece.path[next]];
  const part = to.ease((now - from.time) / (to.time - from.time));
  const between = (key: keyof Pose): number => from[key] + (to[key] - from[key]) * part;
  return { x: between('x'), y: between('y'), scale: between('scale') };
}

/** Springs a piece home from where it is seen, by way of a point if one is given. */
export function spring(piece: Piece, now: number, home: Point, via?: Point): void {
  const end = waypoint(now + (via ? SWAP_TIME : 0) + SPRING_TIME, home, 1, overshoot);
  piece.path = [waypoint(now, poseAt(piece, now)), ...(via ? [waypoint(now + SWAP_TIME, via)] : []), end];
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
