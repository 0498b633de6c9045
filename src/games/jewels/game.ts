import type { Flow, Game, Variant } from '../../core/contract/game';
import { type Option, SWITCH } from '../../core/contract/options';
import { Random } from '../../core/random';
import * as shared from '../../locales/game';
import { controls, type GestureState } from './controls';
import { dealer } from './deal';
import { display, stationName } from './display';
import * as t from './locales/game';
import * as menu from './locales/menu';
import { IDEAS } from './ideas';
import { isMet } from './rules/goals';
import { rules } from './rules';
import { isTimed } from './rules/modes';
import { formatSetup } from './rules/notation';
import { isPlayable, reshuffled } from './rules/shuffle';
import { isFalling, type JewelsEvent, type State } from './rules/state';

const KIND_OPTION: Option = {
  key: 'idea',
  label: menu.idea,
  initial: 'any',
  choices: ['any', ...IDEAS].map((idea) => ({ value: idea, label: () => menu.ideaName({ idea }) })),
  modes: ['surprise'],
};

function variant(key: string): Variant {
  const byScore = { measure: shared.score(), better: 'higher', ranks: 'all' } as const;
  switch (key) {
    case 'levels':
      return { ...byScore, name: t.levels(), hasNoWin: true };
    case 'thirty':
      return { ...byScore, name: t.thirty(), hasNoWin: true };
    case 'daily':
      return { ...byScore, name: t.daily() };
    case 'onward':
      return { ...byScore, name: t.onward(), detail: t.onwardDetail(), ranks: 'none', hasNoWin: true };
    case 'relaxed':
      return { ...byScore, name: t.relaxed(), measure: t.swaps(), better: 'lower', ranks: 'wins' };
    case 'surprise':
      return { ...byScore, name: t.surprise(), ranks: 'none' };
    case 'stop':
      return { ...byScore, name: t.stop(), ranks: 'wins' };
    default:
      return { ...byScore, name: key === 'calm' ? t.calm() : t.unknownMode(), ranks: 'none', hasNoWin: true };
  }
}

/** The level again, with the jewels as they were left. */
const continuation: Flow<State>['continuation'] = ({ config, level, board, shuffleSeed, refills }) => {
  if (!isTimed(config)) return undefined;
  const setup = formatSetup({
    config: { mode: 'onward', firstLevel: level },
    seed: refills[0],
    board: isPlayable(board) ? board : reshuffled(board, new Random(shuffleSeed)),
  });
  return { label: t.goOn({ station: stationName(level - 1) }), setup };
};

export const game: Game<State, JewelsEvent, GestureState> = {
  rules,
  dealer,
  controls,
  menu: {
    modes: [
      { id: 'levels', name: t.levels, line: menu.levelsLine },
      { id: 'relaxed', name: t.relaxed, line: menu.relaxedLine },
      { id: 'thirty', name: t.thirty, line: menu.thirtyLine },
      { id: 'surprise', name: t.surprise, line: menu.surpriseLine, isDealtInWorker: true },
      { id: 'calm', name: t.calm, line: menu.calmLine, isRare: true },
    ],
    dealOptions: [KIND_OPTION],
    options: [{ key: 'nudge', label: menu.nudge, choices: SWITCH, initial: 'on' }],
    prefsOf: (mode) => ({ mode: mode === 'onward' ? 'levels' : mode }),
  },
  flow: {
    canUndo: ({ config }) => config.mode === 'stop',
    positionKey: ({ board, swaps }) => `${swaps} ${board.join()}`,
    pauses: ({ config, swaps }) => isTimed(config) && swaps > 0,
    willPause: ({ config }) => isTimed(config),
    busy: isFalling,
    isFinale: (state) => state.phase === 'closing' && isMet(state),
    continuation,
  },
  scoring: {
    variantOf: ({ config }) => (config.mode === 'stop' && config.isSurprise ? 'surprise' : config.mode),
    variant,
    stats: [
      {
        key: 'cascade',
        label: menu.longestCascade,
        over: 'most',
        isHeadline: true,
        read: (state) => state.longestCascade,
      },
      { key: 'specials', label: menu.specialsMade, over: 'total', read: (state) => state.specialsMade },
      {
        key: 'stations',
        label: menu.furthestStation,
        over: 'most',
        isHeadline: true,
        read: (state) => state.level - 1,
      },
    ],
  },
  display,
  coaching: ['outlook', 'review'],
};
