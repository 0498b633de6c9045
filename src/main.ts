import { signal } from '@preact/signals';
import { h, render } from 'preact';
import { openApp } from './app/app';
import { loadGameAndView } from './app/games';
import { appPrefs } from './app/preferences';
import { loadWords, setLanguage } from './app/words';
import { unlockAudioOnTaps } from './platform/device/feedback';
import { realClock as clock } from './platform/device/clock';
import { followSystemTextSize } from './platform/device/text-size';
import { WorkerClient } from './platform/device/worker-client';
import { guardSecondTaps } from './platform/input/tap-guard';
import { watchInstall } from './platform/pwa/install';
import { Offline } from './platform/pwa/offline-status';
import { Database } from './platform/storage/database';
import { Tabs } from './platform/storage/tabs';
import { App } from './ui/App';
import { languageOf } from './ui/language';
import { guardFocus } from './ui/navigation/focus';
import { Navigation } from './ui/navigation/navigation';

declare const BUILD_ID: string;

async function start(root: HTMLElement): Promise<void> {
  const [navigation, install] = [new Navigation(), watchInstall()];
  const { route } = navigation.place.value;
  await setLanguage(languageOf());
  if ('game' in route) loadGameAndView(route.game).catch(() => undefined);
  // A new player is named in the device's language.
  await loadWords('start');
  const app = await openApp({
    build: BUILD_ID,
    clock,
    database: new Database(),
    tabs: new Tabs(),
    worker: new WorkerClient(
      () => new Worker(new URL('./worker/index.ts', import.meta.url), { type: 'module' }),
      clock,
    ),
    isUpright: () => innerHeight >= innerWidth,
  });
  // If it cannot be fetched, `useLanguage` says so.
  await setLanguage(languageOf(app.players.active)).catch(() => undefined);
  addEventListener('pagehide', () => app.journal.mirror());
  document.addEventListener('visibilitychange', () => app.journal.mirror());
  app.journal.isSaved.subscribe((isSaved) => document.documentElement.setAttribute('data-saved', String(isSaved)));
  const alert = signal<string | undefined>(undefined);
  navigation.place.subscribe(() => (alert.value = undefined));
  followSystemTextSize();
  guardFocus(document.body);
  guardSecondTaps(clock);
  unlockAudioOnTaps(() => appPrefs(app.players.active.settings).sound === 'on');
  render(h(App, { services: { ...app, navigation, install, alert, offline: new Offline() } }), root);
  // A failure only puts the erasing off until the next start.
  if (app.players.all.value.length > app.players.present.length) {
    import('./app/players').then(({ eraseLongDeleted }) => eraseLongDeleted(app)).catch(() => undefined);
  }
}

void start(document.getElementById('app') ?? document.body);
