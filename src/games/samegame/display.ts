import { cellAt, cellName } from '../../core/cell';
import type { Narration } from '../../core/contract/game';
import { counted, formatScore } from '../../text/format';
import { type Board, EMPTY, type Group, groupsOf, tilesLeft } from './rules/board';
import { outcomeOf, type Removal, type State } from './rules';
import { CLEARING_BONUS, CLEARING_FACTOR, pointsFor, endAdjustment } from './rules/scoring';
import { SHAPES } from './shapes';

const tilesOf = (shape: number, count: number): string => counted(count, SHAPES[shape].one, SHAPES[shape].many);

export const gainText = (points: bigint): string => `+${formatScore(points)}`;

/** "9 circles at c3". */
export const groupText = (board: Board, group: Group): string =>
  `${tilesOf(board.cells[group[0]], group.length)} at ${cellName(cellAt(board, group[0]))}`;

export const previewText = ({ scoring }: State, size: number): string =>
  `Group of ${size}: ${gainText(pointsFor(scoring, size))}`;

/** What each cell's button says is there, in reading order. */
export function cellTexts(board: Board): string[] {
  const texts = board.cells.map((shape) => (shape === EMPTY ? 'empty' : `${SHAPES[shape].one}, alone`));
  for (const group of groupsOf(board)) {
    const text = `${SHAPES[board.cells[group[0]]].one}, group of ${group.length}`;
    for (const index of group) texts[index] = text;
  }
  return texts;
}

function outlook(board: Board): string {
  const groups = groupsOf(board);
  const largest = groups.reduce((best, group) => (group.length > best.length ? group : best));
  const left = `${counted(tilesLeft(board), 'tile')} left, with ${counted(groups.length, 'group')}.`;
  return `${left} The largest is ${groupText(board, largest)}.`;
}

export function narrate(events: readonly Removal[], state: State): Narration | undefined {
  const removal = events.at(-1);
  if (!removal) return undefined;
  const text = `${tilesOf(removal.shape, removal.group.length)}: ${gainText(removal.points)}`;
  if (outcomeOf(state) === 'playing') return { text, detail: outlook(state.board) };
  return { text: `${text}. ${ending(state).title}.` };
}

export function ending(state: State): { title: string; text: string } {
  const { board, scoring, earned } = state;
  const points = `${formatScore(earned)} from groups`;
  if (outcomeOf(state) === 'won') {
    const reward = scoring === 'classic' ? `times ${CLEARING_FACTOR}` : `and ${formatScore(BigInt(CLEARING_BONUS))}`;
    return { title: 'Board cleared', text: `${points}, ${reward} for clearing.` };
  }
  const [left, cost] = [counted(tilesLeft(board), 'tile'), -endAdjustment(scoring, earned, board)];
  const rest = cost > 0n ? `less ${formatScore(cost)} for the ${left} left` : `with ${left} left`;
  return { title: 'No groups left', text: `${points}, ${rest}.` };
}

export const HELP = [
  {
    title: 'Remove groups',
    text: 'Tap two or more like tiles that touch. The tiles above fall, and empty columns close to the left. The game ends when no group is left.',
  },
  {
    title: 'Look before you lift',
    text: 'Hold a group to see its points. Slide to another to compare, or off the board to take none.',
  },
  {
    title: 'Scoring',
    text: 'Standard: a group of n earns (n − 2)². Clearing the board adds 1,000; otherwise the n tiles left of each shape cost (n − 2)². Classic: a group earns n to the power of n − 1, and clearing multiplies the total by 4.',
  },
  {
    title: 'Score more',
    text: 'One huge group beats many small ones. Pick the commonest shape, remove the others around it, and take it last.',
  },
  { title: 'Keyboard', text: 'The arrow keys move around the board. Enter or Space removes a group.' },
];
