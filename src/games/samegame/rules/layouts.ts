import type { Size } from '../../../core/cell';
import type { Mode } from '../../../core/contract/game';
import { type Choice, type Option, type Prefs, SWITCH } from '../../../core/contract/options';
import { LONGEST_SIDE } from './board';
import type { ScoringRule } from './scoring';

export interface Layout extends Size {
  readonly shapes: number;
}

/** As dealt on an upright screen. A sideways one gets them turned. */
const PRESETS: readonly (Mode & Layout)[] = [
  { id: 'regular', name: 'Regular', line: '140 tiles of four shapes', width: 10, height: 14, shapes: 4 },
  { id: 'small', name: 'Small', line: '48 tiles of three shapes: one stop', width: 6, height: 8, shapes: 3 },
  { id: 'medium', name: 'Medium', line: '80 tiles of four shapes', width: 8, height: 10, shapes: 4 },
  { id: 'large', name: 'Large', line: '216 tiles of four shapes', width: 12, height: 18, shapes: 4 },
  { id: 'tournament', name: 'Tournament', line: '15 × 15, with five shapes', width: 15, height: 15, shapes: 5 },
];

export const MODES: readonly Mode[] = [
  ...PRESETS,
  { id: 'custom', name: 'Custom', line: `Your own size, up to ${LONGEST_SIDE} × ${LONGEST_SIDE}` },
];

const SHORTEST_SIDE = 4;

const numbers = (from: number, to: number): Choice[] =>
  Array.from({ length: to - from + 1 }, (_, step) => ({ value: String(from + step), label: String(from + step) }));

export const DEAL_OPTIONS: readonly Option[] = [
  { key: 'width', label: 'Width', choices: numbers(SHORTEST_SIDE, LONGEST_SIDE), initial: '12', modes: ['custom'] },
  { key: 'height', label: 'Height', choices: numbers(SHORTEST_SIDE, LONGEST_SIDE), initial: '12', modes: ['custom'] },
  { key: 'shapes', label: 'Shapes', choices: numbers(3, 5), initial: '4', modes: ['custom'] },
  {
    key: 'scoring',
    label: 'Scoring',
    note: 'A group of 10 earns 64 in Standard, and a billion in Classic.',
    choices: [
      { value: 'standard', label: 'Standard' },
      { value: 'classic', label: 'Classic' },
    ],
    initial: 'standard',
  },
  {
    key: 'deal',
    label: 'Deal',
    choices: [
      { value: 'clearable', label: 'Clearable' },
      { value: 'random', label: 'Pure chance' },
    ],
    initial: 'clearable',
  },
];

export const OPTIONS: readonly Option[] = [
  {
    key: 'tiles',
    label: 'Tile size',
    note: 'Move around enlarged tiles with two fingers or the wheel.',
    choices: [
      { value: 'fit', label: 'Fit' },
      { value: 'large', label: 'Large' },
      { value: 'huge', label: 'Huge' },
    ],
    initial: 'fit',
  },
  {
    key: 'twice',
    label: 'Tap twice',
    note: 'The first tap shows a group, and the second removes it.',
    choices: SWITCH,
    initial: 'off',
  },
];

export const scoringIn = (prefs: Prefs): ScoringRule => (prefs.scoring === 'classic' ? 'classic' : 'standard');

export function layoutIn(prefs: Prefs, screen: 'upright' | 'sideways'): Layout {
  if (prefs.mode === 'custom') {
    return { width: Number(prefs.width), height: Number(prefs.height), shapes: Number(prefs.shapes) };
  }
  const { width, height, shapes } = PRESETS.find(({ id }) => id === prefs.mode) ?? PRESETS[0];
  return screen === 'upright' ? { width, height, shapes } : { width: height, height: width, shapes };
}
