import { cellName, type Size } from '../../core/cell';
import type { Display, Narration } from '../../core/contract/game';
import { PALETTE } from '../../core/palette';
import { formatCount, formatList } from '../../text/format';
import { stopwatch } from '../../text/readouts';
import * as errors from './locales/errors';
import * as t from './locales/game';
import { type FifteenEvent, SHUFFLE_LENGTH, type State } from './rules';
import { type Board, cellOf, GAP, tilesHome } from './rules/board';

const ROW_COLOURS = Object.values(PALETTE);

/** Tiles that belong in one row share a colour, so that their order shows at a glance. */
export const colourOf = ({ width }: Size, tile: number): string => ROW_COLOURS[Math.floor((tile - 1) / width)];

const placed = (board: Board): { home: number; count: number } => ({
  home: tilesHome(board),
  count: board.tiles.length - 1,
});

function narrate(events: readonly FifteenEvent[], board: Board): Narration | undefined {
  const event = events.at(-1);
  const standing = t.standing({ cell: cellName(cellOf(board, GAP)), ...placed(board) });
  if (event?.kind !== 'run') return event && { text: t.shuffled({ count: SHUFFLE_LENGTH }), detail: standing };
  const tiles = formatList(event.tiles.map(String).reverse());
  return { text: '', detail: `${t.slid({ ...event, tiles })} ${standing}` };
}

export const display: Display<State, FifteenEvent> = {
  help: [
    { title: t.aimTitle(), text: t.aimHelp() },
    { title: t.slidingTitle(), text: t.slidingHelp() },
    { title: t.methodTitle(), text: t.methodHelp() },
    { title: t.parTitle(), text: t.parHelp({ count: SHUFFLE_LENGTH }) },
    { title: t.keyboardTitle(), text: t.keyboardHelp() },
  ],
  lesson: t.lesson(),
  errors,
  readouts: ({ moves }, time) => [{ label: t.moves(), text: formatCount(moves) }, stopwatch(time)],
  progress: (board) => t.progress(placed(board)),
  narrate,
  cue: (events) => events.map(({ kind }) => ({ name: kind === 'run' ? 'move' : 'blast' }) as const).at(-1),
  ending: (state) => ({ title: t.solved(), text: t.solvedText(state) }),
  thumbnail: (state) => ({
    width: state.width,
    height: state.height,
    cells: state.tiles.map((tile) => (tile === GAP ? undefined : { colour: colourOf(state, tile), glyph: `${tile}` })),
  }),
};
