import type { Game, Stat } from '../../core/contract/game';
import { controls, type GestureState } from './controls';
import { dealer } from './deal';
import { display, splitKey } from './display';
import * as t from './locales/game';
import * as menu from './locales/menu';
import { options } from './options';
import { rules } from './rules';
import { HOLD } from './rules/notation';
import { piecesASecond } from './rules/sprint';
import { type BlocksEvent, fixedTickAt, hasGravity, type State } from './rules/state';
import { DEAL_OPTIONS, prefsOf, variant, variantOf } from './variants';

/** Kept with each result, for a later Sprint to run against. */
const SPLITS = [0, 1, 2].map(
  (index): Stat<State> => ({
    key: splitKey(index),
    label: t.sprint,
    over: 'mean',
    isSplit: true,
    read: ({ sprint }) => sprint?.splits[index] ?? 0,
  }),
);

export const game: Game<State, BlocksEvent, GestureState> = {
  rules,
  dealer,
  controls,
  menu: {
    modes: [
      { id: 'marathon', name: t.marathon, line: menu.marathonLine },
      { id: 'zen', name: t.zen, line: menu.zenLine },
      { id: 'sprint', name: t.sprint, line: menu.sprintLine },
      { id: 'classic', name: t.classic, line: menu.classicLine },
      { id: 'versus', name: t.versus, line: menu.versusLine },
      { id: 'timed', name: t.timed, line: menu.timedLine, isRare: true },
      { id: 'dig', name: t.dig, line: menu.digLine, isRare: true },
    ],
    dealOptions: DEAL_OPTIONS,
    options,
    prefsOf,
  },
  flow: {
    canUndo: ({ mode }) => mode === 'zen' || mode === 'stop',
    // A hold spoils a hint only if the hint does not begin with one.
    positionKey: ({ tally, stack, mayHold }, [first] = [HOLD]) =>
      `${tally.pieces} ${first === HOLD || mayHold} ${stack.join('')}`,
    pauses: ({ stop }) => !stop,
    hintsWhilePaused: true,
    countsDown: hasGravity,
    reviewsMidway: ({ mode, tally }) => mode === 'zen' && tally.pieces > 0,
    // "Watch it play" stops a millisecond before each tick. No move delays this tick, so it counts as busy and is
    // allowed to run.
    busy: (state) => state.outcome === 'playing' && fixedTickAt(state) - state.since <= 1,
  },
  scoring: {
    variantOf,
    variant,
    stats: [
      { key: 'lines', label: menu.mostLines, over: 'most', isHeadline: true, read: ({ tally }) => tally.lines },
      { key: 'fours', label: menu.fours, over: 'total', isHeadline: true, read: ({ tally }) => tally.fours },
      { key: 'spins', label: menu.spins, over: 'total', isHeadline: true, read: ({ tally }) => tally.spins },
      { key: 'combo', label: menu.longestCombo, over: 'most', read: ({ tally }) => Math.max(0, tally.longestRun - 1) },
      { key: 'pace', label: menu.paceStat, over: 'mean', variants: ['sprint'], read: piecesASecond },
      {
        key: 'wasted',
        label: menu.wastedStat,
        over: 'mean',
        variants: ['sprint'],
        read: ({ sprint }) => sprint?.wasted ?? 0,
      },
      ...SPLITS,
    ],
  },
  display,
  coaching: ['outlook', 'review'],
};
