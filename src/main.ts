import { signal } from '@preact/signals';
import { h, render } from 'preact';
import { openApp } from './app/app';
import { loadGameAndView } from './app/games';
import { loadWords, setLanguage } from './app/words';
import { realClock as clock } from './platform/device/clock';
import { followSystemTextSize } from './platform/device/text-size';
import { WorkerClient } from './platform/device/worker-client';
import { watchInstall } from './platform/pwa/install';
import { Offline } from './platform/pwa/offline';
import { Database } from './platform/storage/database';
import { Tabs } from './platform/storage/tabs';
import { App } from './ui/App';
import { languageOf } from './ui/language';
import { guardFocus } from './ui/navigation/focus';
import { Navigation } from './ui/navigation/navigation';

declare const BUILD_ID: string;

async function start(root: HTMLElement): Promise<void> {
  const navigation = new Navigation();
  const install = watchInstall();
  const offline = new Offline(clock);
  const { route } = navigation.place.value;
  await setLanguage(languageOf());
  if ('game' in route) loadGameAndView(route.game).catch(() => undefined);
  const words = loadWords('start');
  let later: typeof import('./after-start') | undefined;
  const app = await openApp({
    words,
    build: BUILD_ID,
    clock,
    database: new Database(),
    tabs: new Tabs(),
    worker: new WorkerClient(
      () => new Worker(new URL('./worker/index.ts', import.meta.url), { type: 'module' }),
      clock,
    ),
    isUpright: () => innerHeight >= innerWidth,
    playFeedback: (feedback, prefs) => later?.playFeedback(feedback, prefs),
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
  const finishStarting = (): void => {
    offline.start();
    // If it cannot be fetched, the games still play, and the next screen asks again.
    import('./after-start').then((part) => later ?? (later = part).finishStarting(app)).catch(() => undefined);
  };
  render(h(App, { services: { ...app, navigation, install, alert, offline, finishStarting } }), root);
}

void start(document.getElementById('app') ?? document.body);
