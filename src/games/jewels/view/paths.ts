import type { Point } from '../../../core/cell';
import type { Jewel } from '../rules/board';
import { BOUNCE_TIME, FALL_TIMES, POP_TIME, SWAP_TIME } from '../rules/timing';

const BOUNCE = 0.07;
const SPRING_TIME = 170;

export interface Pose extends Point {
  readonly scale: number;
}

/** A pose at a real time, and the easing that leads to it. */
export interface Stop extends Pose {
  readonly time: number;
  readonly ease: (part: number) => number;
}

export interface Gem {
  jewel: Jewel;
  /** It stays at the last stop. */
  path: readonly Stop[];
}

export const easeOut = (part: number): number => 1 - (1 - part) ** 2;
/** Distance grows as the square of time, so jewels falling different ways keep in step. */
const freeFall = (part: number): number => part ** 2;
const overshoot = (part: number): number => 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2;

export const stop = (time: number, { x, y }: Point, scale = 1, ease = easeOut): Stop => ({ time, x, y, scale, ease });

export const lastStop = ({ path }: Gem): Stop => path[path.length - 1];

export function poseAt(gem: Gem, now: number): Pose {
  const next = gem.path.findIndex(({ time }) => time > now);
  if (next <= 0) return next < 0 ? lastStop(gem) : gem.path[0];
  const [from, to] = [gem.path[next - 1], gem.path[next]];
  const part = to.ease((now - from.time) / (to.time - from.time));
  const between = (key: keyof Pose): number => from[key] + (to[key] - from[key]) * part;
  return { x: between('x'), y: between('y'), scale: between('scale') };
}

/** Springs a gem home from where it is seen, by way of a point if one is given. */
export function spring(gem: Gem, now: number, home: Point, via?: Point): void {
  const out = via ? [stop(now + SWAP_TIME, via)] : [];
  gem.path = [
    stop(now, poseAt(gem, now)),
    ...out,
    stop(now + out.length * SWAP_TIME + SPRING_TIME, home, 1, overshoot),
  ];
}

export function fall(from: Point, to: Point, rows: number, time: number): Stop[] {
  const landsAt = time + FALL_TIMES[rows];
  return [
    stop(time, from),
    stop(landsAt, to, 1, freeFall),
    stop(landsAt + BOUNCE_TIME / 2, { x: to.x, y: to.y - (rows && BOUNCE) }),
    stop(landsAt + BOUNCE_TIME, to, 1, freeFall),
  ];
}

/** Swells and vanishes, or slips into the special that it helps to make. */
export const pop = (at: Point, time: number, into: Point | undefined): Stop[] =>
  into
    ? [stop(time + POP_TIME, into, 0.6), stop(time + POP_TIME, into, 0)]
    : [stop(time + POP_TIME / 3, at, 1.2), stop(time + POP_TIME, at, 0, freeFall)];
