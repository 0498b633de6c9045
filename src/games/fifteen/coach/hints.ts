import type { Hint } from '../../../core/contract/coach';
import { formatRun } from '../rules';
import { type Board, GAP, isPlain, opposite, type Path, type Run, runOf, slide, isHome } from '../rules/board';
import { type Aim, distanceOf, type FifteenAnswers } from './answers';
import { cellsOfRun, boxed } from './annotations';
import type { Plan } from './solver/plans';

export type FifteenHint = Hint<FifteenAnswers['hint']>;

/** The tile that each move slides. */
export function tilesSlid(start: Board, path: Path): number[] {
  let board = start;
  return path.map((direction) => {
    const gap = board.tiles.indexOf(GAP);
    board = slide(board, [direction]);
    return board.tiles[gap];
  });
}

/** The three tiles of a square that a path begins by turning, if it does. */
export const ringOf = (board: Board, path: Path): number[] =>
  path[2] && path[1] !== path[0] && path[2] === opposite(path[0]) ? tilesSlid(board, path.slice(0, 3)) : [];

/** The last two tiles of a row, if the path begins by turning them in. */
function pairOf(board: Board, path: Path, { direction, tiles }: Run): number[] {
  const first = tiles[tiles.length - 1];
  const after = slide(board, path.slice(0, tiles.length + 1));
  const isTurn = direction === 'L' && path[tiles.length] === 'U' && (first + 1) % board.width === 0;
  const pair = [first, first + 1];
  return isTurn && pair.every((tile) => isHome(after, tile) && !isPlain(board, tile)) ? pair : [];
}

export function firstRun(board: Board, path: Path): Run | undefined {
  const turn = path.findIndex((other) => other !== path[0]);
  return path[0] && runOf(board, path[0], turn < 0 ? path.length : turn);
}

/** A plan's first run, and the tiles that it works on. */
export function hintFor(board: Board, plan: Plan, aim?: Aim): FifteenHint {
  const run = firstRun(board, plan.path);
  if (!run) return { moves: [], cells: [], reason: distanceOf(plan) };
  const pair = pairOf(board, plan.path, run);
  const ring = ringOf(board, plan.path);
  const turning = ring.length > 0 ? 'turn' : undefined;
  const purpose = pair.length > 0 ? 'pair' : turning;
  const shown = { ...run, hasPlain: run.tiles.some((tile) => isPlain(board, tile)) };
  return {
    moves: [formatRun(run)],
    cells: cellsOfRun(board, run),
    annotations: purpose && !aim ? boxed(board, purpose === 'pair' ? pair : ring) : undefined,
    reason: { ...distanceOf(plan), run: shown, purpose, aim },
  };
}

/** A hint for each run of a plan after its first. */
export function laterHints(start: Board, plan: Plan, aim?: Aim): FifteenHint[] {
  const hints: FifteenHint[] = [];
  let board = start;
  let { path } = plan;
  for (let run = firstRun(board, path); run; run = firstRun(board, path)) {
    if (board !== start) hints.push(hintFor(board, { ...plan, path }, aim));
    board = slide(board, path.slice(0, run.tiles.length));
    path = path.slice(run.tiles.length);
  }
  return hints;
}
