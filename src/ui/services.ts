import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../app/app';
import { describeError } from '../app/games';
import type { Offline } from '../platform/pwa/offline-status';
import type { Navigation } from './navigation/navigation';

/** The long-lived things that `main.ts` wires together. */
export interface Services extends App {
  readonly navigation: Navigation;
  readonly offline: Offline;
  readonly install: Signal<(() => void) | undefined>;
  /** Something that went wrong, shown until it is dismissed or the player moves on. */
  readonly alert: Signal<string | undefined>;
}

export const ServicesContext = createContext({} as Services);

export const useServices = (): Services => useContext(ServicesContext);

/** A handler for a failure that has no better place to be shown. */
export const reportTo =
  ({ alert }: Services) =>
  (error: unknown): void => {
    alert.value = describeError(error);
  };
