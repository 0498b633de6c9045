import type { VNode } from 'preact';
import { APP_OPTIONS, APP_SCOPE, appPrefs, scoped } from '../../../app/preferences';
import { type Option, type Prefs, SWITCH } from '../../../core/contract/options';
import * as t from '../../../locales/sheets';
import { canVibrate } from '../../../platform/device/vibration';
import { formatPercent } from '../../../text/format';
import { LANGUAGES } from '../../../text/languages';
import { useServices } from '../../services';
import { OptionFields } from './Fields';

const WORDS = {
  language: { label: t.language },
  theme: { label: t.look },
  text: { label: t.textSize },
  clear: { label: t.clear, note: t.clearNote },
  hand: { label: t.hand },
  sound: { label: t.sound },
  music: { label: t.music },
  vibration: { label: t.vibration },
};

function nameOf(key: string, value: string): string {
  if (key === 'language') return LANGUAGES[value] ?? t.deviceLanguage();
  return key === 'text' && value !== 'auto' ? formatPercent(Number(value)) : t.choice({ value });
}

function withWords(option: (typeof APP_OPTIONS)[number]): Option {
  const choices = option.choices.map(({ value }) => ({ value, label: () => nameOf(option.key, value) }));
  return { ...option, ...WORDS[option.key], choices: option.choices === SWITCH ? SWITCH : choices };
}

/** The settings that hold in every game, or those of them that `isWanted` picks by key. */
export function AppOptions({ isWanted = () => true }: { isWanted?: (key: string) => boolean }): VNode {
  const { players } = useServices();
  const offered = APP_OPTIONS.filter(({ key }) => isWanted(key) && (key !== 'vibration' || canVibrate()));
  const change = (prefs: Prefs): void => players.setSettings(scoped(APP_SCOPE, prefs));
  return <OptionFields options={offered.map(withWords)} prefs={appPrefs(players.active.settings)} change={change} />;
}
