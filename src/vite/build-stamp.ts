import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Finds the build's id in a built page. */
export const stampIn = (html: string): string | undefined =>
  /\bbuild-[\da-f]{16}\b/.exec(html)?.[0];

/**
 * Adds the build's id to the end of the page. Hosts minify pages and add to them, so the service
 * worker looks for this stamp, not a hash, to tell whether a page is stale or cut short.
 */
export function buildStamp(): Plugin {
  return {
    name: 'build-stamp',
    apply: 'build',
    transformIndexHtml: {
      // By now the page names its script and style sheet, whose hashes cover every other file.
      order: 'post',
      handler(html) {
        const stamp = `build-${createHash('sha256').update(html).digest('hex').slice(0, 16)}`;
        return [{ tag: 'div', attrs: { hidden: true, 'data-build': stamp }, injectTo: 'body' }];
      },
    },
  };
}
