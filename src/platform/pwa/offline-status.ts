import { Signal } from '../../core/signal';
import type { OfflineState } from './offline';

/** The service worker, as the screens see it. */
export class Offline {
  readonly state = new Signal<OfflineState>({ cache: 'unknown', update: 'none' });
  #started: Promise<(() => void) | undefined> | undefined;

  /** Called once a screen is showing, so that fetching the rest of the site does not delay the first board. */
  start(): void {
    this.#started ??= import('./offline')
      .then(({ keepOffline }) => keepOffline(this.state))
      .catch(() => {
        this.state.set({ cache: 'unavailable', update: 'none' });
        return undefined;
      });
  }

  async update(): Promise<void> {
    (await this.#started)?.();
  }
}
