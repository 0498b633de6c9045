import { cellAt, type Point } from '../../../core/cell';
import { type Board, EMPTY } from '../rules/board';
import type { Removal } from '../rules';

/** In milliseconds. */
const POP = 150;
const RIPPLE = 70;
const HANG = 50;
const LONGEST_FALL = 200;
const BOUNCE = 70;
const SLIDE = 150;

export const AT_REST: Point = { x: 0, y: 0 };

/** A tile that has been removed, and is still shrinking away. */
export interface RemovedTile extends Point {
  readonly shape: number;
  readonly delay: number;
}

const part = (time: number, from: number, length: number): number => Math.max(0, Math.min(1, (time - from) / length));

/** The way that tiles take to where the rules have already put them: down, and then left. */
export class TileAnimation {
  readonly duration: number;
  /** Cells a millisecond squared. One for all tiles, so that none overtakes another. */
  readonly #gravity: number;
  readonly #slidesAt: number;

  /** `starts` has, for each cell, how far from it its tile begins. */
  constructor(
    readonly starts: readonly Point[],
    readonly removed: readonly RemovedTile[],
  ) {
    const drop = starts.reduce((most, { y }) => Math.max(most, -y), 2);
    const slides = starts.some(({ x }) => x !== 0);
    this.#gravity = drop / (LONGEST_FALL * LONGEST_FALL);
    this.#slidesAt = HANG + LONGEST_FALL * 0.6;
    this.duration = Math.max(HANG + LONGEST_FALL + BOUNCE, slides ? this.#slidesAt + SLIDE : 0);
  }

  offsetAt(index: number, time: number): Point {
    const start = this.starts[index];
    if (start === AT_REST) return start;
    const falling = Math.max(0, time - HANG);
    const bounce = part(falling, Math.sqrt(-start.y / this.#gravity), BOUNCE);
    const hop = start.y < 0 ? 0.25 * bounce * (1 - bounce) : 0;
    const slid = part(time, this.#slidesAt, SLIDE);
    return {
      x: start.x * (1 - slid * slid * (3 - 2 * slid)),
      y: Math.min(0, start.y + this.#gravity * falling * falling) - hop,
    };
  }

  /** It swells a little, and then shrinks to nothing. */
  sizeOf({ delay }: RemovedTile, time: number): number {
    const popped = part(time, delay, POP);
    return (1 - popped) * (1 + 1.8 * popped);
  }
}

/** `seen` says how far from its cell each tile was before the move, so that a animation can take over from another. */
export function collapsing(
  board: Board,
  { sources, group, shape }: Removal,
  seen: (index: number) => Point,
): TileAnimation {
  const placeOf = (index: number): Point => {
    const [cell, offset] = [cellAt(board, index), seen(index)];
    return { x: cell.x + offset.x, y: cell.y + offset.y };
  };
  const starts = sources.map((source, index) => {
    if (source === EMPTY || (source === index && seen(index) === AT_REST)) return AT_REST;
    const [from, to] = [placeOf(source), cellAt(board, index)];
    return { x: from.x - to.x, y: from.y - to.y };
  });
  return new TileAnimation(
    starts,
    group.map((index, rank) => ({ ...placeOf(index), shape, delay: (RIPPLE * rank) / group.length })),
  );
}

/** A new board drops in from above, the left first. */
export const pouring = (board: Board): TileAnimation =>
  new TileAnimation(
    board.cells.map((_, index) => ({ x: 0, y: -board.height * (1 + (index % board.width) / board.width) })),
    [],
  );
