import { cellAt, parseCell } from '../../../core/cell';
import type { Hint } from '../../../core/contract/coach';
import { formatScore } from '../../../text/format';
import { type Group, groupAt } from '../rules/board';
import { SHAPES } from '../shapes';
import type { Line } from './solver/line';
import type { SearchResult } from './solver/search';
import { groupText } from '../display';

const WORTH_SAVING = 8;

const groupPlayed = ({ states, moves }: Line, turn: number): Group =>
  groupAt(states[turn].board, parseCell(moves[turn]));

/** The later group that the line is working towards, if it has one. */
function purpose(line: Line): string {
  const groups = line.moves.map((_, turn) => groupPlayed(line, turn));
  const largest = Math.max(...groups.map((group) => group.length));
  const turn = groups.findIndex((group) => group.length === largest);
  if (turn === 0 || largest < WORTH_SAVING) return '';
  return `, saving ${SHAPES[line.states[turn].board.cells[groups[turn][0]]].many}`;
}

function prospect({ clears, proven, unclearable, score }: SearchResult): string {
  const best = `${proven ? 'Best possible' : 'Best found'}: ${formatScore(score)}`;
  if (unclearable) return `It cannot be cleared. ${best}.`;
  return clears ? `${best}, cleared.` : `${best}.`;
}

/** The line's first move. Its cells are the whole group. */
export function hintFor(result: SearchResult): Hint {
  if (result.moves.length === 0) return { moves: [], cells: [], reason: 'No groups are left.' };
  const { board } = result.states[0];
  const group = groupPlayed(result, 0);
  return {
    moves: [result.moves[0]],
    cells: group.map((index) => cellAt(board, index)),
    reason: `Take ${groupText(board, group)}${purpose(result)}. ${prospect(result)}`,
  };
}
