import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';
import type { PrecacheEntry } from 'workbox-precaching';
import { stampIn } from './build-stamp.ts';
import { libraryModule } from './library.ts';
import type { Site } from './site.ts';

const NIGHT = '#070b1f';
export const WEB_MANIFEST = 'manifest.webmanifest';
/** Hosts keep back or rewrite files such as `.htaccess`, `_headers`, `CNAME` and `404.html`. */
const FOR_THE_HOST = /(^|\/)\.|^_|^[^.]*$|(?<!^index)\.html$/;

/** Links the web app manifest, and adds the service worker to the built site. */
export function installable(site: Site): Plugin {
  return {
    name: 'installable',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: `./${WEB_MANIFEST}` }, injectTo: 'head' },
    ],
    async writeBundle({ dir = '.' }): Promise<void> {
      const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
        .map(normalizePath)
        .filter((file) => statSync(join(dir, file)).isFile() && !FOR_THE_HOST.test(file))
        .filter((file) => file !== basename(site.preview ?? ''));
      const entries = files.sort().map((file) => entryOf(dir, file));
      await buildServiceWorker(dir, entries);
    },
  };
}

export function webManifestOf(site: Site & { icon: string }): object {
  const { title, shortTitle = title, description, icon } = site;
  const { appIcons = [{ file: icon, sizes: 'any' }] } = site;
  return {
    name: title,
    short_name: shortTitle,
    description,
    lang: 'en',
    scope: './',
    start_url: './',
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    icons: appIcons
      .filter(({ purpose }) => purpose !== 'apple')
      .map(({ file, sizes, purpose }) => ({ src: basename(file), sizes, purpose })),
  };
}

/** What the worker knows a file by. The names in `assets` hold a hash, so they need no revision. */
function entryOf(folder: string, file: string): PrecacheEntry {
  const bytes = readFileSync(join(folder, file));
  const hash = (encoding: 'hex' | 'base64'): string =>
    createHash('sha256').update(bytes).digest(encoding);
  return {
    url: file,
    revision: /^assets\/.*-[\w-]{8}\.\w+$/.test(file) ? null : hash('hex').slice(0, 16),
    integrity: file === 'index.html' ? stampIn(bytes.toString()) : `sha256-${hash('base64')}`,
  };
}

async function buildServiceWorker(outDir: string, entries: PrecacheEntry[]): Promise<void> {
  const entry = libraryModule('src/offline/service-worker');
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { SITE_FILES: JSON.stringify(entries), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry, name: 'worker', formats: ['iife'], fileName: () => 'service-worker.js' },
    },
  });
}
