import * as errors from './locales/errors';
import type { Game, Variant } from '../../core/contract/game';
import { SWITCH } from '../../core/contract/options';
import { stopwatch } from '../../text/readouts';
import { counted, formatCount } from '../../text/format';
import { GAP } from './rules/board';
import { controls, type GestureState } from './controls';
import { PICTURE_OPTION } from './pictures';
import { colourOf } from './positions';
import { type FifteenEvent, rules, type State, shuffleMove } from './rules';
import { HELP, narrate, progress } from './display';

const SHUFFLE_ICON = 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3';

function variant(key: string): Variant {
  const ranking = { measure: 'Moves', better: 'lower', ranks: 'wins', format: formatCount } as const;
  if (key === 'daily') return { ...ranking, name: 'Short 4 × 4' };
  return { ...ranking, name: /^\dx\d$/.test(key) ? key.replace('x', ' × ') : 'Own board' };
}

export const game: Game<State, FifteenEvent, GestureState> = {
  rules,
  controls,
  menu: {
    modes: [
      { id: '4x4', name: '4 × 4', line: 'The classic: fifteen tiles and a gap.' },
      { id: '3x3', name: '3 × 3', line: 'Eight tiles, never more than 31 moves from home.' },
      { id: '5x5', name: '5 × 5', line: 'Twenty-four tiles, for a few stops.' },
      { id: '6x6', name: '6 × 6', line: 'Thirty-five tiles, for the long haul.' },
    ],
    dealOptions: [],
    options: [
      PICTURE_OPTION,
      { key: 'numbers', label: 'Numbers on the picture', initial: 'on', choices: SWITCH },
      {
        key: 'live',
        label: 'Moves remaining',
        note: 'The coach says how far you are from solved. It counts as help.',
        initial: 'off',
        choices: SWITCH,
      },
    ],
  },
  flow: {
    canUndo: () => true,
    positionKey: ({ tiles }) => tiles.join(),
    action: { label: 'Shuffle', icon: SHUFFLE_ICON, move: shuffleMove },
  },
  scoring: {
    variantOf: ({ origin, width, height }) => (origin === 'dealt' ? `${width}x${height}` : origin),
    variant,
    stats: [
      { key: 'slid', label: 'Tiles slid', over: 'total', read: ({ moves }) => moves },
      {
        key: 'pace',
        label: 'Moves a minute',
        over: 'mean',
        read: ({ moves }, time) => Math.round((moves * 60_000) / Math.max(1000, time)),
      },
    ],
  },
  display: {
    help: HELP,
    lesson: 'Tap or swipe a tile to slide it into the gap.',
    errors,
    readouts: ({ moves }, time) => [{ label: 'Moves', text: formatCount(moves) }, stopwatch(time)],
    progress,
    narrate,
    cue: (events) => events.map(({ kind }) => ({ name: kind === 'run' ? 'move' : 'blast' }) as const).at(-1),
    ending: ({ moves }) => ({ title: 'Solved', text: `Every tile is home, in ${counted(moves, 'move')}.` }),
    thumbnail: (state) => ({
      width: state.width,
      height: state.height,
      cells: state.tiles.map((tile) =>
        tile === GAP ? undefined : { colour: colourOf(state, tile), glyph: String(tile) },
      ),
    }),
  },
  coaching: ['par', 'review'],
};
