import { ENGLISH_START, startState, STOP } from '../../../src/games/pegs/rules';
import { type Board, pegsOf } from '../../../src/games/pegs/rules/board';
import { STARTS } from '../../../src/games/pegs/rules/starts';
import { backwards, figure, packagesOn, packed } from './candidates';
import { winChance } from './chances';
import { ELL, SIX, THREE } from './packages';
import { boardOf, mirrorOf } from './positions';
import type { Recipe } from './select';
import { ENGLISH, LARGE_TRIANGLE, MEDIUM, SMALL, TINY, TRIANGLE } from './shapes';
import { after, type Draft, shortestEnd, shortestFrom } from './stop';

/** The stops in `middle` are put in order of measured difficulty. */
export interface Region {
  readonly first: readonly Draft[];
  readonly middle: readonly (Recipe | Draft)[];
  readonly last: readonly (Recipe | Draft)[];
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

const plain = (pegs: number, ease: number, shapes = TINY): Recipe => ({ shapes, build: backwards(40), pegs, ease });

const packages = (pegs: number, ease: number, shapes: Board[], ...drawings: string[]): Recipe => ({
  shapes,
  build: packed(...drawings),
  pegs,
  ease,
  needsIdea: rewards(...new Set(drawings)),
});

const chains = (pegs: number, ease: number): Recipe => ({
  shapes: MEDIUM,
  build: backwards(90),
  pegs,
  ease,
  needsIdea: hasLongChains,
});

const pattern = (pegs: number, ease: number, shapes: Board[]): Recipe => ({
  shapes,
  build: figure,
  pegs,
  ease,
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

export const REGIONS: readonly Region[] = [
  {
    first: ['##o/xxo/##x', 'xxo/##x/oxo', 'x#o##/x#oxo/oxo#x/##o#x'].map((position) => ({
      ...drawn(position),
      isLenient: true,
    })),
    middle: [plain(4, 0.85), plain(5, 0.8), plain(5, 0.7), plain(6, 0.7), plain(6, 0.6), plain(7, 0.6)],
    last: [plain(8, 0.5, SMALL)],
  },
  {
    first: [drawn('xxo/#x#/#x#', 'a1-c1 b3-b1 c1-a1')],
    middle: [
      packages(5, 0.7, TINY, THREE),
      packages(6, 0.6, TINY, THREE),
      packages(7, 0.6, SMALL, THREE, THREE),
      packages(7, 0.5, SMALL, THREE),
      packages(8, 0.5, SMALL, THREE, THREE),
      packages(8, 0.4, SMALL, THREE, THREE),
      packages(9, 0.4, SMALL, THREE, THREE),
      packages(10, 0.35, MEDIUM, THREE, THREE, THREE),
    ],
    last: [packages(11, 0.3, MEDIUM, THREE, THREE)],
  },
  {
    first: [drawn('#x##/xxo#/#x##/#xxx', 'a2-c2 b4-b2 b1-b3 d4-b4 b4-b2 c2-a2'), drawn('oxxx/#xx#/#xx#')],
    middle: [
      packages(9, 0.45, SMALL, ELL),
      packages(9, 0.4, SMALL, SIX),
      packages(10, 0.35, SMALL, ELL),
      packages(10, 0.3, MEDIUM, SIX),
      packages(11, 0.3, MEDIUM, ELL),
      packages(11, 0.25, MEDIUM, THREE, SIX),
      packages(12, 0.2, MEDIUM, THREE, ELL),
    ],
    last: [packages(14, 0.15, MEDIUM, SIX, ELL)],
  },
  {
    first: [drawn('xxo##/x#x##/oxoxo/##x#x/##oxo', 'a1-c1 c1-c3 c3-e3')],
    middle: [
      chains(8, 0.25),
      chains(9, 0.2),
      chains(10, 0.15),
      chains(10, 0.12),
      chains(11, 0.12),
      chains(11, 0.1),
      chains(12, 0.08),
      chains(13, 0.05),
    ],
    last: [chains(14, 0.05)],
  },
  {
    first: [drawn('triangle:x/xx/ooo/xoox/oxoxo finish=a1', 'a1-c3 c3-e5')],
    middle: [
      pattern(8, 0.25, TRIANGLE),
      pattern(11, 0.1, TRIANGLE),
      pattern(13, 0.05, LARGE_TRIANGLE),
      pattern(12, 0.1, ENGLISH),
      pattern(14, 0.05, ENGLISH),
      classic('fireplace'),
      classic('pyramid'),
      classic('arrow'),
    ],
    last: [classic('triangle')],
  },
  { first: [5, 11, 14, 16, 19, 21, 24, 26, 29, 32].map(englishWith), middle: [], last: [] },
];
