import type { Game } from '../core/contract/game';
import { type Option, type Prefs, readPrefs, SWITCH } from '../core/contract/options';
import * as t from '../locales/app';

export const APP_SCOPE = 'app';

const choices = (...values: ('auto' | 'day' | 'night' | 'left' | 'right')[]): Option['choices'] =>
  values.map((value) => ({ value, label: t.choice({ value }) }));

export const APP_OPTIONS: readonly Option[] = [
  { key: 'theme', label: t.look(), initial: 'auto', choices: choices('auto', 'day', 'night') },
  { key: 'hand', label: t.hand(), initial: 'right', choices: choices('left', 'right') },
  { key: 'sound', label: t.sound(), initial: 'off', choices: SWITCH },
  { key: 'vibration', label: t.vibration(), initial: 'on', choices: SWITCH },
];

export const appPrefs = (settings: Prefs): Prefs => readPrefs(APP_OPTIONS, settings, APP_SCOPE);

export function gamePrefs(id: string, { menu: { modes, dealOptions, options } }: Game, settings: Prefs): Prefs {
  const mode = {
    key: 'mode',
    label: '',
    initial: modes[0].id,
    choices: modes.map(({ id }) => ({ value: id, label: '' })),
  };
  return readPrefs([mode, ...dealOptions, ...options], settings, id);
}

/** Prefs under the keys that a player's settings use. */
export const scoped = (scope: string, prefs: Prefs): Prefs =>
  Object.fromEntries(Object.entries(prefs).map(([key, value]) => [`${scope}.${key}`, value]));
