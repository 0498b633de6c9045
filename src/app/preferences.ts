import type { Game } from '../core/contract/game';
import { plainChoices, type Prefs, readPrefs, SWITCH } from '../core/contract/options';
import { LANGUAGES } from '../text/languages';

export const APP_SCOPE = 'app';

/** The settings that hold in every game. `AppOptions` gives them their words. */
export const APP_OPTIONS = [
  { key: 'language', initial: 'auto', choices: plainChoices(['auto', ...Object.keys(LANGUAGES)]) },
  { key: 'theme', initial: 'auto', choices: plainChoices(['auto', 'day', 'night']) },
  { key: 'text', initial: 'auto', choices: plainChoices(['auto', '100', '115', '130', '150', '175', '200']) },
  { key: 'clear', initial: 'off', choices: SWITCH },
  { key: 'hand', initial: 'right', choices: plainChoices(['left', 'right']) },
  { key: 'sound', initial: 'off', choices: SWITCH },
  { key: 'music', initial: 'off', choices: SWITCH },
  { key: 'vibration', initial: 'on', choices: SWITCH },
] as const;

/** Every touch and every render asks, so the answers are kept until the settings change. */
const known = new WeakMap<Prefs, Record<string, Prefs | undefined>>();

function once(settings: Prefs, scope: string, read: () => Prefs): Prefs {
  const byScope = known.get(settings) ?? {};
  known.set(settings, byScope);
  return (byScope[scope] ??= read());
}

export const appPrefs = (settings: Prefs): Prefs =>
  once(settings, APP_SCOPE, () => readPrefs(APP_OPTIONS, settings, APP_SCOPE));

export const gamePrefs = (id: string, { menu: { modes, dealOptions, options } }: Game, settings: Prefs): Prefs =>
  once(settings, id, () => {
    const mode = { key: 'mode', initial: modes[0].id, choices: plainChoices(modes.map((each) => each.id)) };
    return readPrefs([mode, ...dealOptions, ...options], settings, id);
  });

/** Prefs under the keys that a player's settings use. */
export const scoped = (scope: string, prefs: Prefs): Prefs =>
  Object.fromEntries(Object.entries(prefs).map(([key, value]) => [`${scope}.${key}`, value]));
