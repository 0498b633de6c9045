import type { Game, Readout, Swatch, Variant } from '../../core/contract/game';
import type { Setup, Time } from '../../core/contract/rules';
import { Random } from '../../core/random';
import { counted, formatClock, formatCount, formatScore } from '../../text/format';
import { countdown } from '../../text/readouts';
import { controls, type GestureState } from './controls';
import * as errors from './locales/errors';
import { cue, ending, narrate } from './narration';
import { rules } from './rules';
import { colourOf, type Jewel, SIZE } from './rules/board';
import { isTimed, LAST_STATION, LEVEL_TIME, swapLimit } from './rules/modes';
import { formatSetup } from './rules/notation';
import { isPlayable, reshuffled } from './rules/shuffle';
import { isFalling, type JewelsEvent, type State } from './rules/state';
import { stationName } from './words';

const BY_SCORE = { measure: 'Score', better: 'higher', ranks: 'all', format: formatScore } as const;

const VARIANTS = new Map<string, Variant>([
  ['levels', { ...BY_SCORE, name: 'Levels' }],
  ['onward', { ...BY_SCORE, name: 'Onward', detail: 'Levels, carried on unranked', ranks: 'none' }],
  ['relaxed', { name: 'Relaxed', measure: 'Swaps', better: 'lower', ranks: 'wins', format: formatScore }],
  ['thirty', { ...BY_SCORE, name: 'Thirty Moves' }],
  ['daily', { ...BY_SCORE, name: 'Twelve Moves' }],
]);

const HELP = [
  {
    title: 'Swap and match',
    text: 'Swipe a jewel onto its neighbour, or tap one and then the other, to line up three or more of a kind. You need not wait for the rest to fall.',
  },
  {
    title: 'Cascades',
    text: 'Each jewel scores 20. Matches made by falling jewels score double, then triple, and so on.',
  },
  {
    title: 'Special jewels',
    text: 'Four in a row leaves a blast, which takes its neighbours when matched. An L or a T leaves a cross, which takes its row and column. Five leaves a prism: swap it with any jewel to take all of that kind. Specials set each other off, and swapping two together does something bigger.',
  },
  {
    title: 'The line',
    text: 'Points drive the train. In Levels you have a minute to reach each station, from your first swap towards it. Relaxed has no clock: reach the tenth station in as few swaps as you can.',
  },
  {
    title: 'Keyboard',
    text: 'Arrows move about the board, and Enter picks a jewel. Shift with an arrow swaps that way.',
  },
];

const figure = (label: string, value: number): Readout => ({ label, text: formatCount(value) });

function readouts({ config, score, level, swaps, deadline }: State, time: Time): Readout[] {
  const points = figure('Score', score);
  if (isTimed(config)) {
    const clock = deadline === undefined ? { label: 'Time', text: formatClock(LEVEL_TIME) } : countdown(time, deadline);
    return [points, figure('Level', level), clock];
  }
  if (config.mode === 'relaxed') {
    return [points, { label: 'Station', text: `${level - 1}/${LAST_STATION}` }, figure('Swaps', swaps)];
  }
  const left = figure('Swaps left', swapLimit(config) - swaps);
  return config.mode === 'daily' ? [points, left, figure('Target', config.target)] : [points, left];
}

function progress({ config, level, swaps }: State): string {
  if (isTimed(config)) return `Level ${level}`;
  return config.mode === 'relaxed' ? stationName(level - 1) : `${counted(swapLimit(config) - swaps, 'swap')} left`;
}

/** The level again, with the jewels as they were left. */
function continuation({
  config,
  level,
  board,
  shuffleSeed,
  refills,
}: State): { label: string; setup: Setup } | undefined {
  if (!isTimed(config)) return undefined;
  const setup = formatSetup({
    config: { mode: 'onward', firstLevel: level },
    seed: refills[0],
    board: isPlayable(board) ? board : reshuffled(board, new Random(shuffleSeed)),
  });
  return { label: `Go on from ${stationName(level - 1)}`, setup };
}

const swatchOf = (jewel: Jewel): Swatch => ({ colour: colourOf(jewel), round: true });

export const game: Game<State, JewelsEvent, GestureState> = {
  rules,
  controls,
  menu: {
    modes: [
      { id: 'levels', name: 'Levels', line: 'A minute to reach each station, and each is further than the last.' },
      {
        id: 'relaxed',
        name: 'Relaxed',
        line: 'No clock and no way to lose. Ride ten stations to the end of the line.',
      },
      { id: 'thirty', name: 'Thirty Moves', line: 'The best score you can make in 30 swaps.' },
    ],
    dealOptions: [],
    options: [],
  },
  flow: {
    canUndo: () => false,
    positionKey: ({ board, swaps }) => `${swaps} ${board.join()}`,
    pauses: ({ config, swaps }) => isTimed(config) && swaps > 0,
    willPause: ({ config }) => isTimed(config),
    busy: isFalling,
    continuation,
  },
  scoring: {
    variantOf: (state) => state.config.mode,
    variant: (key) => VARIANTS.get(key) ?? { ...BY_SCORE, name: 'Jewels', ranks: 'none' },
    stats: [
      { key: 'cascade', label: 'Longest cascade', over: 'most', read: (state) => state.longestCascade },
      { key: 'specials', label: 'Specials made', over: 'total', read: (state) => state.specialsMade },
      { key: 'stations', label: 'Furthest station', over: 'most', read: (state) => state.level - 1 },
    ],
  },
  display: {
    help: HELP,
    lesson: 'Swipe a jewel to line up three of a kind.',
    errors,
    readouts,
    progress,
    narrate,
    cue,
    ending,
    thumbnail: ({ board }) => ({ ...SIZE, cells: board.map(swatchOf) }),
  },
  coaching: [],
};
