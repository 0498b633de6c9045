import { cellAt, cellName, parseCell } from '../../../core/cell';
import type { Hint } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import type { State } from '../rules';
import { groupAt } from '../rules/board';
import type { SearchResult } from './solver/search';

export interface GroupSummary {
  readonly shape: number;
  readonly size: number;
  readonly cell: string;
}

export interface HintReason extends Omit<SearchResult, 'moves' | 'states'> {
  /** None when the game is over. */
  readonly group?: GroupSummary;
  /** The shape of a large group that the line takes later. */
  readonly saving?: number;
  /** Only in a stop that has one. */
  readonly par?: number;
}

const WORTH_SAVING = 8;

export function summarise({ board }: State, move: Move): GroupSummary {
  const group = groupAt(board, parseCell(move));
  return { shape: board.cells[group[0]], size: group.length, cell: cellName(cellAt(board, group[0])) };
}

/** The line's first move. Its cells are the whole group. */
export function hintFor({ moves, states, ...outcome }: SearchResult): Hint<HintReason> {
  if (moves.length === 0) return { moves, cells: [], reason: outcome };
  const { board, par } = states[0];
  const groups = moves.map((move, turn) => summarise(states[turn], move));
  const largest = groups.reduce((best, group) => (group.size > best.size ? group : best));
  const saving = largest !== groups[0] && largest.size >= WORTH_SAVING ? largest.shape : undefined;
  const cells = groupAt(board, parseCell(moves[0])).map((index) => cellAt(board, index));
  return { moves: [moves[0]], cells, reason: { ...outcome, group: groups[0], saving, par } };
}
