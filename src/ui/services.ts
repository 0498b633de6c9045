import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../app/app';
import type { Offline } from '../platform/pwa/offline';
import type { Navigation } from './navigation/navigation';
import { explain } from './parts';

/** The long-lived things that `main.ts` wires together. */
export interface Services extends App {
  readonly navigation: Navigation;
  readonly offline: Offline;
  readonly install: Signal<(() => void) | undefined>;
  /** Fetches the rest of the app. Call it once a screen is on show. */
  readonly finishStarting: () => void;
  /** Something that went wrong, shown until it is dismissed or the player moves on. */
  readonly alert: Signal<string | undefined>;
}

export const ServicesContext = createContext({} as Services);

export const useServices = (): Services => useContext(ServicesContext);

/** A handler for a failure that has no better place to be shown. */
export const reportTo =
  ({ alert }: Services) =>
  (error: unknown): void =>
    void explain(error).then((text) => (alert.value = text));
