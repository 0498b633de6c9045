import type { Variant } from '../../core/contract/game';
import { type Option, type Prefs, plainChoices } from '../../core/contract/options';
import * as shared from '../../locales/game';
import * as t from './locales/game';
import * as menu from './locales/menu';
import { isMode, isRankedByPoints, type State } from './rules/state';
import { STRENGTHS } from './rules/versus';

const NAMES = {
  marathon: t.marathon,
  classic: t.classic,
  sprint: t.sprint,
  zen: t.zen,
  daily: t.dig,
  dig: t.dig,
  timed: t.timed,
  versus: t.versus,
};

const LEVELS = plainChoices(['1', '5', '10']);
const DEPTHS = ['4', '8', '12'].map((value) => ({ value, label: () => t.depthChoice({ value }) }));
const RIVALS = STRENGTHS.map((_, index) => ({
  value: String(index + 1),
  label: () => t.strengthChoice({ value: index + 1 }),
}));

/** A mode has one at most, whose value ends its variant's key. */
export const DEAL_OPTIONS: readonly Option[] = [
  { key: 'level', label: menu.firstLevel, choices: LEVELS, initial: '1', modes: ['marathon'] },
  { key: 'depth', label: menu.depth, choices: DEPTHS, initial: '8', modes: ['dig'] },
  { key: 'strength', label: menu.strength, choices: RIVALS, initial: '1', modes: ['versus'] },
];

export function prefsOf(key: string): Prefs {
  const [mode, value = '1'] = key.split('-');
  return { mode, [DEAL_OPTIONS.find(({ modes }) => modes?.includes(mode))?.key ?? 'level']: value };
}

export function variantOf(state: State): string {
  const { mode, stop, firstLevel, depth, versus } = state;
  if (stop && isRankedByPoints(state)) return 'stop-points';
  const number = depth ?? versus?.strength ?? (firstLevel > 1 && firstLevel);
  return number ? `${mode}-${number}` : mode;
}

function nameOf(mode: string): string {
  if (isMode(mode)) return NAMES[mode]();
  return mode === 'stop' ? t.stop() : t.unknownMode();
}

export function variant(key: string): Variant {
  const [mode, value] = key.split('-');
  const name = nameOf(mode);
  const race = { name, better: 'lower', ranks: 'wins', measure: t.pieces() } as const;
  const againstClock = {
    ...race,
    measure: shared.time(),
    unit: 'ms',
  } as const;
  if (key === 'stop-points') return { ...race, measure: shared.score(), better: 'higher' };
  if (mode === 'daily') return { ...race, describeTarget: t.usePieces };
  if (mode === 'stop') return race;
  if (mode === 'dig') return { ...race, detail: value && t.depthChoice({ value }) };
  if (mode === 'sprint') return againstClock;
  if (mode === 'versus') return { ...againstClock, detail: t.strengthChoice({ value: Number(value) }) };
  const detail = value ? t.fromLevel({ level: value }) : undefined;
  const hasNoWin = mode !== 'timed';
  return { name, detail, measure: shared.score(), better: 'higher', ranks: 'all', hasNoWin };
}
