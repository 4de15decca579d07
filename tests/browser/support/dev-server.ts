import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import { createServer } from 'vite';
import { packageRoot } from '#cli/package-info';
import { Player } from '#tools/support/player';
import { copySource } from '../../support/files.ts';
import { pictureFailure } from './tabs.ts';
import { setUp } from '#tools/support/page-setup';

/** The development server, on a copy of the source. The tests of a worker share it. */
export const test = plainTest.extend({
  viewport: { width: 640, height: 360 },
  /** `apply` changes the copy before the server starts. */
  changes: [{ apply() {} }, { option: true, scope: 'worker' }],
  server: [
    async ({ changes }, use) => {
      const root = mkdtempSync(join(tmpdir(), 'liftoff-source-'));
      copySource(root);
      changes.apply(root);
      const server = await createServer({
        root,
        cacheDir: join(root, '.vite'),
        logLevel: 'silent',
        server: { host: '127.0.0.1', port: 0, fs: { allow: [root, packageRoot] } },
      });
      await server.listen();
      await use(server);
      await server.close();
      rmSync(root, { recursive: true });
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.resolvedUrls.local[0]),
  /** Changes a file's text until the test ends. */
  edit: async ({ server, page }, use) => {
    const originals = new Map();
    const save = async (path, text) => {
      const noticed = once(server.watcher, 'change');
      writeFileSync(path, text);
      await noticed;
    };
    await use((name, change) => {
      const path = join(server.config.root, name);
      const text = readFileSync(path, 'utf8');
      if (!originals.has(path)) originals.set(path, text);
      return save(path, change(text));
    });
    await page.goto('about:blank');
    for (const [path, text] of originals) await save(path, text);
  },
  hasAudio: [false, { option: true }],
  player: async ({ page, hasAudio }, use, info) => {
    await setUp(page, { hasAudio });
    await use(new Player(page));
    await pictureFailure(page, info);
  },
});
