import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

interface WorkerMessage extends MessageEvent<{ readonly type?: string } | null> {
  waitUntil(work: Promise<unknown>): void;
}

declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  addEventListener(type: 'message', listener: (event: WorkerMessage) => void): void;
};

const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
// A link passed through a chat gains parameters, and must still find the page.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
cleanupOutdatedCaches();
clientsClaim();

/** Fetches whatever the browser has wiped. The hashes refuse a newer build's files, which wait for its own worker. */
async function fillCache(): Promise<boolean> {
  const cache = await caches.open(precache.strategy.cacheName);
  const held = new Set((await cache.keys()).map((request) => request.url));
  for (const [url, key] of precache.getURLsToCacheKeys()) {
    if (held.has(key)) continue;
    const response = await fetch(url, { cache: 'reload', integrity: precache.getIntegrityForCacheKey(key) });
    if (!response.ok) return false;
    // A page cannot be served from a redirected response, which some hosts give for index.html.
    await cache.put(key, response.redirected ? new Response(response.body, response) : response);
  }
  return true;
}

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type !== 'FILL_CACHE') return;
  const answer = (isWhole: boolean): void => event.ports[0].postMessage(isWhole);
  event.waitUntil(fillCache().then(answer, () => answer(false)));
});
