import type { Game, Variant } from '../../core/contract/game';
import * as shared from '../../locales/game';
import { formatScore } from '../../text/format';
import { controls, type GestureState } from './controls';
import { display, formatSplit } from './display';
import * as t from './locales/game';
import { options } from './options';
import { rules } from './rules';
import { HOLD } from './rules/notation';
import { type BlocksEvent, hasGravity, isMode, isRankedByPoints, type State } from './rules/state';

const NAMES = { marathon: t.marathon(), classic: t.classic(), sprint: t.sprint(), zen: t.zen(), daily: t.dig() };
const LEVELS = ['1', '5', '10'].map((value) => ({ value, label: value }));

function variantOf(state: State): string {
  const { mode, stop, firstLevel } = state;
  if (stop && isRankedByPoints(state)) return 'stop-points';
  return firstLevel > 1 ? `${mode}-${firstLevel}` : mode;
}

function variant(key: string): Variant {
  const [mode, level] = key.split('-');
  const name = isMode(mode) ? NAMES[mode] : mode === 'stop' ? t.stop() : t.unknownMode();
  const race = { name, better: 'lower', ranks: 'wins' } as const;
  if (key === 'stop-points') return { ...race, measure: shared.score(), better: 'higher', format: formatScore };
  if (mode === 'daily' || mode === 'stop') return { ...race, measure: t.pieces(), format: formatScore };
  if (mode === 'sprint') return { ...race, measure: shared.time(), format: (time) => formatSplit(Number(time)) };
  const detail = level ? t.fromLevel({ level }) : undefined;
  return { name, detail, measure: shared.score(), better: 'higher', ranks: 'all', format: formatScore };
}

export const game: Game<State, BlocksEvent, GestureState> = {
  rules,
  controls,
  menu: {
    modes: [
      { id: 'marathon', name: t.marathon(), line: t.marathonLine() },
      { id: 'zen', name: t.zen(), line: t.zenLine() },
      { id: 'sprint', name: t.sprint(), line: t.sprintLine() },
      { id: 'classic', name: t.classic(), line: t.classicLine() },
    ],
    dealOptions: [{ key: 'level', label: t.firstLevel(), choices: LEVELS, initial: '1', modes: ['marathon'] }],
    options,
    prefsOf: (key) => ({ mode: key.split('-')[0], level: key.split('-')[1] ?? '1' }),
  },
  flow: {
    canUndo: ({ mode }) => mode === 'zen' || mode === 'stop',
    // A hold spoils a hint only if the hint does not begin with one.
    positionKey: ({ tally, stack, mayHold }, [first] = [HOLD]) =>
      `${tally.pieces} ${first === HOLD || mayHold} ${stack.join('')}`,
    pauses: ({ stop }) => !stop,
    hintsWhilePaused: true,
    countsDown: hasGravity,
  },
  scoring: {
    variantOf,
    variant,
    stats: [
      { key: 'lines', label: t.mostLines(), over: 'most', isHeadline: true, read: ({ tally }) => tally.lines },
      { key: 'fours', label: t.fours(), over: 'total', isHeadline: true, read: ({ tally }) => tally.fours },
      { key: 'spins', label: t.spins(), over: 'total', isHeadline: true, read: ({ tally }) => tally.spins },
      { key: 'combo', label: t.longestCombo(), over: 'most', read: ({ tally }) => Math.max(0, tally.longestRun - 1) },
    ],
  },
  display,
  coaching: ['outlook', 'review'],
};
