import type { Point } from '../core/cell';
import { type Ease, easeOut } from './easing';

export interface Pose extends Point {
  readonly scale: number;
  /** The part by which it is lower and wider, as it lands. */
  readonly squash: number;
}

/** A pose at a time on the timeline, and the easing that leads to it. */
export interface Waypoint extends Pose {
  readonly time: number;
  readonly ease: Ease;
}

/** Where a piece is at any time. It waits at its first waypoint, and stays at its last. */
export type Track = readonly Waypoint[];

export function waypoint(time: number, { x, y }: Point, scale = 1, ease = easeOut): Waypoint {
  return { time, x, y, scale, ease, squash: 0 };
}

export const endOf = (track: Track): Waypoint => track[track.length - 1];

export function poseAt(track: Track, time: number): Pose {
  const next = track.findIndex((point) => point.time > time);
  if (next < 0) return endOf(track);
  if (next === 0) return track[0];
  const from = track[next - 1];
  const to = track[next];
  const part = to.ease((time - from.time) / (to.time - from.time));
  const between = (key: keyof Pose): number => from[key] + (to[key] - from[key]) * part;
  return { x: between('x'), y: between('y'), scale: between('scale'), squash: between('squash') };
}
