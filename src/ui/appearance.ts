import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { LoadedGame } from '../app/games';
import { photoOf } from '../app/people/photo';
import { appPrefs, gamePrefs } from '../app/preferences';
import { whenShown } from '../board/frame-loop';
import type { Scene } from '../board/view';
import type { Prefs } from '../core/contract/options';
import type { Setup } from '../core/contract/rules';
import { type LoadContext, useLoad } from './hooks';
import { loadScenery } from './parts';
import { useServices } from './services';

const USUAL_TEXT_PX = 16;
const darkness = matchMedia('(prefers-color-scheme: dark)');
// Asking the query itself between two frames can swallow its next event.
const isDark = signal(darkness.matches);
darkness.addEventListener('change', ({ matches }) => (isDark.value = matches));

export function useTheme(): string {
  const { theme } = appPrefs(useServices().players.active.settings);
  if (theme !== 'auto') return theme;
  return isDark.value ? 'night' : 'day';
}

/** Puts the player's look, text size, hand and choice of a clear board on the page, before any board below reads them. */
export function useAppearance(): void {
  const theme = useTheme();
  const { hand, clear, text } = appPrefs(useServices().players.active.settings);
  const { dataset, style } = document.documentElement;
  const look = { theme, hand, clear, text };
  if (Object.entries(look).every(([key, value]) => dataset[key] === value)) return;
  Object.assign(dataset, look);
  style.fontSize = text === 'auto' ? '' : `${(USUAL_TEXT_PX * Number(text)) / 100}px`;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', theme === 'night' ? '#111B27' : '#F6EFE2');
}

async function loadPhotoUrl(
  context: LoadContext,
  player: string | false,
  _changed: unknown,
): Promise<string | undefined> {
  const photo = player && (await photoOf(context, player));
  return photo ? URL.createObjectURL(photo) : undefined;
}

/** The address of the active player's photo, if they have one. */
export function usePhoto(isWanted: boolean): string | undefined {
  const { players } = useServices();
  const { value: url } = useLoad(loadPhotoUrl, isWanted && players.active.id, players.meta.value.photoChanged);
  useLayoutEffect(() => (url ? () => URL.revokeObjectURL(url) : undefined), [url]);
  return url;
}

/** The board shows first, and can be played without it. */
async function loadPicture(
  _: LoadContext,
  game: string,
  setup: Setup | false,
  poster?: string,
): Promise<string | undefined> {
  if (!setup) return undefined;
  await new Promise<void>(whenShown);
  return (await loadScenery()).pictureFor(game, setup, poster);
}

export type ViewPrefs = Pick<Scene, 'prefs' | 'photo'>;

/** The player's choices as a view needs them. Those that hold in every game are among them, so that the stage repaints when one changes. */
export function useViewPrefs({ id, game }: LoadedGame, setup: Setup, fixed: Prefs): ViewPrefs {
  const { settings } = useServices().players.active;
  const chosen = { ...gamePrefs(id, game, settings), ...fixed };
  const { clear, hand } = appPrefs(settings);
  const text = JSON.stringify({ ...chosen, clear, hand, theme: useTheme() });
  const choices = game.menu.options.flatMap(({ key, choices }) => choices.filter(({ value }) => value === chosen[key]));
  const scenery = choices.find((choice) => choice.scenery)?.scenery;
  const poster = scenery === 'poster' ? settings['app.poster'] : scenery;
  const picture = useLoad(loadPicture, id, scenery !== undefined && setup, poster);
  const photo = usePhoto(choices.some((choice) => choice.photo)) ?? (picture.busy ? undefined : picture.value);
  return useMemo(() => ({ prefs: JSON.parse(text) as ViewPrefs['prefs'], photo }), [text, photo]);
}
