import { useEffect, useState } from 'preact/hooks';
import { appPrefs } from '../app/preferences';
import { currentLanguage, setLanguage } from '../app/words';
import type { Player } from '../core/records/player';
import { type Language, languageFor } from '../text/languages';
import { useRenderOn } from './hooks';
import { reportTo, type Services } from './services';

export const languageOf = (player?: Player): Language =>
  languageFor(player && appPrefs(player.settings).language, navigator.languages);

/** Follows the active player's language. It returns a new copy of the services at each change, which renders and loads every screen again. */
export function useLanguage(services: Services): Services {
  useRenderOn(window, 'languagechange');
  const { tag, locale } = languageOf(services.players.active);
  const [shown, setShown] = useState({ tag, locale, ...currentLanguage(), services });
  document.documentElement.lang = shown.tag;
  useEffect(() => {
    const show = (isLatest: boolean): void => {
      if (!isLatest || (tag === shown.tag && locale === shown.locale)) return;
      services.players.translateName();
      setShown({ tag, locale, services: { ...services } });
    };
    setLanguage({ tag, locale }).then(show, reportTo(services));
  }, [tag, locale, shown, services]);
  return shown.services;
}
