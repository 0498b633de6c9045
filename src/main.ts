import { h, render } from 'preact';
import { Saver } from './platform/storage/saver';
import { Signal } from './core/signal';
import { realClock as clock } from './platform/device/clock';
import { Database } from './platform/storage/database';
import { watchInstall } from './platform/pwa/install';
import { Tabs } from './platform/storage/tabs';
import { WorkerClient } from './platform/device/worker-client';
import { App } from './ui/App';
import { loadGameAndView } from './app/games';
import { PlayRepository } from './app/plays/play-repository';
import { Navigation } from './ui/navigation/navigation';
import { Offline } from './platform/pwa/offline-status';
import { PlayerRepository } from './app/players/player-repository';
import type { Services } from './ui/services';

declare const BUILD_ID: string;

async function start(root: HTMLElement): Promise<void> {
  const navigation = new Navigation();
  const install = watchInstall();
  const { route } = navigation.place.value;
  if ('game' in route) loadGameAndView(route.game).catch(() => undefined);
  const storage = { clock, database: new Database(), saver: new Saver(clock), tabs: new Tabs() };
  const roster = await PlayerRepository.load(storage);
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
    library: new PlayRepository(storage, roster, BUILD_ID),
    offline: new Offline(),
    alert: new Signal<string | undefined>(undefined),
  };
  render(h(App, { services }), root);
}

void start(document.getElementById('app') ?? document.body);
