/** What a stop's candidates have in common. */
export interface Recipe {
  /** Rows joined by `/`. A number is that tile and `0` the gap; each `.` is filled at random. */
  readonly drawing: string;
  /** All the tiles, unless given. */
  readonly goal?: readonly number[];
  /** The least and most moves that the best solution found may take. */
  readonly length: readonly [number, number];
  /** If given, the dots are mixed by a walk from solved, and this many moves of the shortest way lead a tile away from home. */
  readonly detours?: number;
}

export interface RegionPlan {
  /** The first shows the idea and the last combines it. */
  readonly recipes: readonly Recipe[];
  /** What three stars ask: nearly the shortest, the shortest itself, or what the edge-by-edge method takes. */
  readonly marks: 'near' | 'shortest' | 'method';
}

const ANY = [1, Infinity] as const;

/** The tiles from 1 up. */
const first = (count: number): number[] => Array.from({ length: count }, (_, cell) => cell + 1);
const column = (width: number, height: number): number[] => first(height).map((row) => (row - 1) * width + 1);
const corner = (side: number): number[] => [...first(side), ...column(side, side).slice(1)];

/** A board of dots, but for the tiles that begin at home. */
const grid = (width: number, height: number, home: readonly number[] = []): string =>
  column(width, height)
    .map((start) => first(width).map((x) => (home.includes(start + x - 1) ? start + x - 1 : '.')))
    .map((row) => row.join(' '))
    .join('/');

const drawn = (drawing: string, goal?: number[]): Recipe => ({ drawing, goal, length: ANY });
const mixed = (drawing: string, least: number, most: number, goal?: number[]): Recipe => ({
  drawing,
  goal,
  length: [least, most],
});
const walked = (drawing: string, length: number, detours: number): Recipe => ({
  drawing,
  length: [length, length],
  detours,
});

export const REGION_PLANS: readonly RegionPlan[] = [
  {
    marks: 'near',
    recipes: [
      drawn('1 2/0 3'),
      drawn('3 1/2 0'),
      drawn('0 1 2/4 5 3'),
      drawn('0 3/2 1'),
      walked(grid(2, 3), 5, 0),
      walked(grid(3, 2), 6, 0),
      walked(grid(3, 2), 7, 0),
      walked(grid(2, 3), 8, 0),
      walked(grid(3, 2), 9, 0),
      walked(grid(3, 2), 11, 1),
    ],
  },
  {
    marks: 'near',
    recipes: [
      drawn('. . ./0 1 ./. . .', [1]),
      drawn('. 0 1/. . ./. . .', [1]),
      mixed('. . ./. . ./3 . .', 11, 13, [3]),
      mixed('. . . ./. . . ./. . . 6/. . . .', 8, 10, [6]),
      mixed('. . . ./. . . ./. . . ./. . . 1', 18, 21, [1]),
      mixed('. . . . ./. . . . 6/. . . . .', 17, 20, [6]),
      mixed(grid(4, 3, [1]), 11, 14, [1, 2]),
      mixed(grid(5, 5), 12, 15, [13]),
      mixed(grid(5, 4, [1, 2]), 15, 19, [1, 2, 3]),
      mixed(grid(4, 4), 20, 23, [1, 2]),
    ],
  },
  {
    marks: 'near',
    recipes: [
      drawn('1 2 3 0/. . . ./. . . 4', first(4)),
      mixed('1 . 2/. . ./. 3 .', 7, 9, first(3)),
      mixed('1 2 ./. . 3/. . .', 11, 14, first(3)),
      mixed('1 3 2/. . ./. . .', 14, 18, first(3)),
      mixed(grid(3, 3, [1]), 9, 12, column(3, 3)),
      mixed('1 2 . 4/. . . ./. . . .', 12, 16, first(4)),
      mixed(grid(4, 4, [1, 2]), 15, 18, first(4)),
      mixed(grid(4, 4, [1, 5]), 17, 20, column(4, 4)),
      mixed(grid(5, 3, [1, 2, 3]), 13, 17, first(5)),
      mixed(grid(4, 4), 25, 28, first(4)),
    ],
  },
  {
    marks: 'near',
    recipes: [
      drawn('. 5 1 ./0 . . .', [1, 5]),
      mixed(grid(3, 2), 9, 12, [1, 4]),
      mixed(grid(4, 2), 14, 17, [1, 5]),
      mixed('5 . . ./1 . . .', 16, 22, [1, 5]),
      mixed(grid(3, 3, first(3)), 14, 17),
      mixed(grid(4, 2, [1, 5]), 15, 18),
      mixed(grid(5, 2), 22, 26, [1, 2, 6, 7]),
      mixed(grid(4, 2), 20, 23),
      mixed(grid(4, 3, first(4)), 22, 25),
      mixed(grid(4, 4, first(8)), 26, 29),
    ],
  },
  {
    marks: 'shortest',
    recipes: [
      walked(grid(3, 3), 8, 0),
      walked(grid(3, 3), 14, 0),
      walked(grid(3, 3), 15, 1),
      walked(grid(3, 3), 18, 2),
      walked(grid(3, 3), 20, 3),
      walked(grid(4, 3), 19, 1),
      walked(grid(3, 4), 21, 2),
      walked(grid(4, 4), 20, 0),
      walked(grid(4, 4), 22, 1),
      walked(grid(4, 4), 26, 2),
    ],
  },
  {
    marks: 'method',
    recipes: [
      drawn('1 2 0 3/5 . . 4/13 9 . ./. . . .', corner(4)),
      mixed(grid(4, 4), 30, 42, corner(4)),
      mixed(grid(5, 5), 35, 48, first(5)),
      mixed(grid(4, 4, corner(4)), 24, 28),
      mixed(grid(5, 5, first(5)), 30, 48, corner(5)),
      mixed(grid(4, 4), 42, 50),
      mixed(grid(5, 5), 55, 75, corner(5)),
      mixed(grid(6, 6), 50, 72, first(6)),
      mixed(grid(6, 6, [...corner(6), 8, 9, 10, 11, 12]), 55, 75),
      mixed(grid(5, 5), 85, 110),
    ],
  },
];
