import { ENGLISH_START, STOP, startState } from '../../../src/games/pegs/rules';
import { type Board, pegsOf } from '../../../src/games/pegs/rules/board';
import { STARTS } from '../../../src/games/pegs/rules/starts';
import type { Builder } from './candidates';
import { backwards, figure, packagesOn, packed } from './candidates';
import { winChance } from './chances';
import { ELL, SIX, THREE } from './packages';
import { boardOf, mirrorOf } from './positions';
import { ENGLISH, LARGE_TRIANGLE, MEDIUM, SMALL, TINY, TRIANGLE } from './shapes';
import { after, type Draft, shortestEnd, shortestFrom } from './stop';

/** What is wanted of a stop that is not composed in advance. */
export interface Recipe {
  readonly shapes: readonly Board[];
  readonly build: Builder;
  readonly pegs: number;
  /** Whether the region's idea matters on a winnable board. */
  readonly needsIdea?: (board: Board) => boolean;
}

const drawn = (position: string, opening?: string): Draft => ({
  board: boardOf(position),
  opening: opening?.split(' '),
});

const classic = (id: string): Draft => drawn(STARTS.filter((start) => start.id === id)[0].position);

/** A player who clears these packages on sight wins at least twice as often as one who does not know them. */
const rewards =
  (...drawings: string[]) =>
  (board: Board): boolean =>
    winChance(
      board,
      drawings.flatMap((drawing) => packagesOn(board, drawing)),
    ) >=
    2 * winChance(board);

/** The shortest win has three jumps or more to a move. */
const hasLongChains = (board: Board): boolean => 3 * shortestFrom(startState(board, STOP)).score < pegsOf(board).length;

/** The goal hole will be where the shortest win ends, and must not spoil the figure's symmetry. */
function endsOnAxis(board: Board): boolean {
  const end = shortestEnd(board);
  return end !== undefined && end === mirrorOf(board, end);
}

const plain = (pegs: number, shapes = TINY): Recipe => ({ shapes, build: backwards(40), pegs });

const packages = (pegs: number, shapes: Board[], ...drawings: string[]): Recipe => ({
  shapes,
  build: packed(...drawings),
  pegs,
  needsIdea: rewards(...new Set(drawings)),
});

const chains = (pegs: number): Recipe => ({
  shapes: MEDIUM,
  build: backwards(90),
  pegs,
  needsIdea: hasLongChains,
});

const pattern = (pegs: number, shapes: Board[]): Recipe => ({
  shapes,
  build: figure,
  pegs,
  needsIdea: endsOnAxis,
});

/** A win of the English game that is easy to remember: each arm is cleared in turn, which leaves a house, and then a T. */
const ENGLISH_WIN = [
  'd2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3',
  'e6-e4 g5-e5 d5-f5 g3-g5 g5-e5',
  'b5-d5 c7-c5 c4-c6 e7-c7 c7-c5',
  'c2-c4 a3-c3 d3-b3 a5-a3 a3-c3',
  'd5-f5 f5-f3 f3-d3 d3-b3 b3-b5 b5-d5',
  'd4-f4 d6-d4 c4-e4 f4-d4',
].flatMap((part) => part.split(' '));

function englishWith(pegs: number): Draft {
  const made = pegsOf(ENGLISH_START).length - pegs;
  const { cells } = after(startState(ENGLISH_START), ENGLISH_WIN.slice(0, made));
  return { board: { ...ENGLISH_START, cells }, taught: ENGLISH_WIN.slice(made) };
}

/** By region, and by place in it. */
export const REGIONS: readonly (readonly (Recipe | Draft)[])[] = [
  [
    ...['##o/xxo/##x', 'xxo/##x/oxo', 'x#o##/x#oxo/oxo#x/##o#x'].map((position) => ({
      ...drawn(position),
      isLenient: true,
    })),
    plain(4),
    plain(5),
    plain(5),
    plain(6),
    plain(6),
    plain(7),
    plain(8, SMALL),
  ],
  [
    drawn('xxo/#x#/#x#', 'a1-c1 b3-b1 c1-a1'),

    packages(5, TINY, THREE),
    packages(6, TINY, THREE),
    packages(7, SMALL, THREE, THREE),
    packages(7, SMALL, THREE),
    packages(8, SMALL, THREE, THREE),
    packages(8, SMALL, THREE, THREE),
    packages(9, SMALL, THREE, THREE),
    packages(10, MEDIUM, THREE, THREE, THREE),
    packages(11, MEDIUM, THREE, THREE),
  ],
  [
    drawn('#x##/xxo#/#x##/#xxx', 'a2-c2 b4-b2 b1-b3 d4-b4 b4-b2 c2-a2'),
    drawn('oxxx/#xx#/#xx#'),

    packages(9, SMALL, ELL),
    packages(9, SMALL, SIX),
    packages(10, SMALL, ELL),
    packages(10, MEDIUM, SIX),
    packages(11, MEDIUM, ELL),
    packages(11, MEDIUM, THREE, SIX),
    packages(12, MEDIUM, THREE, ELL),
    packages(14, MEDIUM, SIX, ELL),
  ],
  [
    drawn('xxo##/x#x##/oxoxo/##x#x/##oxo', 'a1-c1 c1-c3 c3-e3'),

    chains(8),
    chains(9),
    chains(10),
    chains(10),
    chains(11),
    chains(11),
    chains(12),
    chains(13),
    chains(14),
  ],
  [
    drawn('triangle:x/xx/ooo/xoox/oxoxo finish=a1', 'a1-c3 c3-e5'),

    pattern(8, TRIANGLE),
    pattern(11, TRIANGLE),
    pattern(13, LARGE_TRIANGLE),
    pattern(12, ENGLISH),
    pattern(14, ENGLISH),
    classic('fireplace'),
    classic('pyramid'),
    classic('arrow'),
    classic('triangle'),
  ],
  [5, 11, 14, 16, 19, 21, 24, 26, 29, 32].map(englishWith),
];
