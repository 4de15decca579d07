import type { PrecacheEntry } from 'workbox-precaching';
import { OfflineCopy } from './offline-copy.ts';

// These types are declared here, as TypeScript's WebWorker library conflicts with the DOM's.
interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  message: WorkerEvent & {
    data: { stamp?: string } | null;
    source: { postMessage(message: string): void };
  };
  fetch: WorkerEvent & { request: Request; respondWith(response: Promise<Response>): void };
}
/** The build replaces this with the list of the site's files. */
declare const SITE_FILES: PrecacheEntry[];

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<K extends keyof WorkerEvents>(
    type: K,
    listener: (event: WorkerEvents[K]) => void,
  ): void;
};

const { scope } = self.registration;
const copy = new OfflineCopy(SITE_FILES, `${scope}index.html`);

// The worker activates itself once it has every file, as a broken page could not ask it to.
self.addEventListener('install', (event) => {
  event.waitUntil(copy.fill().then(() => self.skipWaiting()));
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  // If the host can't be reached, the next message from a page tries again.
  if (event.data?.stamp) event.waitUntil(onPageStarted(event).catch(() => {}));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const { origin, pathname } = new URL(request.url);
  // Some apps escape a link's `#` as `%23`, which would give a 404 from the host.
  if (request.mode === 'navigate' && pathname.includes('%23')) {
    return event.respondWith(Promise.resolve(Response.redirect(request.url.replace('%23', '#'))));
  }
  const url = origin + pathname + (pathname.endsWith('/') ? 'index.html' : '');
  event.respondWith(copy.read(url).then((stored) => stored ?? fetch(request)));
  // The stored page is refreshed, as a host can change its headers, or what it injects, at any time.
  if (url === copy.page) event.waitUntil(copy.download(url).catch(() => {}));
});

/** Handles the message in which a page, once it has started, reports its build's stamp. */
async function onPageStarted(event: WorkerEvents['message']): Promise<void> {
  if (event.data?.stamp !== copy.stamp) {
    // Ask for a reload only if this build's page is stored, or the reload would change nothing.
    if ((await copy.read(copy.page)) || (await copy.download(copy.page)))
      event.source.postMessage('outdated');
    return;
  }
  const tabs = await self.clients.matchAll();
  // Another tab may need an older build's files, and the next build shares the cache.
  const { installing, waiting } = self.registration;
  if (tabs.length <= 1 && !installing && !waiting) await copy.dropOtherBuilds(event);
  await copy.fill();
}
