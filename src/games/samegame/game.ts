import * as errors from './locales/errors';
import type { Cue } from '../../core/contract/controls';
import type { Game } from '../../core/contract/game';
import { formatCount, formatScore } from '../../text/format';
import { EMPTY, tilesLeft } from './rules/board';
import { controls, type GestureState } from './controls';
import { DEAL_OPTIONS, MODES, OPTIONS } from './rules/layouts';
import { type Removal, rules, type State, scoreOf } from './rules';
import { SHAPES } from './shapes';
import { variant, variantOf } from './variant';
import { ending, HELP, narrate } from './display';

const BLAST_SIZE = 12;

function cue(events: readonly Removal[]): Cue | undefined {
  const size = events.at(-1)?.group.length;
  if (!size) return undefined;
  return size >= BLAST_SIZE ? { name: 'blast' } : { name: 'clear', rise: size - 2 };
}

export const game: Game<State, Removal, GestureState> = {
  rules,
  controls,
  menu: {
    modes: MODES,
    dealOptions: DEAL_OPTIONS,
    options: OPTIONS,
  },
  flow: {
    canUndo: () => true,
    positionKey: ({ board }) => board.cells.join(),
  },
  scoring: {
    variantOf,
    variant,
    stats: [
      { key: 'largest', label: 'Largest group', over: 'most', read: ({ largest }) => largest },
      { key: 'left', label: 'Tiles left', over: 'mean', read: ({ board }) => tilesLeft(board) },
      { key: 'groups', label: 'Groups removed', over: 'total', read: ({ moves }) => moves },
    ],
  },
  display: {
    help: HELP,
    lesson: 'Tap a group of like tiles. Bigger groups earn far more.',
    errors,
    readouts: (state) => [
      { label: 'Score', text: formatScore(scoreOf(state)) },
      { label: 'Left', text: formatCount(tilesLeft(state.board)) },
    ],
    progress: ({ board }) => `${tilesLeft(board)} left`,
    narrate,
    cue,
    ending,
    thumbnail: ({ board }) => ({
      ...board,
      cells: board.cells.map((shape) => (shape === EMPTY ? undefined : { colour: SHAPES[shape].colour })),
      isCleared: tilesLeft(board) === 0,
    }),
  },
  coaching: ['review'],
};
