import type { Game, Variant } from '../../core/contract/game';
import { type Prefs, SWITCH } from '../../core/contract/options';
import * as shared from '../../locales/game';
import { controls, type GestureState } from './controls';
import { dealer } from './deal';
import { display } from './display';
import * as t from './locales/game';
import * as menu from './locales/menu';
import { PICTURE_OPTION } from './pictures';
import { type FifteenEvent, isSpeed, rules, type State, shuffleMove } from './rules';
import { DEALT_SIDES } from './rules/board';

const SHUFFLE_ICON = 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3';
const MODE_LINES: Readonly<Record<number, () => string>> = {
  3: menu.line3,
  4: menu.line4,
  5: menu.line5,
  6: menu.line6,
};

function variantName(key: string): string {
  if (key === 'daily') return t.daily();
  if (key === 'stop') return t.stop();
  return /^\dx\d$/.test(key) ? t.size({ width: key[0], height: key[2] }) : shared.ownBoard();
}

const speedSize = (key: string): string | undefined => /^speed-(\dx\d)$/.exec(key)?.[1];

function variant(key: string): Variant {
  const size = speedSize(key);
  const byMoves: Variant = {
    name: variantName(key),
    measure: t.moves(),
    better: 'lower',
    ranks: 'wins',
  };
  return size
    ? {
        ...byMoves,
        name: t.speed(),
        detail: variantName(size),
        measure: t.time(),
        unit: 'ms',
        averages: [5, 12],
      }
    : { ...byMoves, describeTarget: t.solveIn };
}

function variantOf({ origin, width, height }: State): string {
  if (origin === 'speed') return `speed-${width}x${height}`;
  return origin === 'dealt' ? `${width}x${height}` : origin;
}

const sizes = DEALT_SIDES.toSorted((a, b) => a - b).map((n) => ({
  value: `${n}x${n}`,
  label: () => t.size({ width: n, height: n }),
}));

const movesPerMinute = ({ moves }: State, time: number): number => Math.round((moves * 60_000) / Math.max(1000, time));

export const game: Game<State, FifteenEvent, GestureState> = {
  rules,
  dealer,
  controls,
  menu: {
    modes: [
      ...DEALT_SIDES.map((n) => ({
        id: `${n}x${n}`,
        name: () => t.size({ width: n, height: n }),
        line: MODE_LINES[n],
      })),
      { id: 'speed', name: t.speed, line: menu.speedLine, isRare: true },
    ],
    dealOptions: [{ key: 'size', label: menu.sizeLabel, initial: '4x4', modes: ['speed'], choices: sizes }],
    options: [
      PICTURE_OPTION,
      { key: 'numbers', label: menu.numbers, initial: 'on', choices: SWITCH },
      { key: 'live', label: menu.live, note: menu.liveNote, initial: 'off', choices: SWITCH, isRare: true },
    ],
    prefsOf(key): Prefs {
      const size = speedSize(key);
      return size ? { mode: 'speed', size } : { mode: key };
    },
  },
  flow: {
    // Undo would wind the clock back.
    canUndo: (state) => !isSpeed(state),
    pauses: (state) => isSpeed(state) && state.moves > 0,
    willPause: isSpeed,
    dealsAtOnce: isSpeed,
    positionKey: ({ tiles }) => tiles.join(),
    action: { label: t.shuffle, icon: SHUFFLE_ICON, appliesTo: (state) => !isSpeed(state), move: shuffleMove },
  },
  scoring: {
    variantOf,
    variant,
    stats: [
      { key: 'slid', label: menu.tilesSlid, over: 'total', isHeadline: true, read: ({ moves }) => moves },
      { key: 'pace', label: menu.pace, over: 'mean', isHeadline: true, read: movesPerMinute },
    ],
  },
  display,
  coaching: ['par', 'outlook', 'review'],
};
