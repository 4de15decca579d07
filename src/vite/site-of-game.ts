import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { defineManifest, type ManifestSpec } from '#view/define-manifest';
import type { Site } from './site.ts';

const isFile = (url: unknown): url is string =>
  typeof url === 'string' && !/^(data|https?):/.test(url);

/** What the page needs of a definition or manifest. Throws if it has a mistake, or lacks a file. */
export function siteOf(game: object, publicFolder: string): Partial<Site> {
  const manifest = defineManifest(game as ManifestSpec);
  const { title, tagline, card, backdrop, icon, pictures, sounds, howToPlay, trimsPhaser } =
    manifest;
  // An imported file has a `file:` URL in Node. Any other name is that of a file in `publicFolder`.
  const pathOf = (url: string): string =>
    url.startsWith('file:') ? fileURLToPath(url) : join(publicFolder, unescape(url));
  const legend = howToPlay?.things.map(({ picture }) => picture) ?? [];
  const named = [card, backdrop, icon, ...legend, ...Object.values({ ...pictures })];
  const files = [...named, ...Object.values({ ...sounds })].filter(isFile);
  const rooted = files.find((url) => url.startsWith('/'));
  if (rooted)
    throw new Error(
      `Its manifest names "${rooted}": drop the slash, so that the site works in any folder.`,
    );
  const missing = files.map(pathOf).find((path) => !existsSync(path));
  if (missing) throw new Error(`Its manifest names ${missing}, but there is no such file.`);
  const description = tagline || undefined;
  return { title, description, icon: isFile(icon) ? pathOf(icon) : undefined, trimsPhaser };
}
