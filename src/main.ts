import { h, render } from 'preact';
import { Saver } from './core/saver';
import { Signal } from './core/signal';
import { realClock as clock } from './platform/clock';
import { Database } from './platform/database';
import { watchInstall } from './platform/install';
import { Tabs } from './platform/tabs';
import { WorkerClient } from './platform/worker-client';
import { App } from './shell/App';
import { preloadGame } from './shell/state/catalogue';
import { Library } from './shell/state/library';
import { Navigation } from './shell/state/navigation';
import { Offline } from './shell/state/offline';
import { Roster } from './shell/state/roster';
import type { Services } from './shell/state/services';

declare const BUILD_ID: string;

async function start(root: HTMLElement): Promise<void> {
  const navigation = new Navigation();
  const install = watchInstall();
  preloadGame(navigation.place.value.route);
  const storage = { clock, database: new Database(), saver: new Saver(clock), tabs: new Tabs() };
  const roster = await Roster.load(storage);
  addEventListener('pagehide', () => roster.part());
  document.addEventListener('visibilitychange', () => roster.part());
  const worker = new WorkerClient(
    () => new Worker(new URL('./worker/index.ts', import.meta.url), { type: 'module' }),
    clock,
  );
  const services: Services = {
    ...storage,
    navigation,
    install,
    roster,
    worker,
    library: new Library(storage, roster, BUILD_ID),
    offline: new Offline(),
    alert: new Signal<string | undefined>(undefined),
  };
  render(h(App, { services }), root);
}

void start(document.getElementById('app') ?? document.body);
