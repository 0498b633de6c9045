import { cellAt } from '../../../../core/cell';
import type { Mistake } from '../../../../core/contract/coach';
import { type Board, cellOf, goalOf, isPlain, type Path, type Run, slide, stepsBetween } from '../../rules/board';
import type { FifteenAnswers, Loss, Slip } from '../answers';
import { firstRun, hintFor, laterHints, ringOf, tilesSlid } from '../hints';
import { arrows, boxed } from '../annotations';

/** The stops that teach each idea. */
export const LESSONS = { turn: 2, run: 3, oneTile: 11, lastTwo: 21, lastRows: 31, shortest: 41, corner: 51 };

/** How many moves ahead a reason may point. */
const IN_SIGHT = 4;

const stepsHome = (board: Board, tile: number): number =>
  isPlain(board, tile) ? 0 : stepsBetween(cellOf(board, tile), cellAt(board, tile - 1));

function takenAway(board: Board, { direction, tiles }: Run): number[] {
  const after = slide(board, Array(tiles.length).fill(direction));
  return tiles.filter((tile) => stepsHome(after, tile) > stepsHome(board, tile));
}

/** The first fact that holds, and the tiles that it is about. */
function factOf(board: Board, run: Run, path: Path): [Slip['kind'], readonly number[]] {
  const better = firstRun(board, path) as Run;
  if (run.direction === better.direction) return ['tooFar', run.tiles.slice(better.tiles.length)];
  const ring = ringOf(board, path);
  const slid = tilesSlid(board, path);
  const away = takenAway(board, run);
  const settled = away.filter((tile) => stepsHome(board, tile) === 0 && !slid.includes(tile));
  if (settled.length > 0) return ['wasHome', settled];
  if (ring.length > 0 && run.direction === path[1] && run.tiles.length === 1) return ['wrongWay', ring];
  const walk = goalOf(board).reduce((sum, tile) => sum + stepsHome(board, tile), 0);
  if (away.length > 0 && walk === path.length) return ['homeward', away];
  const first = takenAway(board, better);
  if (away.length === 0 && first.length > 0) return ['awayFirst', first];
  // A tile's last move on the way is the one that brings it home to stay.
  const next = slid.slice(0, IN_SIGHT).find((tile, n) => !isPlain(board, tile) && slid.lastIndexOf(tile) === n);
  return next && stepsHome(board, next) > 0 && !run.tiles.includes(next) ? ['nextHome', [next]] : ['slip', []];
}

/** Why a run is not on a shortest way, given one that is proven. */
export function explainSlip(turn: number, board: Board, run: Run, path: Path, loss: Loss): Mistake<FifteenAnswers> {
  const [kind, tiles] = factOf(board, run, path);
  const better = hintFor(board, { path, proven: true });
  const goalLesson = board.goal ? LESSONS.oneTile : LESSONS.shortest;
  return {
    turn,
    reason: { ...loss, kind, length: path.length, count: tiles.length },
    annotations: [...boxed(board, tiles), ...arrows(board, run, better.cells)],
    lesson: kind === 'wrongWay' ? LESSONS.turn : goalLesson,
    better,
    later: laterHints(board, { path, proven: true }),
  };
}
