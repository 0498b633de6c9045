import { clientsClaim } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { withRetries } from '../device/retry';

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

/** Twice a browser's six connections to an HTTP/1 host, so that none is idle while a file is being stored. */
const AT_ONCE = 12;
/** A request that has stalled would otherwise hold up the install for minutes. */
const PATIENCE_MS = 30_000;

const precache = new PrecacheController();
const openCache = (): Promise<Cache> => caches.open(precache.strategy.cacheName);

precache.addToCacheList(self.__WB_MANIFEST);
// A link passed through a chat gains parameters, and must still find the page.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
// A tab that is still playing on the build before may yet ask for its coach or dealer.
registerRoute(/\/assets\//, async ({ request }) => (await (await openCache()).match(request.url)) ?? fetch(request));
clientsClaim();

async function store(cache: Cache, url: string, key: string, attempt: number): Promise<void> {
  const integrity = precache.getIntegrityForCacheKey(key);
  // A checked file may come from the browser's own cache, unless that has just given a wrong one.
  const mode = integrity && attempt === 0 ? 'default' : 'reload';
  const response = await fetch(url, { cache: mode, integrity, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!(await belongsToBuild(url, response))) throw new Error(`${url} is not of this build.`);
  // A page cannot be served from a redirected response, which some hosts give for index.html.
  await cache.put(key, response.redirected ? new Response(response.body, response) : response);
}

/** Fetches whatever the cache lacks, so each try goes on from the last. It rejects unless the cache ends up whole. */
async function fillCache(): Promise<void> {
  const cache = await openCache();
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !held.has(key));
  // The page comes last, so that it is never there without the files that it names.
  const pages = missing.filter(([url]) => url.endsWith('.html'));
  const queue = missing.filter((file) => !pages.includes(file));
  const drain = async (files: [string, string][]): Promise<void> => {
    for (let file = files.shift(); file; file = files.shift()) {
      const [url, key] = file;
      await withRetries((attempt) => store(cache, url, key, attempt));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, () => drain(queue)));
  await drain(pages);
}

/** Deletes other builds' files when no other tab is open and no update is waiting. */
async function sweepCache(event: WorkerEvent): Promise<void> {
  const { installing, waiting } = self.registration;
  if (!installing && !waiting && (await self.clients.matchAll()).length === 1) await precache.activate(event);
}

// A file that is refused fails an update, so the old version stays whole. A first worker has nothing to protect, and
// fills its cache once it is active, when the page asks: Chromium allows an installing worker only three requests at once.
self.addEventListener('install', (event) => self.registration.active && event.waitUntil(fillCache()));

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type !== 'FILL_CACHE') return;
  const answer = (isWhole: boolean): void => event.ports[0].postMessage(isWhole);
  event.waitUntil(
    fillCache()
      .then(
        () => answer(true),
        () => answer(false),
      )
      .then(() => sweepCache(event)),
  );
});
