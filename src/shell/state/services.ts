import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Clock } from '../../core/clock';
import type { Saver } from '../../core/saver';
import type { Signal } from '../../core/signal';
import type { Database } from '../../platform/database';
import type { Tabs } from '../../platform/tabs';
import type { WorkerClient } from '../../platform/worker-client';
import type { Library } from './library';
import type { Navigation } from './navigation';
import type { Offline } from './offline';
import type { Roster } from './roster';

export interface Storage {
  readonly clock: Clock;
  readonly database: Database;
  readonly saver: Saver;
  readonly tabs: Tabs;
}

/** The long-lived things that `main.ts` wires together. */
export interface Services extends Storage {
  readonly navigation: Navigation;
  readonly roster: Roster;
  readonly library: Library;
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
