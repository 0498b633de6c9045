// The outlines of boards, and the figures that obstacles make on them. Each is its own mirror image.
import type { Point, Size } from '../../../core/cell';
import type { Random } from '../../../core/random';

/** Where a cell is, in whole cells from the middle column, the middle row, the nearer side, the top and the bottom. */
interface Place {
  readonly across: number;
  readonly down: number;
  readonly side: number;
  readonly top: number;
  readonly bottom: number;
}

/** A figure grows by taking the cells of the lowest rank first. */
type Figure = (place: Place) => number;

/** These leave the top of the board open, so they suit what jewels cannot fall through. */
export const HEAPS: readonly Figure[] = [
  ({ bottom }) => bottom,
  ({ bottom, across }) => bottom + across,
  ({ bottom, side }) => bottom + side,
  ({ bottom, side }) => bottom + 3 * side,
  ({ bottom, across }) => bottom + 3 * across,
  ({ bottom, side }) => bottom + 4 * (side % 2),
  ({ bottom, across }) => Math.abs(bottom - 2) + across,
  ({ bottom, side }) => bottom + 9 * ((bottom + side) % 2),
];

export const FIGURES: readonly Figure[] = [
  ...HEAPS.slice(0, 3),
  ({ across, down }) => across + down,
  ({ across, down }) => Math.max(across, down),
  ({ across, down }) => Math.abs(across + down - 2),
  ({ across, down }) => Math.abs(across - down) + Math.max(across, down) / 3,
  ({ across, down }) => 2 * Math.min(across, down) + Math.max(across, down) / 2,
  ({ across, down }) => Math.abs(across - 1.5) + Math.abs(down - 1.5),
  ({ across, bottom }) => Math.abs(bottom - across - 1),
];

/** What is cut out of a shaped board: a waist, a window, a notch, legs, or two portholes. */
const CUTS: readonly ((place: Place) => boolean)[] = [
  ({ side, down }) => side + down < 1,
  ({ side, down }) => side === 0 && down <= 1,
  ({ across, down }) => across + down === 0,
  ({ across, top }) => across + top < 2,
  ({ across, bottom }) => across + bottom < 2,
  ({ across, top, bottom }) => across === 0 && Math.min(top, bottom) === 0,
  ({ side, top }) => side === 1 && top === 2,
];

export const placeIn = ({ width, height }: Size, { x, y }: Point): Place => ({
  across: Math.floor(Math.abs(x - (width - 1) / 2)),
  down: Math.floor(Math.abs(y - (height - 1) / 2)),
  side: Math.min(x, width - 1 - x),
  top: y,
  bottom: height - 1 - y,
});

/** Says which cells are no part of the board. Any board may lose its corners, and a shaped one loses more. */
export function outlineFor(size: Size, isShaped: boolean, random: Random): (cell: Point) => boolean {
  const corners = size.width > 6 ? [0, 1, 1, 2] : [0, 1];
  const upper = random.pick(corners);
  const lower = random.pick(corners);
  const cut = isShaped ? random.pick(CUTS) : undefined;
  return (cell) => {
    const place = placeIn(size, cell);
    return place.side + place.top < upper || place.side + place.bottom < lower || cut?.(place) === true;
  };
}

/** About `count` of these cells, as a figure. */
export function figureOf(figure: Figure, size: Size, cells: readonly Point[], count: number): Point[] {
  const ranks = cells.map((cell) => figure(placeIn(size, cell)));
  const figures = ranks.map((last) => cells.filter((_, index) => ranks[index] <= last));
  return figures.sort((a, b) => Math.abs(a.length - count) - Math.abs(b.length - count)).at(0) ?? [];
}
