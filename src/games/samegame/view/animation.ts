import { smooth } from '../../../board/easing';
import { progress } from '../../../board/timeline';
import { cellAt, type Point } from '../../../core/cell';
import type { MoveSize } from '../../../core/contract/cue';
import type { Removal } from '../rules';
import { type Board, EMPTY, tilesLeft } from '../rules/board';

/** In milliseconds. */
const POP = 150;
const LONGEST_FALL = 200;
const BOUNCE = 110;
const SLIDE = 150;
/** The larger the move, the longer its ripple spreads and the tiles above it hang. */
const PACES: Readonly<Record<MoveSize, { windUp: number; ripple: number; hang: number }>> = {
  plain: { windUp: 0, ripple: 40, hang: 50 },
  good: { windUp: 0, ripple: 130, hang: 130 },
  great: { windUp: 130, ripple: 170, hang: 280 },
};
/** In cells. A smaller group's ripple is over sooner. */
const SHORTEST_RIPPLE = 3;
const LEAST_TILES = { good: 5, great: 15 };

const AT_REST: Point = { x: 0, y: 0 };

/** When each part of a move is shown. */
export interface Timing {
  readonly size: MoveSize;
  readonly windUp: number;
  readonly ripple: number;
  /** For each tile of the group. The pop spreads from the finger. */
  readonly popsAt: readonly number[];
  readonly landsAt: number;
}

function sizeOf({ group }: Removal, after: Board): MoveSize {
  if (group.length >= LEAST_TILES.great || tilesLeft(after) === 0) return 'great';
  return group.length >= LEAST_TILES.good ? 'good' : 'plain';
}

export function timingOf(removal: Removal, after: Board): Timing {
  const size = sizeOf(removal, after);
  const { windUp, ripple, hang } = PACES[size];
  const { at, group } = removal;
  const distances = group.map((index) => cellAt(after, index)).map(({ x, y }) => Math.hypot(x - at.x, y - at.y));
  const farthest = Math.max(SHORTEST_RIPPLE, ...distances);
  const popsAt = distances.map((distance) => windUp + (ripple * distance) / farthest);
  return { size, windUp, ripple, popsAt, landsAt: hang + LONGEST_FALL };
}

/** A tile that has been removed, and is still shrinking away. */
export interface RemovedTile extends Point {
  readonly shape: number;
  readonly delay: number;
}

/** A removed tile swells a little, and then shrinks to nothing. */
export function scaleAt({ delay }: RemovedTile, time: number): number {
  const popped = progress({ start: delay, duration: POP }, time);
  return (1 - popped) * (1 + 2.4 * popped);
}

/** How tiles move to where the rules have already put them: down, and then left. */
export interface TileAnimation {
  /** For each cell, how far from it its tile begins. */
  readonly starts: readonly Point[];
  readonly removed: readonly RemovedTile[];
  /** Cells a millisecond squared. The same for all tiles, so that none overtakes another. */
  readonly gravity: number;
  /** How long the tiles wait before they fall. */
  readonly hang: number;
}

function animationOf(starts: readonly Point[], hang: number, removed: readonly RemovedTile[] = []): TileAnimation {
  const drop = starts.reduce((most, { y }) => Math.max(most, -y), 2);
  return { starts, removed, hang, gravity: drop / (LONGEST_FALL * LONGEST_FALL) };
}

export const durationOf = ({ hang }: TileAnimation): number => hang + LONGEST_FALL + BOUNCE;

export function offsetAt(animation: TileAnimation | undefined, index: number, time: number): Point {
  const start = animation?.starts[index];
  if (!start || start === AT_REST) return AT_REST;
  const falling = Math.max(0, time - animation.hang);
  const bounce = progress({ start: Math.sqrt(-start.y / animation.gravity), duration: BOUNCE }, falling);
  const hop = start.y < 0 ? 0.6 * bounce * (1 - bounce) : 0;
  const slid = smooth(progress({ start: LONGEST_FALL * 0.6, duration: SLIDE }, falling));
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
export function collapsing(board: Board, removal: Removal, offsetOf: (index: number) => Point): TileAnimation {
  const { sources, group, shape } = removal;
  const { size, popsAt } = timingOf(removal, board);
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
  const removed = group.map((index, rank) => ({ ...placeOf(index), shape, delay: popsAt[rank] }));
  return animationOf(starts, PACES[size].hang, removed);
}

/** A new board drops in from above, the left first. */
export const pouring = ({ width, height, cells }: Board): TileAnimation =>
  animationOf(
    cells.map((_, index) => ({ x: 0, y: -height * (1 + (index % width) / width) })),
    0,
  );
