import { Workbox } from 'workbox-window';
import type { Signal } from '../../core/signal';

export interface OfflineState {
  /** `ready` only while the cache really holds the whole site. */
  readonly cache: 'unknown' | 'unavailable' | 'filling' | 'ready';
  /** `waiting` can be applied; `applied` was, in some tab, so this page is out of date. */
  readonly update: 'none' | 'waiting' | 'applied';
}

/** Asks the worker itself, since only it knows every file that it should hold. */
const isWhole = (worker: ServiceWorker): Promise<boolean> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data === true);
    worker.postMessage({ type: 'FILL_CACHE' }, [port2]);
  });

/** Registers the service worker and keeps `state` true. Returns the function that applies a waiting update. */
export async function keepOffline(state: Signal<OfflineState>): Promise<() => void> {
  const set = (change: Partial<OfflineState>): void => state.set({ ...state.value, ...change });
  const workers = navigator.serviceWorker;
  const workbox = new Workbox('./sw.js');
  let isControlled = workers.controller !== null;
  const registration = await workbox.register({ immediate: true });
  if (!registration) throw new Error('The browser refused the service worker.');

  const inspect = async (): Promise<void> => {
    if (state.value.update === 'applied') return;
    const { waiting, active, installing } = registration;
    if (waiting && active && state.value.update === 'none') set({ update: 'waiting' });
    if (active?.state === 'activated') set({ cache: (await isWhole(active)) ? 'ready' : 'filling' });
    else set({ cache: (installing ?? waiting ?? active) ? 'filling' : 'unavailable' });
  };
  // Workbox stops telling of waiting workers after one that another tab found, so each is followed here.
  const follow = (): void => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = () => void inspect();
    }
    void inspect();
  };
  const refresh = (): void => {
    if (document.hidden) return;
    // Registering again also retries a first install that was cut off.
    (registration.active ? workbox.update() : workers.register('./sw.js')).then(follow, follow);
  };
  registration.addEventListener('updatefound', follow);
  workers.addEventListener('controllerchange', () => {
    if (isControlled) set({ update: 'applied' });
    isControlled = true;
  });
  document.addEventListener('visibilitychange', refresh);
  addEventListener('online', refresh);
  follow();
  return () => workbox.messageSkipWaiting();
}
