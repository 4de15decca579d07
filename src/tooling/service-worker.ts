import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

// TypeScript's worker library would replace the page's global types throughout the project.
interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  message: WorkerEvent & { data: unknown };
  fetch: WorkerEvent & { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  /** The build replaces this with the list of the site's files. */
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<K extends keyof WorkerEvents>(
    type: K,
    listener: (event: WorkerEvents[K]) => void,
  ): void;
};

const { scope } = self.registration;
const files = new PrecacheController();
files.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => void files.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  if (event.data === 'tidy') event.waitUntil(dropOldFiles(event));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(scope)) event.respondWith(answer(request));
});

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname + (pathname.endsWith('/') ? 'index.html' : '');
  // A file that this version doesn't list may be a chunk for a tab that still runs an older one.
  const key = files.getCacheKeyForURL(url) ?? url;
  const { cacheName } = files.strategy;
  const cached = await caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
  return cached ?? fetch(request);
}

/** Asked for by a page that has just loaded. Any other tab may still need the old files. */
async function dropOldFiles(event: WorkerEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  // The next version shares the cache, and its files are not in this one's list.
  const { installing, waiting } = self.registration;
  if (tabs.length <= 1 && !installing && !waiting) await files.activate(event);
}
