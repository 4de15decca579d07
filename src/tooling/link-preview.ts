import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const PREVIEW_FILE = 'preview.jpg';

/**
 * Gives the site the picture that chats show for a link to it. Many take only a whole URL, which
 * needs `ARCADE_URL` to say where the site will be.
 */
export function linkPreview(site = process.env.ARCADE_URL): Plugin {
  if (site && !/^https?:\/\/[^\s?#]+$/.test(site)) {
    throw new Error(
      `ARCADE_URL must be the site's address, starting with https://, not "${site}".`,
    );
  }
  const content = `${site?.replace(/\/$/, '') || '.'}/${PREVIEW_FILE}`;
  return {
    name: 'link-preview',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { property: 'og:image', content }, injectTo: 'head' },
    ],
    generateBundle(): void {
      const source = readFileSync(new URL(`../../assets/arcade/${PREVIEW_FILE}`, import.meta.url));
      this.emitFile({ type: 'asset', fileName: PREVIEW_FILE, source });
    },
  };
}
