import { smooth } from '../../../board/easing';
import { progress } from '../../../board/timeline';
import { cellAt, type Point } from '../../../core/cell';
import type { Removal } from '../rules';
import { type Board, EMPTY } from '../rules/board';

/** In milliseconds. */
const POP = 150;
const RIPPLE = 70;
const HANG = 50;
const LONGEST_FALL = 200;
const BOUNCE = 70;
const SLIDE = 150;
const SLIDE_START = HANG + LONGEST_FALL * 0.6;
export const DURATION = Math.max(HANG + LONGEST_FALL + BOUNCE, SLIDE_START + SLIDE);

const AT_REST: Point = { x: 0, y: 0 };

/** A tile that has been removed, and is still shrinking away. */
export interface RemovedTile extends Point {
  readonly shape: number;
  readonly delay: number;
}

/** A removed tile swells a little, and then shrinks to nothing. */
export function scaleAt({ delay }: RemovedTile, time: number): number {
  const popped = progress({ start: delay, duration: POP }, time);
  return (1 - popped) * (1 + 1.8 * popped);
}

/** How tiles move to where the rules have already put them: down, and then left. */
export interface TileAnimation {
  /** For each cell, how far from it its tile begins. */
  readonly starts: readonly Point[];
  readonly removed: readonly RemovedTile[];
  /** Cells a millisecond squared. The same for all tiles, so that none overtakes another. */
  readonly gravity: number;
}

function animationOf(starts: readonly Point[], removed: readonly RemovedTile[] = []): TileAnimation {
  const drop = starts.reduce((most, { y }) => Math.max(most, -y), 2);
  return { starts, removed, gravity: drop / (LONGEST_FALL * LONGEST_FALL) };
}

export function offsetAt(animation: TileAnimation | undefined, index: number, time: number): Point {
  const start = animation?.starts[index];
  if (!start || start === AT_REST) return AT_REST;
  const falling = Math.max(0, time - HANG);
  const bounce = progress({ start: Math.sqrt(-start.y / animation.gravity), duration: BOUNCE }, falling);
  const hop = start.y < 0 ? 0.25 * bounce * (1 - bounce) : 0;
  const slid = smooth(progress({ start: SLIDE_START, duration: SLIDE }, time));
  return {
    x: start.x * (1 - slid),
    y: Math.min(0, start.y + animation.gravity * falling * falling) - hop,
  };
}

/** Where each tile that moves or goes begins and ends. */
export function placesOf({ starts, removed }: TileAnimation, board: Board): Point[] {
  const moving = starts.flatMap((start, index) => {
    const to = cellAt(board, index);
    return start === AT_REST ? [] : [to, { x: to.x + start.x, y: to.y + start.y }];
  });
  return [...removed, ...moving];
}

/** `offsetOf` gives each tile's distance from its cell before the move, so that one animation can interrupt another. */
export function collapsing(
  board: Board,
  { sources, group, shape }: Removal,
  offsetOf: (index: number) => Point,
): TileAnimation {
  const placeOf = (index: number): Point => {
    const cell = cellAt(board, index);
    const offset = offsetOf(index);
    return { x: cell.x + offset.x, y: cell.y + offset.y };
  };
  const starts = sources.map((source, index) => {
    if (source === EMPTY || (source === index && offsetOf(index) === AT_REST)) return AT_REST;
    const from = placeOf(source);
    const to = cellAt(board, index);
    return { x: from.x - to.x, y: from.y - to.y };
  });
  const removed = group.map((index, rank) => ({ ...placeOf(index), shape, delay: (RIPPLE * rank) / group.length }));
  return animationOf(starts, removed);
}

/** A new board drops in from above, the left first. */
export const pouring = ({ width, height, cells }: Board): TileAnimation =>
  animationOf(cells.map((_, index) => ({ x: 0, y: -height * (1 + (index % width) / width) })));
