import { freeFall, overshoot, steady } from '../../../board/easing';
import type { Track, Waypoint } from '../../../board/tracks';
import { poseAt, waypoint } from '../../../board/tracks';
import type { Point } from '../../../core/cell';
import { type Cell, columnOf, type Jewel, pointOf, rowOf } from '../rules/board';
import { BOUNCE_TIME, CARRY_TIME, fallTime, POP_TIME, SWAP_TIME } from '../rules/state';

const BOUNCE = 0.07;
const SQUASH = 0.16;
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

/** From where a piece is seen, along its route, at a `pace` below 1 if it is hurried. It squashes, hops and settles. */
export function fall(from: Point, route: readonly Cell[], time: number, pace: number): Waypoint[] {
  const to = pointOf(route[route.length - 1]);
  const timeAt = (row: number): number => time + pace * fallTime(row - rowOf(route[0]));
  const landsAt = timeAt(to.y);
  if (route.length === 1) return [waypoint(time, from), waypoint(time + BOUNCE_TIME, to)];
  const isStraight = route.every((cell) => columnOf(cell) === to.x);
  const steps = route.slice(isStraight ? -1 : 1);
  return [
    waypoint(time, from),
    ...steps.map((cell, step) => waypoint(timeAt(rowOf(cell)), pointOf(cell), 1, step ? steady : freeFall)),
    { ...waypoint(landsAt + BOUNCE_TIME / 2, { x: to.x, y: to.y + SQUASH / 2 }), squash: SQUASH },
    waypoint(landsAt + 1.4 * BOUNCE_TIME, { x: to.x, y: to.y - BOUNCE }),
    waypoint(landsAt + 2.2 * BOUNCE_TIME, to, 1, freeFall),
  ];
}

/** Swells and vanishes. */
export const pop = (at: Point, time: number): Waypoint[] => [
  waypoint(time, at),
  waypoint(time + POP_TIME / 3, at, 1.25),
  waypoint(time + POP_TIME, at, 0, freeFall),
];

/** A special swells until it goes off. */
export const goOff = (at: Point, time: number): Waypoint[] => [
  waypoint(time, at, 1.5),
  waypoint(time + POP_TIME / 2, at, 0),
];

/** Slips into the special that it helps to make. */
export const merge = (into: Point, time: number): Waypoint[] => [
  waypoint(time + POP_TIME, into, 0.7, freeFall),
  waypoint(time + POP_TIME, into, 0),
];

/** A new special springs up as the jewels that make it meet. */
export const springUp = (at: Point, time: number): Waypoint[] => [
  waypoint(time + POP_TIME * 0.6, at, 0),
  waypoint(time + POP_TIME, at, 1.45),
];

/** Luggage hops, and drops out of the board. */
export const dropOut = ({ x, y }: Point, time: number): Waypoint[] => [
  waypoint(time + POP_TIME / 3, { x, y: y - 0.15 }, 1.1),
  waypoint(time + POP_TIME * 1.2, { x, y: y + 1.1 }, 1, freeFall),
];

/** Rides a conveyor. From its end a piece shrinks away, and comes in again at the other. */
export function carry(from: Point, to: Point, time: number): Waypoint[] {
  const end = waypoint(time + CARRY_TIME, to);
  if (Math.abs(to.x - from.x) === 1) return [waypoint(time, from), end];
  const outwards = Math.sign(from.x - to.x) / 2;
  const half = time + CARRY_TIME / 2;
  return [
    waypoint(time, from),
    waypoint(half, { x: from.x + outwards, y: from.y }, 0),
    waypoint(half, { x: to.x - outwards, y: to.y }, 0),
    end,
  ];
}
