import { cellAt, parseCell } from '../../../core/cell';
import type { Annotation } from '../../../core/contract/coach';
import { type Board, collapse, type Group, groupAt, groupsOf } from '../rules/board';
import type { ScoredLine } from './solver/line';

// Tiles move, so every group here names its tiles by where they stood on the first board.

/** The group that each move of a line takes. */
export function takenBy({ moves, states }: ScoredLine): Group[] {
  let origins = [...states[0].board.cells.keys()];
  return moves.map((move, turn) => {
    const { board } = states[turn];
    const group = groupAt(board, parseCell(move));
    const before = origins;
    origins = collapse(board, group).sources.map((from) => before[from]);
    return group.map((index) => before[index]);
  });
}

/** The groups on the board once these tiles have gone. */
export function groupsAfter(board: Board, gone: Group): Group[] {
  const after = collapse(board, gone);
  return groupsOf(after.board).map((group) => group.map((index) => after.sources[index]));
}

export const holds = (group: Group, tiles: Group): boolean => tiles.every((tile) => group.includes(tile));

export const areTogether = (groups: readonly Group[], tiles: Group): boolean =>
  groups.some((group) => holds(group, tiles));

export const largestOf = (groups: readonly Group[]): Group =>
  groups.reduce((best, group) => (group.length > best.length ? group : best), []);

/** The groups that taking these tiles makes, from tiles that were apart. */
export function joinedBy(board: Board, gone: Group): Group[] {
  const before = groupsOf(board);
  return groupsAfter(board, gone).filter((group) => !areTogether(before, group));
}

export const annotationOf = (board: Board, role: Annotation['role'], tiles: Group): Annotation => ({
  role,
  shape: role === 'concerned' ? 'rings' : 'outline',
  cells: tiles.map((index) => cellAt(board, index)),
});
