import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../core/contract/game';
import { type Option, type Prefs, readPrefs, SWITCH } from '../core/contract/options';
import { readPhoto } from '../platform/storage/player-store';
import type { LoadedGame } from '../app/games';
import { useLoad, usePlayer, useRenderOn } from './hooks';
import { useServices } from './services';

export const APP_SCOPE = 'app';

export const APP_OPTIONS: readonly Option[] = [
  {
    key: 'theme',
    label: 'Look',
    initial: 'auto',
    choices: [
      { value: 'auto', label: 'Automatic' },
      { value: 'day', label: 'Day' },
      { value: 'night', label: 'Night' },
    ],
  },
  {
    key: 'hand',
    label: 'Hand',
    initial: 'right',
    choices: [
      { value: 'left', label: 'Left' },
      { value: 'right', label: 'Right' },
    ],
  },
  { key: 'sound', label: 'Sound', initial: 'off', choices: SWITCH },
  { key: 'vibration', label: 'Vibration', initial: 'on', choices: SWITCH },
];

const darkness = matchMedia('(prefers-color-scheme: dark)');

export const appPrefs = (settings: Prefs): Prefs => readPrefs(APP_OPTIONS, settings, APP_SCOPE);

export function gamePrefs(id: string, { menu: { modes, dealOptions, options } }: Game, settings: Prefs): Prefs {
  const choices = modes.map((mode) => ({ value: mode.id, label: mode.name }));
  return readPrefs(
    [{ key: 'mode', label: 'Mode', initial: modes[0].id, choices }, ...dealOptions, ...options],
    settings,
    id,
  );
}

export const scoped = (scope: string, prefs: Prefs): Prefs =>
  Object.fromEntries(Object.entries(prefs).map(([key, value]) => [`${scope}.${key}`, value]));

function useTheme(settings: Prefs): string {
  useRenderOn(darkness, 'change');
  const { theme } = appPrefs(settings);
  return theme === 'auto' ? (darkness.matches ? 'night' : 'day') : theme;
}

/** Puts the player's look and hand on the page. */
export function useAppearance(): void {
  const { settings } = usePlayer();
  const [theme, { hand }] = [useTheme(settings), appPrefs(settings)];
  useMemo(() => {
    Object.assign(document.documentElement.dataset, { theme, hand });
    document
      .querySelector('meta[name=theme-color]')
      ?.setAttribute('content', theme === 'night' ? '#111B27' : '#F6EFE2');
  }, [theme, hand]);
}

export interface ViewPrefs {
  readonly prefs: Prefs;
  readonly photo: string | undefined;
}

/** The player's choices as a view needs them. A change of theme makes new prefs too, so that a canvas repaints. */
export function useViewPrefs({ id, game }: LoadedGame): ViewPrefs {
  const { database } = useServices();
  const player = usePlayer();
  const theme = useTheme(player.settings);
  const prefs = useMemo(() => gamePrefs(id, game, player.settings), [id, JSON.stringify(player.settings), theme]);
  const wanted = game.menu.options.some(({ key, choices }) =>
    choices.some(({ photo, value }) => photo && value === prefs[key]),
  );
  const { value: photo } = useLoad(async () => {
    const stored = wanted ? await readPhoto(database, player.id) : undefined;
    return stored && URL.createObjectURL(new Blob([stored.bytes], { type: stored.type }));
  }, [wanted && player.id, wanted && player.tuned]);
  useLayoutEffect(() => (photo ? () => URL.revokeObjectURL(photo) : undefined), [photo]);
  return useMemo(() => ({ prefs, photo }), [prefs, photo]);
}
