import { bottomOf, type Kind, shapeOf } from '../../rules/pieces';
import { EMPTY, RUBBLE, type Stack, WIDTH } from '../../rules/stack';
import { type Goal, hasHold, linesLeft, rowsCounted, type State, STOP_HEIGHT } from '../../rules/state';
import { countBits } from '../field';
import { FULL_ROW, type Place, placesFor, type Rows } from './places';

/** A stop between pieces, in a form that is quick to search. */
export interface Situation {
  readonly goal: Goal;
  readonly hasHold: boolean;
  readonly rows: Rows;
  /** The letters of the pieces to come, the held one first. With a hold, either of the first two can be played. */
  readonly pieces: string;
  readonly left: number;
  /** The place that led here, and the rows that it cleared. */
  readonly last?: Place;
  readonly lines?: number;
}

/** Set in a row's word if it holds rubble. */
const RUBBLE_BIT = 1 << WIDTH;

const wordOf = (row: string): number =>
  row
    .split('')
    .reduce((word, cell, x) => (cell === EMPTY ? word : word | (1 << x)), row.includes(RUBBLE) ? RUBBLE_BIT : 0);

export const rowsOf = (stack: Stack): Rows => stack.map(wordOf);

export const situationOf = (state: State): Situation => ({
  goal: state.stop?.goal ?? 'lines',
  hasHold: hasHold(state),
  rows: rowsOf(state.stack),
  pieces: [state.held, state.piece.kind, ...state.queue].join(''),
  left: linesLeft(state),
});

/** `pieces` are those that remain. */
function afterPlacing({ goal, hasHold, rows: before, left: had }: Situation, last: Place, pieces: string): Situation {
  const { kind, turn, x, y } = last.piece;
  const filled = before.slice();
  for (const cell of shapeOf(kind, turn)) {
    while (filled.length <= y - cell.y) filled.push(0);
    filled[y - cell.y] |= 1 << (x + cell.x);
  }
  const rows = filled.filter((row) => (row & FULL_ROW) !== FULL_ROW);
  const lines = filled.length - rows.length;
  let left = goal === 'empty' ? rows.length : had;
  if (goal === 'rubble' && lines > 0) left = rows.filter((row) => row & RUBBLE_BIT).length;
  else if (goal !== 'empty') left = Math.max(0, had - rowsCounted(goal, lines, last.isSpin));
  return { goal, hasHold, rows, pieces, left, last, lines };
}

/** Every situation that one more piece leads to, short of topping out. */
export function childrenOf(situation: Situation): Situation[] {
  const { rows, pieces } = situation;
  const children: Situation[] = [];
  const choices = situation.hasHold && pieces[0] !== pieces[1] ? 2 : 1;
  for (let index = 0; index < Math.min(choices, pieces.length); index++) {
    const rest = pieces.slice(0, index) + pieces.slice(index + 1);
    for (const place of placesFor(rows, pieces[index] as Kind)) {
      const child = afterPlacing(situation, place, rest);
      if (child.left === 0 || place.piece.y < STOP_HEIGHT || bottomOf(place.piece) < STOP_HEIGHT) children.push(child);
    }
  }
  return children;
}

const rowsByGaps = new Int32Array(WIDTH + 1);

/** The fewest cells that must yet be filled. */
export function cellsNeeded({ goal, rows, left }: Situation): number {
  rowsByGaps.fill(0);
  rowsByGaps[WIDTH] = left;
  for (const row of rows) if (goal !== 'rubble' || row & RUBBLE_BIT) rowsByGaps[countBits(~row & FULL_ROW)]++;
  let cells = 0;
  for (let gaps = 1, wanted = left; wanted > 0; gaps++) {
    const taken = Math.min(wanted, rowsByGaps[gaps]);
    cells += taken * gaps;
    wanted -= taken;
  }
  return cells;
}

/** Whether this many more pieces can include the Is or Ts that the goal needs. */
export function hasPiecesForGoal({ goal, pieces, left, hasHold }: Situation, count: number): boolean {
  if (goal !== 'fours' && goal !== 'spins') return true;
  const [kind, rowsEach] = goal === 'fours' ? ['I', 4] : ['T', 3];
  return (pieces.slice(0, count + Number(hasHold)).split(kind).length - 1) * rowsEach >= left;
}

/** False only where it is certain that this many more pieces cannot win. */
export const mayWinIn = (situation: Situation, count: number): boolean =>
  cellsNeeded(situation) <= 4 * count && hasPiecesForGoal(situation, count);

/** A rough guess at how far a win is: the cells to fill, and the gaps that are covered. */
export function distanceOf(situation: Situation): number {
  if (situation.left === 0) return -Infinity;
  let above = 0;
  let covered = 0;
  for (let y = situation.rows.length - 1; y >= 0; y--) {
    covered += countBits(above & ~situation.rows[y] & FULL_ROW);
    above |= situation.rows[y];
  }
  return cellsNeeded(situation) + 2 * covered;
}
