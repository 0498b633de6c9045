import {
  type Choice,
  formatBindings,
  type Option,
  plainChoices,
  type Prefs,
  SWITCH,
} from '../../core/contract/options';
import * as t from './locales/game';
import * as menu from './locales/menu';
import type { Command } from './strokes';

/** In the order that the `keys` option stores them. */
export const ACTIONS: readonly (Choice & { readonly value: Command })[] = [
  { value: 'left', label: t.left },
  { value: 'right', label: t.right },
  { value: 'down', label: t.down },
  { value: 'drop', label: t.drop },
  { value: 'rotate', label: t.rotate },
  { value: 'unrotate', label: t.unrotate },
  { value: 'flip', label: t.flip },
  { value: 'hold', label: t.hold },
];

// Letters go by place, so that they lie under the same fingers in every layout.
// Drop has a second key, since Space belongs to a button while one has the focus.
export const ARROW_KEYS = [
  ['ArrowLeft'],
  ['ArrowRight'],
  ['ArrowDown'],
  [' ', 'KeyV'],
  ['ArrowUp', 'KeyX'],
  ['KeyZ'],
  ['KeyA'],
  ['KeyC'],
];
const WASD_KEYS = [
  ['KeyA'],
  ['KeyD'],
  ['KeyS'],
  [' ', 'KeyV'],
  ['KeyW', 'KeyK'],
  ['KeyQ', 'KeyJ'],
  ['KeyE', 'KeyL'],
  ['KeyC'],
];

const KEY_PRESETS = [
  { value: formatBindings(ARROW_KEYS), label: menu.arrows },
  { value: formatBindings(WASD_KEYS), label: menu.wasd },
];

export const hasPads = (prefs: Prefs): boolean => prefs.pads === 'on';

const GAINS: Readonly<Record<string, number>> = { low: 0.7, medium: 1, high: 1.5 };

/** Columns that the piece moves for each that the finger does. */
export const gainOf = (prefs: Prefs): number => GAINS[prefs.sensitivity];

/** In milliseconds. An interval of 0 goes all the way at once. */
interface Pace {
  readonly delay: number;
  readonly interval: number;
}

const PACES: Readonly<Record<string, Pace>> = {
  slow: { delay: 300, interval: 100 },
  medium: { delay: 180, interval: 45 },
  fast: { delay: 120, interval: 20 },
};

const AUTO = 'auto';
const DELAYS = [50, 60, 70, 80, 90, 100, 110, 120, 133, 150, 167, 180, 200, 250, 300, 400, 500, 750, 1000];
const INTERVALS = [0, 5, 10, 16, 20, 25, 33, 45, 60, 80, 100, 150, 200, 300, 500];

/** How a held button repeats. A number that the player has not set comes from the named pace. */
export function paceOf(command: Command, prefs: Prefs): Pace {
  const read = (key: string): number | undefined => (prefs[key] === AUTO ? undefined : Number(prefs[key]));
  const named = PACES[prefs.repeat];
  if (command !== 'down') return { delay: read('delay') ?? named.delay, interval: read('interval') ?? named.interval };
  const lowering = read('lowering');
  return lowering === undefined ? named : { delay: lowering, interval: lowering };
}

const choicesOf = <Value>(values: readonly Value[], label: (values: { value: Value }) => string): Choice[] =>
  values.map((value) => ({ value: String(value), label: () => label({ value }) }));

const timing = (values: readonly number[], label: typeof menu.every): Pick<Option, 'choices' | 'initial'> => ({
  choices: [{ value: AUTO, label: menu.auto }, ...choicesOf(values, label)],
  initial: AUTO,
});

const SENSITIVITIES = choicesOf(Object.keys(GAINS), menu.sensitivityChoice);
const LAYOUTS = choicesOf(['row', 'corners', 'cross'], menu.layoutChoice);
const PREVIEWS = plainChoices(['1', '2', '3', '4', '5']);
const SCHEMES = choicesOf(['railway', 'familiar', 'distinct', 'single'], menu.coloursChoice);

const RARE: readonly Option[] = [
  { key: 'repeat', label: menu.repeat, choices: choicesOf(Object.keys(PACES), menu.repeatChoice), initial: 'medium' },
  { key: 'delay', label: menu.delay, note: menu.delayNote, ...timing(DELAYS, menu.after) },
  { key: 'interval', label: menu.interval, ...timing(INTERVALS, menu.every) },
  { key: 'lowering', label: menu.lowering, ...timing(INTERVALS, menu.rowEvery) },
  { key: 'layout', label: menu.layout, note: menu.layoutNote, choices: LAYOUTS, initial: 'row' },
  { key: 'previews', label: menu.previews, note: menu.previewsNote, choices: PREVIEWS, initial: '3' },
  { key: 'colours', label: menu.colours, choices: SCHEMES, initial: 'railway' },
  { key: 'keys', label: menu.keys, choices: KEY_PRESETS, initial: KEY_PRESETS[0].value, actions: ACTIONS },
];

export const options: readonly Option[] = [
  { key: 'pads', label: menu.pads, note: menu.padsNote, choices: SWITCH, initial: 'on' },
  {
    key: 'sensitivity',
    label: menu.sensitivity,
    note: menu.sensitivityNote,
    choices: SENSITIVITIES,
    initial: 'medium',
  },
  ...RARE.map((option) => ({ ...option, isRare: true })),
];
