import { cellName } from '../../core/cell';
import type { Game, Narration } from '../../core/contract/game';
import { type Board, cellOf, GAP, type Run, tilesHome, type Direction } from './rules/board';
import { type FifteenEvent, SHUFFLE_LENGTH } from './rules';

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** "7 left", "7, 3 and 12 up": from the tile that is pushed to the one beside the gap. */
export function describeRun({ direction, tiles: [nearest, ...others] }: Run): string {
  const pushing = others.length > 0 ? `${others.toReversed().join(', ')} and ` : '';
  return `${pushing}${nearest} ${DIRECTION_NAMES[direction]}`;
}

export const progress = (board: Board): string => `${tilesHome(board)} of ${board.tiles.length - 1} in place`;

export function narrate(events: readonly FifteenEvent[], board: Board): Narration | undefined {
  const event = events.at(-1);
  if (!event) return undefined;
  const standing = `Gap at ${cellName(cellOf(board, GAP))}. ${progress(board)}.`;
  return event.kind === 'run'
    ? { text: '', detail: `Slid ${describeRun(event)}. ${standing}` }
    : { text: `Shuffled: ${SHUFFLE_LENGTH} moves, which count.`, detail: standing };
}

export const HELP: Game['display']['help'] = [
  {
    title: 'The aim',
    text: 'Slide the tiles into order, with the gap at the bottom right, in as few moves as you can. Each tile slid is one move.',
  },
  {
    title: 'Sliding',
    text: 'Tap or swipe any tile in the gap’s row or column, and those between go with it. Drag it back to change your mind. Peek shows the whole picture.',
  },
  {
    title: 'A method',
    text: 'Finish the top row, then the left column, and repeat on what is left. The last two tiles of a line go in together: park the first in the corner and the second beside it, off the line, then turn them in.',
  },
  {
    title: 'Par and Shuffle',
    text: `Par is the shortest solution; with ≤, the shortest that the coach has found. Shuffle makes ${SHUFFLE_LENGTH} random moves, which count.`,
  },
  {
    title: 'Keyboard',
    text: 'Arrows slide a tile that way. Once you Tab into the board they move between tiles instead: Enter or Space slides one, and so does Shift with an arrow.',
  },
];
