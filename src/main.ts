import { signal } from '@preact/signals';
import { h, options, render } from 'preact';
import { openApp } from './app/app';
import { loadGameAndView } from './app/games';
import { loadWords, setLanguage } from './app/words';
import { afterBoard } from './board/frame-loop';
import type { Feedback } from './core/contract/cue';
import { realClock as clock } from './platform/device/clock';
import { followSystemTextSize } from './platform/device/text-size';
import { WorkerClient } from './platform/device/worker-client';
import { guardSecondTaps } from './platform/input/tap-guard';
import { optional } from './core/optional';
import { watchInstall } from './platform/pwa/install';
import { Offline } from './platform/pwa/offline';
import { Database } from './platform/storage/database';
import { Tabs } from './platform/storage/tabs';
import { prepareFormatters } from './text/locale';
import { App } from './ui/App';
import { languageOf } from './ui/language';
import { guardFocus } from './ui/navigation/focus';
import { Navigation } from './ui/navigation/navigation';
import { withTransitions } from './ui/navigation/transition';
import { loadLater } from './ui/parts';

declare const BUILD_ID: string;

async function start(root: HTMLElement): Promise<void> {
  const navigation = new Navigation();
  const install = watchInstall();
  const offline = new Offline(clock);
  const { route } = navigation.place.value;
  await setLanguage(languageOf());
  // The screen asks for these again, and reports a failure. Asking now lets them come while the database opens.
  if ('game' in route) void optional(loadGameAndView(route.game));
  const words = loadWords('first');
  let playFeedback: ((feedback: Feedback) => void) | undefined;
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
    playFeedback: (feedback) => playFeedback?.(feedback),
  });
  // If it cannot be fetched, `useLanguage` says so.
  await optional(setLanguage(languageOf(app.players.active)));
  addEventListener('pagehide', () => app.journal.mirror());
  document.addEventListener('visibilitychange', () => app.journal.mirror());
  app.journal.isSaved.subscribe((isSaved) => document.documentElement.setAttribute('data-saved', String(isSaved)));
  const alert = signal<string | undefined>(undefined);
  navigation.place.subscribe(() => (alert.value = undefined));
  followSystemTextSize();
  guardFocus(document.body);
  guardSecondTaps(clock);
  const startLaterPart = async (): Promise<void> => {
    const later = await loadLater();
    if (playFeedback) return;
    playFeedback = later.startFeedback(app.players, navigation);
    await later.eraseLongDeleted(app);
  };
  const finishStarting = (): void => {
    offline.start();
    prepareFormatters();
    // The games play without it, and the next screen asks again.
    void optional(startLaterPart());
  };
  const renderOrChange = withTransitions(navigation);
  // After a touch, the words around a board are rendered once the board has answered.
  options.debounceRendering = (renderAll) => afterBoard(() => renderOrChange(renderAll));
  render(h(App, { services: { ...app, navigation, install, alert, offline, finishStarting } }), root);
}

void start(document.getElementById('app') ?? document.body);
