import { cellUnder, type Point, type Size } from '../../core/cell';
import type { TouchInput } from '../../core/contract/controls';
import type { Move } from '../../core/contract/rules';
import { formatRun, pathOf } from './rules';
import { type Board, cellOf, GAP, runFrom, slide } from './rules/board';

/** How far from the gap's middle a finger may go and move nothing: a little past its edge, where a finger may tremble. */
const REACH = 0.6;
/** A fast finger is reported only now and then, so the line between is followed in steps of this many cells. */
const STEP = 0.1;

/** The finger that the gap follows, and where it last was. */
export interface Sweep {
  readonly finger: number;
  readonly at: Point;
}

const clamp = ({ width, height }: Size, { x, y }: Point): Point => ({
  x: Math.min(width - STEP, Math.max(0, x)),
  y: Math.min(height - STEP, Math.max(0, y)),
});

/** The cell that a small step pushes. A finger that leaves the gap by a corner pushes the nearer neighbour first. */
function cellPushed(board: Board, from: Point, to: Point): Point | undefined {
  const gap = cellOf(board, GAP);
  const isNear = ({ x, y }: Point): boolean => Math.max(Math.abs(x - gap.x - 0.5), Math.abs(y - gap.y - 0.5)) <= REACH;
  if (isNear(to)) return undefined;
  if (!isNear(from)) return cellUnder(board, to);
  const x = to.x - gap.x - 0.5;
  const y = to.y - gap.y - 0.5;
  return Math.abs(x) >= Math.abs(y) ? { ...gap, x: gap.x + Math.sign(x) } : { ...gap, y: gap.y + Math.sign(y) };
}

function movesAlong(start: Board, from: Point, to: Point): Move[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
  const pointAt = (step: number): Point => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  });
  const moves: Move[] = [];
  for (let board = start, step = 0; step < steps; step++) {
    const cell = cellPushed(board, pointAt(step), pointAt(step + 1));
    const run = cell && runFrom(board, cell);
    if (!run) continue;
    moves.push(formatRun(run));
    board = slide(board, pathOf({ kind: 'run', ...run }));
  }
  return moves;
}

/** Tiles move as soon as a finger lands on them or crosses them. The latest finger to land on the board takes over. */
export function readSweep(
  board: Board,
  sweep: Sweep | undefined,
  input: TouchInput,
): { sweep?: Sweep; moves?: Move[] } {
  const { kind, finger } = input;
  const at = clamp(board, input.at);
  if (kind === 'press') {
    const cell = cellUnder(board, input.at);
    const run = cell && runFrom(board, cell);
    return { sweep: cell ? { finger, at } : sweep, moves: run && [formatRun(run)] };
  }
  if (sweep?.finger !== finger) return { sweep };
  if (kind === 'cancel') return {};
  return { sweep: kind === 'drag' ? { finger, at } : undefined, moves: movesAlong(board, sweep.at, at) };
}
