import { signal } from '@preact/signals';
import type { OfflineState } from './offline';

/** The service worker, as the screens see it. */
export class Offline {
  readonly state = signal<OfflineState>({ cache: 'unknown', update: 'none' });
  #started: Promise<(() => void) | undefined> | undefined;

  /** Called once a screen is showing, so that fetching the rest of the site does not delay the first board. */
  start(): void {
    this.#started ??= import('./offline')
      .then(({ keepOffline }) => keepOffline(this.state))
      .catch((error: unknown) => {
        // A failed fetch is a TypeError, and worth another try. Anything else is the browser's refusal.
        const isCutOff = 'serviceWorker' in navigator && error instanceof TypeError;
        this.state.value = { cache: isCutOff ? 'filling' : 'unavailable', update: 'none' };
        if (isCutOff) this.#started = undefined;
        addEventListener('online', () => this.start(), { once: true });
        return undefined;
      });
  }

  async update(): Promise<void> {
    (await this.#started)?.();
  }
}
