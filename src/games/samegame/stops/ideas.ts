// What each region's idea asks of a board.
import type { State } from '../rules';
import { type Board, countShapes, groupsOf, tilesLeft } from '../rules/board';
import type { BoardPlan } from './boards';
import { endsOf, isWon, needsClosing, winRate } from './measure';
import { bestBy, commonestShape, saving } from './players';

export interface IdeaPlan extends Pick<BoardPlan, 'bias' | 'hasRareShape'> {
  /** At the easiest level and at the hardest. */
  readonly tiles: readonly [number, number];
  readonly hasPar?: boolean;
  /** A quick test that the idea appears. `isCombined` adds an earlier one. */
  showsIdea(start: State, isCombined: boolean): boolean;
  /** A slower test that the idea matters. `ends` are those of random play. */
  needsIdea?(start: State, ends: readonly State[]): boolean;
}

const groupedTiles = (board: Board): number[] => groupsOf(board).flat();

const loneShare = (board: Board): number => 1 - groupedTiles(board).length / tilesLeft(board);

/** The commonest shape starts in pieces, and saving it soon wins with all of it in one group. */
function rewardsSaving(start: State): boolean {
  const shape = commonestShape(start.board);
  const count = countShapes(start.board).get(shape) ?? 0;
  if (groupsOf(start.board).some((group) => group.length > 0.5 * count)) return false;
  return endsOf(start, saving(shape), 3).some((end) => isWon(end) && end.largest === count);
}

const rarestShape = (board: Board): number => bestBy([...countShapes(board)], ([, count]) => -count)[0];

function hasLoneRareTile(board: Board): boolean {
  const shape = rarestShape(board);
  const grouped = groupedTiles(board);
  return board.cells.some((cell, index) => cell === shape && !grouped.includes(index));
}

/** When random play loses, it has mostly stranded the rarest shape. */
function needsRescue({ board }: State, ends: readonly State[]): boolean {
  const losses = ends.filter((end) => !isWon(end));
  return losses.filter((end) => countShapes(end.board).has(rarestShape(board))).length > 0.7 * losses.length;
}

const savingRate = (start: State): number => winRate(endsOf(start, saving(commonestShape(start.board)), 16));

export const IDEA_PLANS: readonly IdeaPlan[] = [
  // Order matters
  { tiles: [12, 60], showsIdea: ({ board }) => loneShare(board) <= 0.35 },
  // Drop colours together
  {
    tiles: [12, 36],
    showsIdea: ({ board }) => loneShare(board) >= 0.3,
    needsIdea: ({ board }) => needsClosing(board) === false,
  },
  // Columns close up
  {
    tiles: [12, 36],
    showsIdea: ({ board }, isCombined) => loneShare(board) >= (isCombined ? 0.35 : 0.2),
    needsIdea: ({ board }) => needsClosing(board) === true,
  },
  // Save one colour for last
  {
    tiles: [16, 56],
    bias: 1.8,
    showsIdea: rewardsSaving,
    needsIdea: (start, ends) => savingRate(start) >= winRate(ends) + 0.15,
  },
  // Rescue lone tiles
  {
    tiles: [13, 50],
    bias: 1.3,
    hasRareShape: true,
    showsIdea: (start, isCombined) => hasLoneRareTile(start.board) && (!isCombined || loneShare(start.board) >= 0.3),
    needsIdea: needsRescue,
  },
  // Whole boards, against a par
  {
    tiles: [36, 110],
    bias: 1.5,
    hasPar: true,
    showsIdea: ({ board }) => groupsOf(board).every(({ length }) => length <= 10),
  },
];
