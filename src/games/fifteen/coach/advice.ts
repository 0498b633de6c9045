import type { Hint } from '../../../core/contract/coach';
import { counted } from '../../../text/format';
import { type Board, cellOf, GAP, runOf } from '../rules/board';
import { formatRun } from '../rules';
import type { Plan } from './line';
import { describeRun } from '../display';

function reasonFor({ path, proven }: Plan, length: number): string {
  if (path.length === length) return 'that solves it';
  return `${proven ? 'the shortest way' : 'the best way found'} takes ${counted(path.length, 'move')}`;
}

/** A line's first run, marked from the tile to push to the gap. */
export function hintFor(board: Board, plan: Plan): Hint {
  const [direction] = plan.path;
  const turn = plan.path.findIndex((other) => other !== direction);
  const run = direction && runOf(board, direction, turn < 0 ? plan.path.length : turn);
  if (!run) return { moves: [], cells: [], reason: 'It is solved.' };
  return {
    moves: [formatRun(run)],
    cells: [cellOf(board, run.tiles[run.tiles.length - 1]), cellOf(board, GAP)],
    reason: `Slide ${describeRun(run)}: ${reasonFor(plan, run.tiles.length)}.`,
  };
}
