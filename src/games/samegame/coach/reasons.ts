import type { Mistake } from '../../../core/contract/coach';
import { pointsFor } from '../rules';
import { type Board, EMPTY, type Group, groupsOf } from '../rules/board';
import { type HintReason, hintFor, laterHints } from './hint';
import type { ScoredLine } from './solver/line';
import type { SearchResult } from './solver/search';
import { areTogether, groupsAfter, holds, joinedBy, largestOf, annotationOf, takenBy } from './tiles';

/** The stop that teaches each kind of reason. */
const LESSONS = {
  lastOfShape: 3,
  alone: 3,
  needed: 41,
  falls: 11,
  closes: 21,
  waiting: 31,
  split: 31,
  gathers: 31,
  clear: 3,
  cost: undefined,
} as const;

export interface MistakeReason {
  readonly why: keyof typeof LESSONS;
  /** The shape of the ringed tiles, and how many they are. */
  readonly shape: number;
  readonly size: number;
  /** The size of the group that it is compared with. */
  readonly other: number;
  /** Proven: the board could be cleared before the move, and not after it. */
  readonly losesClear: boolean;
  readonly cost: bigint;
  readonly proven: boolean;
}

interface Fact {
  readonly why: MistakeReason['why'];
  readonly tiles: Group;
  readonly other?: number;
}

/** A position, and the groups that each line takes from it. */
interface Fork {
  readonly board: Board;
  readonly better: readonly Group[];
  readonly yours: readonly Group[];
}

/** A lost group is given as the reason only if its points are at least the cost divided by this. */
const PARTS = 3n;
const WORTH_KEEPING = 4;

/** A group that the better move makes and yours does not. */
function joining({ board, better, yours }: Fork, matters: (group: Group) => boolean): Fact | undefined {
  const afterYours = groupsAfter(board, yours[0]);
  const tiles = largestOf(
    joinedBy(board, better[0]).filter((group) => matters(group) && !areTogether(afterYours, group)),
  );
  if (tiles.length === 0) return undefined;
  const columns = tiles.map((tile) => tile % board.width).sort((a, b) => a - b);
  const spansGap = columns.some((x, place) => x - columns[place - 1] > 1);
  return { why: spansGap ? 'closes' : 'falls', tiles };
}

/** About the tiles that your line leaves, where the better one clears the board. */
function aboutLeftovers(fork: Fork): Fact | undefined {
  const { board, better, yours } = fork;
  const mine = yours[0];
  const taken = new Set(yours.flat());
  const kin = [...board.cells.keys()].filter(
    (tile) => board.cells[tile] === board.cells[mine[0]] && !mine.includes(tile),
  );
  if (kin.length === 1) return { why: 'lastOfShape', tiles: kin };
  const grouped = new Set(groupsAfter(board, mine).flat());
  const isStranded = (tile: number): boolean => !taken.has(tile) && !grouped.has(tile);
  const rescued = better.find((group) => holds(group, mine))?.filter(isStranded) ?? [];
  if (rescued.length > 0) return { why: 'needed', tiles: rescued };
  const kept = new Set([better[0], ...groupsAfter(board, better[0])].flat());
  const parted = groupsOf(board)
    .flat()
    .filter((tile) => isStranded(tile) && kept.has(tile));
  return parted.length > 0 ? { why: 'alone', tiles: parted } : joining(fork, (group) => group.some(isStranded));
}

/** With nothing plainer to say of a lost clear, the tiles that your line leaves show what it leads to. */
function leftBy({ board, yours }: Fork): Fact {
  const taken = new Set(yours.flat());
  const tiles = [...board.cells.keys()].filter((tile) => board.cells[tile] !== EMPTY && !taken.has(tile));
  return { why: 'clear', tiles };
}

/** About a group that the better line takes, and yours does not. `most` is your largest with any of its tiles. */
function aboutGroup(fork: Fork, goal: Group, most: number): Fact | undefined {
  const { board, better, yours } = fork;
  const mine = yours[0];
  if (holds(goal, mine))
    return { why: 'waiting', tiles: goal.filter((tile) => !mine.includes(tile)), other: goal.length };
  const afterYours = groupsAfter(board, mine);
  const afterBetter = [better[0], ...groupsAfter(board, better[0])];
  const split = largestOf(
    groupsOf(board).filter(
      (group) => holds(goal, group) && areTogether(afterBetter, group) && !areTogether(afterYours, group),
    ),
  );
  if (split.length >= WORTH_KEEPING) return { why: 'split', tiles: split };
  const joined = joining(fork, (group) => group.length >= WORTH_KEEPING && holds(goal, group));
  return joined ?? (goal.length >= WORTH_KEEPING ? { why: 'gathers', tiles: goal, other: most } : undefined);
}

function aboutPoints(fork: Fork, points: (size: number) => bigint, cost: bigint): Fact | undefined {
  const losses = fork.better.map((goal) => {
    const most = largestOf(fork.yours.filter((group) => group.some((tile) => goal.includes(tile)))).length;
    return { goal, most, loss: points(goal.length) - (most > 0 ? points(most) : 0n) };
  });
  const { goal, most, loss } = losses.reduce((a, b) => (b.loss > a.loss ? b : a));
  return loss * PARTS >= cost ? aboutGroup(fork, goal, most) : undefined;
}

/** Compares two lines from one position. Yours is the move that was made, and the best that is known after it. */
export function explain(
  best: SearchResult,
  line: ScoredLine,
  { losesClear, proven }: Pick<MistakeReason, 'losesClear' | 'proven'>,
): Omit<Mistake<{ hint: HintReason; mistake: MistakeReason }>, 'turn'> {
  const { board, scoring } = best.states[0];
  const fork = { board, better: takenBy(best), yours: takenBy(line) };
  const cost = best.score - line.score;
  const leftovers = best.clears && !line.clears ? aboutLeftovers(fork) : undefined;
  const fact = losesClear ? leftovers : (aboutPoints(fork, (size) => pointsFor(scoring, size), cost) ?? leftovers);
  const { why, tiles, other = 0 }: Fact = fact ?? (losesClear ? leftBy(fork) : { why: 'cost', tiles: [] });
  const annotations = [
    annotationOf(board, 'concerned', tiles),
    annotationOf(board, 'better', fork.better[0]),
    annotationOf(board, 'yours', fork.yours[0]),
  ];
  return {
    reason: { why, shape: board.cells[tiles[0]] ?? 0, size: tiles.length, other, losesClear, cost, proven },
    annotations: annotations.filter(({ cells }) => cells.length > 0),
    lesson: LESSONS[why],
    better: hintFor(best, why === 'falls' || why === 'closes' ? tiles : undefined),
    later: laterHints(best),
  };
}
