import type { VNode } from 'preact';
import { APP_OPTIONS, APP_SCOPE, appPrefs, scoped } from '../../../app/preferences';
import { type Option, type Prefs, SWITCH } from '../../../core/contract/options';
import * as t from '../../../locales/sheets';
import { canVibrate } from '../../../platform/device/feedback';
import { LANGUAGES } from '../../../text/languages';
import { useServices } from '../../services';
import { OptionFields } from './Fields';

const WORDS = {
  language: { label: t.language },
  theme: { label: t.look },
  clear: { label: t.clear, note: t.clearNote },
  hand: { label: t.hand },
  sound: { label: t.sound },
  vibration: { label: t.vibration },
};

function withWords(option: (typeof APP_OPTIONS)[number]): Option {
  const nameOf = (value: string): string =>
    option.key === 'language' ? (LANGUAGES[value] ?? t.deviceLanguage()) : t.choice({ value });
  const choices = option.choices.map(({ value }) => ({ value, label: () => nameOf(value) }));
  return { ...option, ...WORDS[option.key], choices: option.choices === SWITCH ? SWITCH : choices };
}

/** The settings that hold in every game. The language is offered only in Settings. */
export function AppOptions({ hasLanguage = false }: { hasLanguage?: boolean }): VNode {
  const { players } = useServices();
  const offered = APP_OPTIONS.filter(({ key }) =>
    key === 'language' ? hasLanguage : key !== 'vibration' || canVibrate(),
  );
  const change = (prefs: Prefs): void => players.setSettings(scoped(APP_SCOPE, prefs));
  return <OptionFields options={offered.map(withWords)} prefs={appPrefs(players.active.settings)} change={change} />;
}
