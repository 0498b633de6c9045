import { cellAt, cellName } from '../../core/cell';
import type { Display, Narration, Readout, Swatch, Thumbnail } from '../../core/contract/game';
import type { Time } from '../../core/contract/rules';
import { PALETTE } from '../../core/palette';
import { formatCount, formatDecimal, formatList, formatTime } from '../../text/format';
import { stopwatch } from '../../text/readouts';
import * as t from './locales/game';
import { type FifteenEvent, isSpeed, SHUFFLE_LENGTH, type State } from './rules';
import { type Board, cellOf, GAP, goalOf, isPlain, tilesHome } from './rules/board';

const COLOURS = Object.values(PALETTE);
/** The rest are too dark to carry a bare number. */
const LIGHT_COLOURS = 7;

/**
 * Tiles that belong in one row share a colour, so that their order shows at a glance. In Speed, those that are solved
 * together do: the top row, the left column, and so on down to the last three.
 */
export function colourOf(board: Board, tile: number): string {
  const { x, y } = cellAt(board, tile - 1);
  if (!isSpeed(board)) return COLOURS[y];
  const stage = Math.min(y <= x ? 2 * y : 2 * x + 1, 2 * (Math.max(board.width, board.height) - 2));
  return COLOURS[stage % LIGHT_COLOURS];
}

const clockOf = (state: State, now: Time): Readout =>
  state.time === undefined ? stopwatch(now) : { label: t.time(), text: formatTime(state.time) };

const placed = (board: Board): { home: number; count: number } => ({
  home: tilesHome(board),
  count: goalOf(board).length,
});

const homeReadout = (board: Board): Readout => ({ counter: 'home', label: t.home(), text: t.homeCount(placed(board)) });

function formatGoal(board: Board): string {
  const { width, height, goal } = board;
  if (!goal) return isSpeed(board) ? t.goalSpeed() : t.goalAll();
  const inRow = goal.filter((tile) => tile <= width).length;
  const inColumn = goal.filter((tile) => tile % width === 1).length;
  if (inRow === width && goal.length === width) return t.goalRow();
  if (inColumn === height && goal.length === height) return t.goalColumn();
  if (inRow === width && inColumn === height && goal.length === width + height - 1) return t.goalCorner();
  return t.goalTiles({ count: goal.length, tile: goal[0] });
}

function swatchOf(board: Board, tile: number): Swatch | undefined {
  if (tile === GAP) return undefined;
  return isPlain(board, tile) ? { colour: PALETTE.slate } : { colour: colourOf(board, tile), glyph: `${tile}` };
}

export const thumbnailOf = (board: Board): Thumbnail => ({
  width: board.width,
  height: board.height,
  cells: board.tiles.map((tile) => swatchOf(board, tile)),
});

function narrate(events: readonly FifteenEvent[], board: Board): Narration | undefined {
  const event = events.at(-1);
  const standing = t.standing({ cell: cellName(cellOf(board, GAP)), ...placed(board) });
  if (event?.kind !== 'run') return event && { text: t.shuffled({ count: SHUFFLE_LENGTH }), detail: standing };
  const tiles = formatList(event.tiles.map(String).reverse());
  return { text: '', detail: `${t.slid({ ...event, tiles })} ${standing}` };
}

function endingText({ goal, moves, time }: State): string {
  if (time === undefined) return t.solvedText({ count: goal?.length ?? 0 });
  return t.speedText({ moves, rate: formatDecimal((moves * 1000) / Math.max(1000, time)) });
}

export const display: Display<State, FifteenEvent> = {
  lesson: t.lesson,
  goal: formatGoal,
  readouts: (state, time) => [
    { label: t.moves(), text: formatCount(state.moves) },
    state.origin === 'stop' ? homeReadout(state) : clockOf(state, time),
  ],
  progress: (board) => t.progress(placed(board)),
  narrate,
  ending: (state) => ({ title: t.solved(), text: endingText(state) }),
  thumbnail: thumbnailOf,
};
