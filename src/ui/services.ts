import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Clock } from '../core/clock';
import type { Saver } from '../platform/storage/saver';
import type { Signal } from '../core/signal';
import type { Database } from '../platform/storage/database';
import type { Tabs } from '../platform/storage/tabs';
import type { WorkerClient } from '../platform/device/worker-client';
import type { PlayRepository } from '../app/plays/play-repository';
import type { Navigation } from './navigation/navigation';
import type { Offline } from '../platform/pwa/offline-status';
import type { PlayerRepository } from '../app/players/player-repository';

export interface Storage {
  readonly clock: Clock;
  readonly database: Database;
  readonly saver: Saver;
  readonly tabs: Tabs;
}

/** The long-lived things that `main.ts` wires together. */
export interface Services extends Storage {
  readonly navigation: Navigation;
  readonly roster: PlayerRepository;
  readonly library: PlayRepository;
  readonly worker: WorkerClient;
  readonly offline: Offline;
  readonly install: Signal<(() => void) | undefined>;
  /** Something that went wrong, shown until it is dismissed or the player moves on. */
  readonly alert: Signal<string | undefined>;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('A screen was rendered outside the app.');
  return services;
}
