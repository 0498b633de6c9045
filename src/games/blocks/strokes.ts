import type { Point } from '../../core/cell';
import type { TouchInput } from '../../core/contract/controls';

export type Command = 'left' | 'right' | 'down' | 'rotate' | 'unrotate' | 'flip' | 'drop' | 'hold';

/** A place as the view locates it. The hold box is no pad, so that a drag or a flick may still begin on it. */
export interface BlocksPoint extends Point {
  readonly isOnHoldBox?: boolean;
}

/** Where a finger was, in pixels from where it began. */
interface Sample extends Point {
  readonly time: number;
}

/** One finger's path, and what it has yet to do to the piece. */
export interface Stroke {
  readonly finger: number;
  readonly began: number;
  /** The last moments of the path, oldest first. Never empty. */
  readonly trail: readonly Sample[];
  /** In cell units. */
  readonly at: Point;
  readonly heading: 'none' | 'sideways' | 'down' | 'up';
  /** Where the heading was last judged, in pixels. */
  readonly pivot: Point;
  /** Columns and rows that the finger has travelled and the piece has not. */
  readonly pending: Point;
  /** While this lies ahead, the stroke may be a flick, and leaves the piece alone. */
  readonly flickUntil: number | undefined;
}

const TRAIL_MS = 120;
const FLICK_PIXELS = 28;
const FLICK_PIXELS_A_MS = 0.5;
const SWIPE_UP_PIXELS = 36;
const PIVOT_PIXELS = 10;
const JITTER_PIXELS = 3;
/** A path this steep (about 37°) counts as vertical: a thumb flicks on a slant. */
const STEEP = 0.75;
/** A vertical stroke turns sideways only when it is this flat. */
const FLAT = 0.5;
/** Over half a cell, so that a finger trembling on a boundary does not rock the piece. */
const STEP_AT = 0.65;

const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

const isSteep = ({ x, y }: Point, slope = STEEP): boolean => Math.abs(y) >= slope * Math.abs(x);

export const beginStroke = ({ finger, at, travel }: TouchInput, now: number): Stroke => ({
  finger,
  began: now,
  trail: [{ ...travel, time: now }],
  at,
  heading: 'none',
  pivot: travel,
  pending: { x: 0, y: 0 },
  flickUntil: undefined,
});

/** Whether the finger has just come down at least this far, and fast. */
const isFastDown = (trail: readonly Sample[], to: Point, now: number, pixels: number): boolean =>
  trail.some((sample) => {
    const way = between(sample, to);
    const age = now - sample.time;
    return age <= TRAIL_MS && way.y >= Math.max(pixels, age * FLICK_PIXELS_A_MS) && isSteep(way);
  });

function steer(stroke: Stroke, travel: Point): Pick<Stroke, 'heading' | 'pivot'> {
  const way = between(stroke.pivot, travel);
  if (Math.hypot(way.x, way.y) < PIVOT_PIXELS) return { heading: stroke.heading, pivot: stroke.pivot };
  const isVertical = isSteep(way, stroke.heading === 'down' || stroke.heading === 'up' ? FLAT : STEEP);
  if (!isVertical) return { heading: 'sideways', pivot: travel };
  return { heading: way.y > 0 ? 'down' : 'up', pivot: travel };
}

/** Follows the finger. Travel across the heading is forgotten, so a slanted stroke moves the piece one way only. */
export function extend(stroke: Stroke, { at, travel, strayed }: TouchInput, now: number, gain: number): Stroke {
  const trail = [...stroke.trail.filter(({ time }) => now - time <= TRAIL_MS), { ...travel, time: now }];
  if (!strayed) return { ...stroke, trail };
  const { heading, pivot } = steer(stroke, travel);
  const isFlicking = isFastDown(stroke.trail, travel, now, PIVOT_PIXELS);
  const flickUntil = isFlicking ? now + TRAIL_MS : stroke.flickUntil;
  const last = between(stroke.trail[stroke.trail.length - 1], travel);
  const isAcross = heading === 'sideways' && flickUntil === undefined && !(last.y >= JITTER_PIXELS && isSteep(last));
  const cells = between(stroke.at, at);
  const pending = {
    x: heading === 'sideways' ? stroke.pending.x + (isAcross ? cells.x * gain : 0) : 0,
    y: heading === 'down' ? stroke.pending.y + cells.y * gain : 0,
  };
  return { ...stroke, trail, at, heading, pivot, pending, flickUntil };
}

const wholeSteps = (cells: number): number => Math.sign(cells) * Math.floor(Math.abs(cells) + 1 - STEP_AT);

/** Takes the whole columns and rows that are pending, unless a flick is under way. */
export function collect(stroke: Stroke, now: number): { stroke: Stroke; steps: Point } {
  if (stroke.flickUntil !== undefined && now < stroke.flickUntil) return { stroke, steps: { x: 0, y: 0 } };
  const steps = { x: wholeSteps(stroke.pending.x), y: Math.max(0, wholeSteps(stroke.pending.y)) };
  return { stroke: { ...stroke, pending: between(steps, stroke.pending), flickUntil: undefined }, steps };
}

/** What lifting the finger means. A flick must still be moving: a finger that stops first only lowers the piece. */
export function commandOf(
  stroke: Stroke,
  { from, travel, strayed, side }: TouchInput,
  now: number,
): Command | undefined {
  if (!strayed && (from as BlocksPoint).isOnHoldBox) return 'hold';
  if (!strayed) return side === 'left' ? 'unrotate' : 'rotate';
  if (isFastDown(stroke.trail, travel, now, FLICK_PIXELS)) return 'drop';
  return steer(stroke, travel).heading === 'up' && travel.y <= -SWIPE_UP_PIXELS ? 'hold' : undefined;
}
