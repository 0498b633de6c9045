import type { State } from '../../../src/games/samegame/rules';
import { type Board, countShapes, groupsOf, tilesLeft } from '../../../src/games/samegame/rules/board';
import { isWon, needsClosing, playOut, winRate } from './measure';
import { bestBy, commonestShape, saving } from './players';

export interface RegionPlan {
  /** Positions composed one by one, which open the region. */
  readonly lessons: readonly string[];
  /** For each other stop: the columns' heights or a size, the number of shapes, and `m` if it is symmetrical. */
  readonly boards: readonly string[];
  /** How often random play may pass, at the region's start and at its end. */
  readonly random: readonly [number, number];
  /** How many times as common as another the first shape is. */
  readonly bias?: number;
  /** Whether the last shape has only two or three tiles. */
  readonly hasRareShape?: boolean;
  readonly hasPar?: boolean;
  /** How far from a poor win to the best line known the third star is. */
  readonly thirdStar: number;
  /** A quick test that the region's idea appears. The last stop adds an earlier idea. */
  showsIdea(start: State, isLast: boolean): boolean;
  /** A slower test that the idea matters. `ends` are those of random play. */
  needsIdea?(start: State, ends: readonly State[]): boolean;
}

const groupedTiles = (board: Board): number[] => groupsOf(board).flat();

const loneShare = (board: Board): number => 1 - groupedTiles(board).length / tilesLeft(board);

/** The commonest shape starts in pieces, and saving it soon wins with all of it in one group. */
function rewardsSaving(start: State): boolean {
  const shape = commonestShape(start.board);
  const count = countShapes(start.board).get(shape) ?? 0;
  if (groupsOf(start.board).some((group) => group.length > 0.45 * count)) return false;
  return playOut(start, saving(shape), 3).some((end) => isWon(end) && end.largest === count);
}

const rarestShape = (board: Board): number => bestBy([...countShapes(board)], ([, count]) => -count)[0];

function hasLoneRareTile(board: Board): boolean {
  const shape = rarestShape(board);
  const grouped = groupedTiles(board);
  return board.cells.some((cell, index) => cell === shape && !grouped.includes(index));
}

/** Random play mostly strands the rarest shape, and sometimes nothing else. */
function needsRescue({ board }: State, ends: readonly State[]): boolean {
  const shape = rarestShape(board);
  const stranded = ends.filter((end) => countShapes(end.board).has(shape));
  return stranded.length > 0.7 * ends.length && stranded.some((end) => countShapes(end.board).size === 1);
}

const savingRate = (start: State): number => winRate(playOut(start, saving(commonestShape(start.board)), 30));

export const REGION_PLANS: readonly RegionPlan[] = [
  {
    lessons: ['0011/0011/2222', '1..2/0000/1002', '.12./1222/0011'],
    boards: ['3333 2', '2442 3', '23432 3 m', '5432 3', '4444 3', '42224 3', '34443 3'],
    random: [0.65, 0.35],
    thirdStar: 1,
    showsIdea: ({ board }) => loneShare(board) <= 0.35,
  },
  {
    lessons: ['1...1/00.22/01112'],
    boards: ['555 3', '3553 3', '24542 3 m', '5555 3', '53335 3', '23456 3', '46664 3 m', '6666 4', '55555 3'],
    random: [0.4, 0.18],
    thirdStar: 1,
    showsIdea: ({ board }) => loneShare(board) >= 0.3,
    needsIdea: ({ board }) => !needsClosing(board),
  },
  {
    lessons: ['..0../210../21012'],
    boards: [
      '33333 3',
      '42424 3',
      '234432 3',
      '4433344 3 m',
      '444444 3',
      '654321 4',
      '3453543 3 m',
      '532235 4',
      '455554 4',
    ],
    random: [0.28, 0.1],
    thirdStar: 1,
    showsIdea: ({ board }, isLast) => loneShare(board) >= (isLast ? 0.35 : 0.2),
    needsIdea: ({ board }) => needsClosing(board),
  },
  {
    lessons: ['.131./00322/11311/11311'],
    boards: [
      '55555 3',
      '356653 3',
      '66666 3',
      '3567653 3 m',
      '666666 4',
      '754457 4',
      '5676765 4 m',
      '2345677 4',
      '777777 4',
    ],
    random: [0.16, 0.06],
    bias: 1.8,
    thirdStar: 0.9,
    showsIdea: rewardsSaving,
    needsIdea: (start, ends) => savingRate(start) > 2 * winRate(ends),
  },
  {
    lessons: ['4..../01.../01222/00244'],
    boards: [
      '45554 3',
      '356653 4',
      '555555 4',
      '6545456 4 m',
      '357753 4',
      '666666 4',
      '7654433 4',
      '4677764 4',
      '677776 4',
    ],
    random: [0.06, 0.02],
    bias: 1.3,
    hasRareShape: true,
    thirdStar: 0.8,
    showsIdea: (start, isLast) => hasLoneRareTile(start.board) && (!isLast || rewardsSaving(start)),
    needsIdea: needsRescue,
  },
  {
    lessons: [],
    boards: ['6x8 3', '7x8 4', '7x9 4', '8x9 3', '8x10 4', '9x9 4', '9x11 4', '9x10 5', '10x12 4', '10x14 4'],
    random: [0.02, 0.005],
    bias: 1.5,
    hasPar: true,
    thirdStar: 0.6,
    showsIdea: ({ board }) => groupsOf(board).every(({ length }) => length <= 10),
  },
];
