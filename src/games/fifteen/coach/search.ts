import type { Size } from '../../../core/cell';
import type { Search, SolverContext } from '../../../core/contract/coach';
import { type Board, isSolved, slide, type Way } from '../rules/board';
import { beamSearch } from './beam';
import { type Bound, distanceBound, patternBound } from './bound';
import { EdgeGauge, SolvingGauge } from './heuristics';
import { coreOf, edgeOf, isCore, withoutEdge } from './layout';
import { betterOf, joined, type Line } from './line';
import { byMethod, fetchEdge } from './method';
import { patternTable } from './patterns';
import { Prover } from './prover';

const NARROWEST = 24;
const WIDEST = 50_000;
const WIDENING = 3;
const LONGEST_EDGE = 200;
const STEPS_PER_SLICE = 50_000;
/** The prover's steps in a round, for each board of the beam's width. Beyond the core it can prove only short lines. */
const PROOF_SHARE = { core: 1500, larger: 60 };

/** Small enough to be solved exactly at once, with no table. */
export const isSmall = ({ width, height }: Size): boolean => width * height <= 9;

/** The bound for a board's core, once its table is there. */
export function* bestBound(size: Size, bench: SolverContext): Search<Bound> {
  const core = coreOf(size);
  return isSmall(core) ? distanceBound(core) : patternBound(core, yield* bench.need(patternTable(core)));
}

/** The best bound for a board's core that needs no waiting. */
export function boundAtHand(size: Size, bench: SolverContext): Bound {
  const core = coreOf(size);
  const table = isSmall(core) ? undefined : bench.ready(patternTable(core));
  return table ? patternBound(core, table) : distanceBound(core);
}

/** One beam for each edge of a large board, and one for its core. */
function* byBeams(board: Board, bound: Bound, width: number, longest: number): Search<Way[] | undefined> {
  if (isSolved(board)) return [];
  if (isCore(board)) return yield* beamSearch(board, new SolvingGauge(bound), width, longest);
  const isHome = edgeOf(board).every((tile) => board.tiles[tile - 1] === tile);
  const edge = isHome
    ? []
    : ((yield* beamSearch(board, new EdgeGauge(board), width, LONGEST_EDGE)) ?? fetchEdge(board));
  const rest = yield* byBeams(withoutEdge(slide(board, edge)), bound, width, longest - edge.length);
  return rest && joined(edge, rest);
}

/**
 * Ever wider beams bring the length down while the prover brings the floor up, until they meet. So the prover is
 * usually spared its last and longest pass. Yields the best line so far.
 */
function* closeIn(board: Board, bound: Bound, start: readonly Way[]): Generator<Line, Line> {
  const prover = new Prover(board, isCore(board) ? bound : distanceBound(board));
  const share = isCore(board) ? PROOF_SHARE.core : PROOF_SHARE.larger;
  let best: Line = { ways: start, proven: false };
  for (let width = NARROWEST; prover.floor < best.ways.length; width *= WIDENING) {
    if (width <= WIDEST) {
      const beams = byBeams(board, bound, width, best.ways.length - 1);
      let step = beams.next();
      for (; !step.done; step = beams.next()) yield best;
      if (step.value) best = betterOf(best, { ways: step.value, proven: false });
    }
    for (let steps = 0; steps < width * share && prover.floor < best.ways.length; steps += STEPS_PER_SLICE) {
      const ways = prover.advance(STEPS_PER_SLICE);
      if (ways) return { ways, proven: true };
      yield best;
    }
  }
  return { ...best, proven: true };
}

export interface Effort {
  readonly bound: Bound;
  readonly ms: number;
  readonly bench: SolverContext;
}

/** The shortest solution that can be found in the time, and never longer than a known one. The board must be solvable. */
export function* findLine(board: Board, { bound, ms, bench }: Effort, known?: Line): Search<Line> {
  if (isSolved(board)) return { ways: [], proven: true };
  if (known && (known.proven || ms <= 0)) return known;
  const began = bench.now();
  const search = closeIn(board, bound, known?.ways ?? joined([], yield* byMethod(board)));
  for (;;) {
    const step = search.next();
    const spent = bench.now() - began;
    if (step.done || spent >= ms) return step.value;
    yield spent / ms;
  }
}
