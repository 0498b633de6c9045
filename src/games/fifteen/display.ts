import { cellName, type Size } from '../../core/cell';
import type { Display, Narration, Swatch, Thumbnail } from '../../core/contract/game';
import { PALETTE } from '../../core/palette';
import { formatCount, formatList } from '../../text/format';
import { stopwatch } from '../../text/readouts';
import * as errors from './locales/errors';
import * as t from './locales/game';
import { type FifteenEvent, SHUFFLE_LENGTH, type State } from './rules';
import { type Board, cellOf, GAP, goalOf, isPlain, tilesHome } from './rules/board';

const ROW_COLOURS = Object.values(PALETTE);

/** Tiles that belong in one row share a colour, so that their order shows at a glance. */
export const colourOf = ({ width }: Size, tile: number): string => ROW_COLOURS[Math.floor((tile - 1) / width)];

const placed = (board: Board): { home: number; count: number } => ({
  home: tilesHome(board),
  count: goalOf(board).length,
});

function formatGoal({ width, height, goal }: Board): string {
  if (!goal) return t.goalAll();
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

export const display: Display<State, FifteenEvent> = {
  lesson: t.lesson(),
  errors,
  goal: formatGoal,
  readouts: (state, time) => [
    { label: t.moves(), text: formatCount(state.moves) },
    state.origin === 'stop' ? { label: t.home(), text: t.homeCount(placed(state)) } : stopwatch(time),
  ],
  progress: (board) => t.progress(placed(board)),
  narrate,
  cue: (events) => events.map(({ kind }) => ({ name: kind === 'run' ? 'move' : 'blast' }) as const).at(-1),
  ending: ({ goal }) => ({ title: t.solved(), text: t.solvedText({ count: goal?.length ?? 0 }) }),
  thumbnail: thumbnailOf,
};
