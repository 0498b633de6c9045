import type { Size } from '../../../../core/cell';
import type { Search, SolverContext } from '../../../../core/contract/coach';
import { type Board, isSolved, type Path, slide } from '../../rules/board';
import { beamSearch } from './beam';
import { type Bound, distanceBound, patternBound, patternTable } from './bound';
import { coreOf, edgeOf, isCore, placeEdge, solveByEdges, withoutEdge } from './edges';
import { improveGoal } from './goal';
import { EdgeHeuristic, SolveHeuristic } from './heuristics';
import { betterOf, joined, type Plan } from './plans';
import { Prover } from './prover';

const MIN_WIDTH = 24;
const MAX_WIDTH = 50_000;
const WIDENING = 3;
const LONGEST_EDGE = 200;
const STEPS_PER_SLICE = 50_000;
/** The prover's steps in a round, for each board of the beam's width. Beyond the core it can prove only short plans. */
const PROOF_SHARE = { core: 1500, larger: 60 };

/** Small enough to be solved exactly at once, with no table. */
export const isSmall = ({ width, height }: Size): boolean => width * height <= 9;

/** The bound for a board's core, once its table is there. A partial goal needs no table. */
export function* bestBound(board: Board, context: SolverContext): Search<Bound> {
  const core = coreOf(board);
  return board.goal || isSmall(core)
    ? distanceBound(core)
    : patternBound(core, yield* context.need(patternTable(core)));
}

/** The best bound for a board's core that needs no waiting. */
export function readyBound(board: Board, context: SolverContext): Bound {
  const core = coreOf(board);
  const table = board.goal || isSmall(core) ? undefined : context.ready(patternTable(core));
  return table ? patternBound(core, table) : distanceBound(core);
}

/** One beam for each edge of a large board, and one for its core. */
function* solveByBeams(board: Board, bound: Bound, width: number, longest: number): Search<Path | undefined> {
  if (isSolved(board)) return [];
  if (isCore(board)) return yield* beamSearch(board, new SolveHeuristic(bound), width, longest);
  const isHome = edgeOf(board).every((tile) => board.tiles[tile - 1] === tile);
  const found = isHome ? [] : yield* beamSearch(board, new EdgeHeuristic(board), width, LONGEST_EDGE);
  const edge = found ?? placeEdge(board);
  const rest = yield* solveByBeams(withoutEdge(slide(board, edge)), bound, width, longest - edge.length);
  return rest && joined(edge, rest);
}

/**
 * Ever wider beams shorten the plan while the prover raises its lower bound, until they meet. So the prover is
 * usually spared its last and longest pass. Yields the best plan so far.
 */
function* improve(board: Board, bound: Bound, start: Path): Generator<Plan, Plan> {
  const prover = new Prover(board, isCore(board) ? bound : distanceBound(board));
  const share = isCore(board) ? PROOF_SHARE.core : PROOF_SHARE.larger;
  let best: Plan = { path: start, proven: false };
  for (let width = MIN_WIDTH; prover.lowerBound < best.path.length; width *= WIDENING) {
    if (width <= MAX_WIDTH) {
      const beams = solveByBeams(board, bound, width, best.path.length - 1);
      let step = beams.next();
      for (; !step.done; step = beams.next()) yield best;
      if (step.value) best = betterOf(best, { path: step.value, proven: false });
    }
    for (let steps = 0; steps < width * share && prover.lowerBound < best.path.length; steps += STEPS_PER_SLICE) {
      const path = prover.advance(STEPS_PER_SLICE);
      if (path) return { path, proven: true };
      yield best;
    }
  }
  return { ...best, proven: true };
}

/** A path, cut off where it first reaches the goal. */
export function untilSolved(board: Board, path: Path): Path {
  let reached = board;
  return path.slice(0, path.findIndex((direction) => isSolved((reached = slide(reached, [direction])))) + 1);
}

/** Edge after edge, as far as the goal. */
export function* solveByMethod(board: Board): Search<Path> {
  return untilSolved(board, joined([], yield* solveByEdges(board)));
}

export type SearchOptions = { readonly bound: Bound; readonly ms: number; readonly context: SolverContext };

/** The shortest solution that can be found in the time, and never longer than a known one. The board must be solvable. */
export function* findPlan(board: Board, { bound, ms, context }: SearchOptions, known?: Plan): Search<Plan> {
  if (isSolved(board)) return { path: [], proven: true };
  if (known && (known.proven || ms <= 0)) return known;
  const began = context.now();
  const start = known?.path ?? (yield* solveByMethod(board));
  const search = board.goal ? improveGoal(board, start) : improve(board, bound, start);
  for (;;) {
    const step = search.next();
    const spent = context.now() - began;
    if (step.done || spent >= ms) return step.value;
    yield spent / ms;
  }
}
