// What the first screen does not wait for.
import type { App } from './app/app';
import { appPrefs } from './app/preferences';
import { unlockAudioOnTaps } from './platform/device/feedback';
import { guardSecondTaps } from './platform/input/tap-guard';

export { playFeedback } from './platform/device/feedback';

export function finishStarting(app: App): void {
  guardSecondTaps(app.clock);
  unlockAudioOnTaps(() => appPrefs(app.players.active.settings).sound === 'on');
  // A failure only puts the erasing off until the next start.
  if (app.players.all.value.length > app.players.present.length) {
    import('./app/people/players').then(({ eraseLongDeleted }) => eraseLongDeleted(app)).catch(() => undefined);
  }
}
