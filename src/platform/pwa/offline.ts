import { fail } from '../../core/result';
import { Workbox } from 'workbox-window';
import type { Signal } from '@preact/signals';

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
  const set = (change: Partial<OfflineState>): void => void (state.value = { ...state.value, ...change });
  const workers = navigator.serviceWorker;
  const workbox = new Workbox('./sw.js');
  let isControlled = workers.controller !== null;
  let registration = (await workbox.register({ immediate: true })) ?? fail('notFetched');

  const inspect = async (): Promise<void> => {
    if (state.value.update === 'applied') return;
    const { waiting, active } = registration;
    if (waiting && active && state.value.update === 'none') set({ update: 'waiting' });
    if (active?.state === 'activated') set({ cache: (await isWhole(active)) ? 'ready' : 'filling' });
    else set({ cache: 'filling' });
  };
  // Workbox stops telling of waiting workers after one that another tab found, so each is followed here.
  const follow = (): void => {
    registration.onupdatefound = follow;
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = () => void inspect();
    }
    void inspect();
  };
  const refresh = (): void => {
    if (document.hidden) return;
    // A first install that was cut off leaves a dead registration, which only a new one replaces.
    const renew = async (): Promise<unknown> => (registration = await workers.register('./sw.js'));
    (registration.active ? registration.update() : renew()).then(follow, follow);
  };

  workers.addEventListener('controllerchange', () => {
    if (isControlled) set({ update: 'applied' });
    isControlled = true;
  });
  document.addEventListener('visibilitychange', refresh);
  addEventListener('online', refresh);
  follow();
  return () => registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
}
