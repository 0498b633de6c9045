import { signal } from '@preact/signals';
import { messageSW, Workbox } from 'workbox-window';
import { type Clock, Timer } from '../../core/clock';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
/** Any request just after the switch is asked for puts it off by half a minute, and a reload ends that wait. */
const SWITCH_MS = 1500;

/** The service worker, as the screens see it. It is in the first chunk, since a failed `import()` cannot be tried again. */
export class Offline {
  /** `ready` only while the cache really holds the whole site. */
  readonly cache = signal<'unknown' | 'unavailable' | 'filling' | 'ready'>('unknown');
  /** `waiting` can be applied; `applied` was, in another tab, so this page is out of date. */
  readonly update = signal<'none' | 'waiting' | 'applying' | 'applied'>('none');
  readonly #hasMissedAPart = signal(false);
  readonly #clock: Clock;
  readonly #retry: Timer;
  #registration: ServiceWorkerRegistration | undefined;
  #retryMs = FIRST_RETRY_MS;
  #isStarted = false;
  /** A page that has only known a whole cache has missed nothing that a reload would bring. */
  #hasLackedFiles = !navigator.serviceWorker?.controller;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#retry = new Timer(clock);
    addEventListener('vite:preloadError', () => (this.#hasMissedAPart.value = true));
  }

  /** Whether this page has parts that it can no longer fetch, but a reloaded one could. */
  get needsReload(): boolean {
    const isMended = this.#hasMissedAPart.value && this.cache.value === 'ready' && this.#hasLackedFiles;
    return isMended || this.update.value === 'applied';
  }

  /** Called once a screen is showing, so that fetching the rest of the site does not delay the first board. */
  start(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    if (!('serviceWorker' in navigator)) return void (this.cache.value = 'unavailable');
    let isControlled = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (this.update.value === 'applying') location.reload();
      else if (isControlled) this.update.value = 'applied';
      isControlled = true;
    });
    document.addEventListener('visibilitychange', () => document.hidden || void this.#refresh());
    addEventListener('online', () => void this.#refresh());
    void this.#refresh();
  }

  applyUpdate(): void {
    const waiting = this.#registration?.waiting;
    this.update.value = 'applying';
    waiting?.postMessage({ type: 'SKIP_WAITING' });
    this.#clock.after(waiting ? SWITCH_MS : 0, () => location.reload());
  }

  async #refresh(): Promise<void> {
    try {
      // A first install that was cut off leaves a dead registration, which only a new one replaces.
      if (this.#registration?.active) await this.#registration.update();
      else this.#registration = await new Workbox('./sw.js').register({ immediate: true });
    } catch (error) {
      // A failed fetch is a TypeError, and worth another try. Anything else is the browser's refusal.
      if (!(error instanceof TypeError) && !this.#registration) return void (this.cache.value = 'unavailable');
    }
    this.#follow();
  }

  /** Workbox stops telling of waiting workers after one that another tab found, so each is followed here. */
  #follow(): void {
    const registration = this.#registration;
    if (registration) registration.onupdatefound = () => this.#follow();
    for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
      if (worker) worker.onstatechange = () => void this.#inspect();
    }
    void this.#inspect();
  }

  async #inspect(): Promise<void> {
    if (this.update.value === 'applying' || this.update.value === 'applied') return;
    const { installing, waiting, active } = this.#registration ?? {};
    if (waiting && active) this.update.value = 'waiting';
    // Only the worker knows every file that it should hold.
    const isWhole = active?.state === 'activated' && (await messageSW(active, { type: 'FILL_CACHE' })) === true;
    this.#hasLackedFiles ||= !isWhole;
    this.cache.value = isWhole ? 'ready' : 'filling';
    if (isWhole || (installing && installing.state !== 'redundant')) return this.#retry.clear();
    // No event need follow a dropped request, so nothing else would try again.
    this.#retry.set(this.#retryMs, () => {
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      void this.#refresh();
    });
  }
}
