// What each region's idea asks of a board.
import type { Size } from '../../../core/cell';
import type { Random } from '../../../core/random';
import { countBetween, rungOf } from '../../../core/stops/levels';

export interface Recipe extends Size {
  /** The tiles that begin at home. */
  readonly home: readonly number[];
  /** All the tiles, unless given. */
  readonly goal?: readonly number[];
  /** How many moves the best solution found should take. */
  readonly length: number;
  /** What three stars ask: nearly the shortest, the shortest itself, or what the edge-by-edge method takes. */
  readonly marks: 'near' | 'shortest' | 'method';
}

type Lengths = (easiest: number, hardest: number) => number;
type Sizes = (ladder: string) => Size;

/** The tiles from 1 up. */
const first = (count: number): number[] => Array.from({ length: count }, (_, cell) => cell + 1);
const column = ({ width, height }: Size, x = 0): number[] => first(height).map((row) => (row - 1) * width + x + 1);
const ascending = (tiles: readonly number[]): number[] => [...new Set(tiles)].sort((a, b) => a - b);

function oneTile(sizes: Sizes, lengths: Lengths, random: Random): Recipe {
  const size = sizes('3x3 4x3 3x4 4x4 5x4 5x5');
  const count = Math.max(1, lengths(0.6, 3.2));
  const lead = 1 + random.below(size.width - count + 1) + size.width * random.below(size.height - 1);
  const goal = first(count).map((place) => lead + place - 1);
  return { ...size, home: [], goal, length: lengths(7, 30), marks: 'near' };
}

function lastTwo(sizes: Sizes, lengths: Lengths, random: Random): Recipe {
  const size = sizes('3x3 4x3 3x4 4x4 5x3 4x4 5x4');
  const goal = random.below(3) === 0 ? column(size) : first(size.width);
  const home = goal.slice(0, Math.max(0, goal.length - lengths(2, 4)));
  return { ...size, home, goal, length: lengths(7, 30), marks: 'near' };
}

function lastRows(sizes: Sizes, lengths: Lengths, random: Random): Recipe {
  const size = sizes('4x2 3x3 4x2 5x2 4x3 5x2 4x4');
  const home = first(size.width * (size.height - 2));
  const columns = size.width > 4 ? [0, 1].slice(0, lengths(1, 2.5)) : [0];
  const isWhole = size.width < 5 && (size.height > 2 || random.below(2) === 0);
  const goal = isWhole ? undefined : ascending(columns.flatMap((x) => column(size, x)));
  return { ...size, home, goal, length: lengths(7, 28), marks: 'near' };
}

function corner(sizes: Sizes, lengths: Lengths): Recipe {
  const size = sizes('3x3 4x3 3x4 4x4 4x4 5x4 5x5');
  const goal = ascending([...first(size.width), ...column(size)]);
  return { ...size, home: [], goal, length: lengths(9, 52), marks: 'method' };
}

const RECIPES: readonly ((sizes: Sizes, lengths: Lengths, random: Random) => Recipe)[] = [
  (sizes, lengths) => ({ ...sizes('3x3 2x4 4x2 3x3 2x4 3x3'), home: [], length: lengths(6, 23), marks: 'near' }),
  oneTile,
  lastTwo,
  lastRows,
  (sizes, lengths) => ({ ...sizes('3x3 3x3 4x3 3x4 4x4 4x4'), home: [], length: lengths(7, 26), marks: 'shortest' }),
  corner,
];

export function recipeFor(idea: number, level: number, random: Random): Recipe {
  const sizes: Sizes = (ladder) => {
    const [width, height] = rungOf(ladder.split(' '), level, random).split('x').map(Number);
    return { width, height };
  };
  return RECIPES[idea](sizes, (easiest, hardest) => countBetween(easiest, hardest, level, random), random);
}
