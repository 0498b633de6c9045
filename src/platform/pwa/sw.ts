import { clientsClaim } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

interface WorkerEvent extends MessageEvent<{ readonly type?: string } | null> {
  waitUntil(work: Promise<unknown>): void;
}

declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { matchAll(): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'message', listener: (event: WorkerEvent) => void): void;
};

/**
 * A host's cache may still give the page of another build, whose scripts this worker will never hold. The page has no
 * hash to check, since some hosts add to it, so it is known by the assets that it names.
 */
async function belongsToBuild(url: string, response: Response): Promise<boolean> {
  if (!response.ok || !new URL(url).pathname.endsWith('/index.html')) return response.ok;
  const assets = (await response.clone().text()).match(/\.\/assets\/[\w.-]+/g);
  return assets?.every((asset) => precache.getCacheKeyForURL(asset)) ?? false;
}

// A refused file fails the install, so the old version stays whole and the browser tries again later.
const precache: PrecacheController = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await belongsToBuild(request.url, response)) ? response : null,
    },
  ],
});
const openCache = (): Promise<Cache> => caches.open(precache.strategy.cacheName);

precache.addToCacheList(self.__WB_MANIFEST);
// A link passed through a chat gains parameters, and must still find the page.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
// A tab that is still playing on the build before may yet ask for its coach or dealer.
registerRoute(/\/assets\//, async ({ request }) => (await (await openCache()).match(request.url)) ?? fetch(request));
clientsClaim();

/** Fetches whatever the browser has wiped. A newer build's files are refused, and wait for its own worker. */
async function fillCache(): Promise<boolean> {
  const cache = await openCache();
  const held = new Set((await cache.keys()).map((request) => request.url));
  for (const [url, key] of precache.getURLsToCacheKeys()) {
    if (held.has(key)) continue;
    const response = await fetch(url, { cache: 'reload', integrity: precache.getIntegrityForCacheKey(key) });
    if (!(await belongsToBuild(url, response))) return false;
    // A page cannot be served from a redirected response, which some hosts give for index.html.
    await cache.put(key, response.redirected ? new Response(response.body, response) : response);
  }
  return true;
}

/** Drops other builds' files once only the asking page, which is of this build, could want any. */
async function sweepCache(event: WorkerEvent): Promise<void> {
  const { installing, waiting } = self.registration;
  if (!installing && !waiting && (await self.clients.matchAll()).length === 1) await precache.activate(event);
}

self.addEventListener('install', (event) => void precache.install(event));

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type !== 'FILL_CACHE') return;
  const answer = (isWhole: boolean): void => event.ports[0].postMessage(isWhole);
  event.waitUntil(
    fillCache()
      .then(answer, () => answer(false))
      .then(() => sweepCache(event)),
  );
});
