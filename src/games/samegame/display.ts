import { cellAt, cellName } from '../../core/cell';
import type { Display, Narration, Readout } from '../../core/contract/game';
import { PALETTE } from '../../core/palette';
import * as shared from '../../locales/game';
import { formatCount, formatScore } from '../../text/format';
import { counted } from '../../text/readouts';
import * as t from './locales/game';
import { outcomeOf, type Removal, type State, scoreOf } from './rules';
import { type Board, EMPTY, groupsOf, tilesLeft } from './rules/board';

const { amber, coral, teal, blue, violet, lime, cream } = PALETTE;
/** By shape. Deals use the first three to five; a pasted position may use all ten. */
export const COLOURS = [amber, coral, teal, blue, violet, lime, cream, '#F5A3B8', '#9FDDF0', '#C79A6B'];
export const GLYPHS = '■●+≡▲◆○★☾∨';

/** The label of each cell's button, in reading order. */
export function describeCells(board: Board): string[] {
  const sizes = board.cells.map(() => 1);
  for (const group of groupsOf(board)) for (const index of group) sizes[index] = group.length;
  // Most cells share their words with another.
  const texts: Record<string, string> = {};
  const describe = (shape: number, size: number): string =>
    shape === EMPTY ? t.emptyCell() : t.tileCell({ name: t.shapeName({ shape }), size });
  return board.cells.map((shape, index) => (texts[`${shape} ${sizes[index]}`] ??= describe(shape, sizes[index])));
}

function describeRemaining(board: Board): string {
  const groups = groupsOf(board);
  const largest = groups.reduce((best, group) => (group.length > best.length ? group : best));
  const group = t.groupName({ shape: board.cells[largest[0]], size: largest.length });
  const cell = cellName(cellAt(board, largest[0]));
  return t.remaining({ tiles: tilesLeft(board), groups: groups.length, group, cell });
}

function narrate(events: readonly Removal[], state: State): Narration | undefined {
  const last = events.at(-1);
  if (!last) return undefined;
  const { shape, group } = last;
  const size = group.length;
  const values = { size, colours: t.colourName({ shape }), points: formatScore(last.points) };
  // The eye goes by colour, but a screen reader knows the cells by their shapes.
  const shapes = t.removedShapes({ group: t.groupName({ shape, size }) });
  if (outcomeOf(state) !== 'playing')
    return { text: t.removedLast({ ...values, ending: ending(state).title }), detail: shapes };
  return { text: t.removed(values), detail: `${shapes} ${describeRemaining(state.board)}` };
}

function ending(state: State): { title: string; text: string } {
  const { board, earned, scoring, par } = state;
  const count = tilesLeft(board);
  const score = scoreOf(state);
  const stuck = earned > score ? t.penaltyText({ count, cost: formatScore(earned - score) }) : t.stuckText({ count });
  const text = count === 0 ? t.clearedText({ scoring }) : stuck;
  if (par && score < par) return { title: t.belowPar({ points: formatScore(BigInt(par) - score) }), text };
  if (count === 0) return { title: t.cleared(), text };
  return { title: par ? t.parReached() : t.stuck(), text };
}

/** Classic scores outgrow a number, so they do not roll. */
function scoreReadout(state: State): Readout {
  const score = scoreOf(state);
  if (state.scoring === 'standard') return counted('score', shared.score(), Number(score));
  return { counter: 'score', label: shared.score(), text: formatScore(score) };
}

export const display: Display<State, Removal> = {
  lesson: t.lesson,
  goal({ origin, par }) {
    if (par) return t.parGoal({ par: formatCount(par) });
    return origin === 'stop' || origin === 'own' ? t.clearGoal() : t.goal();
  },
  readouts: (state) => [
    scoreReadout(state),
    ...(state.par ? [{ label: t.par(), text: formatCount(state.par) }] : []),
    counted('left', t.left(), tilesLeft(state.board)),
  ],
  progress: ({ board }) => t.progress({ count: tilesLeft(board) }),
  narrate,
  ending,
  thumbnail: ({ board }) => ({
    ...board,
    cells: board.cells.map((shape) => (shape === EMPTY ? undefined : { colour: COLOURS[shape] })),
    isCleared: tilesLeft(board) === 0,
  }),
};
