import type { Hint } from '../../../core/contract/coach';
import { counted } from '../../../text/format';
import { type Board, cellOf, GAP, runOf } from '../rules/board';
import { formatRun } from '../rules';
import type { Line } from './line';
import { describeRun } from '../display';

function reasonFor({ ways, proven }: Line, length: number): string {
  if (ways.length === length) return 'that solves it';
  return `${proven ? 'the shortest way' : 'the best way found'} takes ${counted(ways.length, 'move')}`;
}

/** A line's first run, marked from the tile to push to the gap. */
export function hintFor(board: Board, line: Line): Hint {
  const [way] = line.ways;
  const turn = line.ways.findIndex((other) => other !== way);
  const run = way && runOf(board, way, turn < 0 ? line.ways.length : turn);
  if (!run) return { moves: [], cells: [], reason: 'It is solved.' };
  return {
    moves: [formatRun(run)],
    cells: [cellOf(board, run.tiles[run.tiles.length - 1]), cellOf(board, GAP)],
    reason: `Slide ${describeRun(run)}: ${reasonFor(line, run.tiles.length)}.`,
  };
}
