import { effect } from '@preact/signals';
import type { App } from '../app/app';
import { appPrefs } from '../app/preferences';
import type { Feedback } from '../core/contract/cue';
import { type Region, regionOf } from '../core/contract/journey';
import { vibrate } from '../platform/device/vibration';
import { Speaker } from '../platform/sound/speaker';
import type { Navigation } from './navigation/navigation';

/** Has sound, music and vibration follow the active player's settings. Returns what plays a move's feedback. */
export function startFeedback(players: App['players'], navigation: Navigation): (feedback: Feedback) => void {
  const isOn = (key: string): boolean => appPrefs(players.active.settings)[key] === 'on';
  const region = (): Region | undefined => {
    const { route } = navigation.place.peek();
    return route.screen === 'stop' ? regionOf(route.number) : undefined;
  };
  const speaker = new Speaker(region);
  effect(() => speaker.set({ hasEffects: isOn('sound'), hasMusic: isOn('music') }));
  return ({ cues, size }) => {
    speaker.play(cues);
    if (size && isOn('vibration')) vibrate(size);
  };
}
