import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

/** A browser refuses these files under another content type, and a wrong one would stay cached. */
const TYPES: Partial<Record<string, string>> = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
};
/** Icons, licences and the web manifest. Hosts may alter or block these, and no game needs them. */
const OPTIONAL = /\.(png|txt|webmanifest)$/;

async function hashOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * One build's files in the browser's cache. Each file is verified when stored and when read, as
 * other versions of the service worker write to the same cache.
 */
export class OfflineCopy {
  private readonly files = new PrecacheController();

  /** An entry's `integrity` is the hash of its file, or for the page, the build's id (`stamp`). */
  constructor(
    entries: PrecacheEntry[],
    readonly page: string,
  ) {
    this.files.addToCacheList(entries);
  }

  get stamp(): string {
    return this.integrityOf(this.page);
  }

  /** Downloads each missing or damaged file. Throws if a file that a game needs can't be fetched. */
  async fill(): Promise<void> {
    for (const url of this.files.getCachedURLs()) {
      if (await this.read(url)) continue;
      // The second try adds a query, to bypass a bad copy in the browser's or the host's cache.
      const isStored =
        (await this.download(url)) || (await this.download(url, `?fresh=${Date.now()}`));
      if (!isStored && !OPTIONAL.test(url)) throw new Error(`The host has no good copy of ${url}.`);
    }
  }

  /** The stored file, if it is intact. */
  async read(url: string): Promise<Response | undefined> {
    const key = this.files.getCacheKeyForURL(url);
    try {
      const stored = await (await this.open()).match(key ?? url, { ignoreVary: true });
      // A file that this build doesn't list may be a chunk for a tab that still runs an older one.
      return key && stored ? await this.copyIfIntact(url, stored) : stored;
    } catch {
      // The caller then tries the network.
      return undefined;
    }
  }

  /** Downloads a file, and stores it if it belongs to this build. Returns whether it was stored. */
  async download(url: string, query = ''): Promise<boolean> {
    const cache = query || url === this.page ? 'no-cache' : 'default';
    const intact = await fetch(url + query, { cache })
      .then((response) => this.copyIfIntact(url, response))
      .catch(() => undefined);
    if (intact) await (await this.open()).put(this.keyOf(url), intact);
    return intact !== undefined;
  }

  async dropOtherBuilds(event: Parameters<PrecacheController['activate']>[0]): Promise<void> {
    await this.files.activate(event);
  }

  /** The response if it is intact, as a copy, since browsers refuse a page that was redirected. */
  private async copyIfIntact(url: string, response: Response): Promise<Response | undefined> {
    if (!response.ok) return undefined;
    const bytes = await response.arrayBuffer();
    const isIntact =
      url === this.page
        ? new TextDecoder().decode(bytes).includes(this.stamp)
        : (await hashOf(bytes)) === this.integrityOf(url);
    if (!isIntact) return undefined;
    const headers = new Headers(response.headers);
    const type = TYPES[url.slice(url.lastIndexOf('.') + 1)];
    if (type) headers.set('Content-Type', type);
    return new Response(bytes, { headers });
  }

  private open(): Promise<Cache> {
    return caches.open(this.files.strategy.cacheName);
  }

  private keyOf(url: string): string {
    return this.files.getCacheKeyForURL(url) as string;
  }

  private integrityOf(url: string): string {
    return this.files.getIntegrityForCacheKey(this.keyOf(url)) as string;
  }
}
