import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import { createServer } from 'vite';
import { packageRoot } from '../../../src/cli/package-info.ts';
import { installFrameDriver } from './frames.ts';
import { Player } from './player.ts';

const SOURCE =
  'assets docs scenes src systems LICENSE index.html package.json tsconfig.json vite.config.ts';

/** The development server, on a copy of the source that the test may edit. */
export const test = plainTest.extend({
  viewport: { width: 640, height: 360 },
  /** `apply` changes the copy before the server starts. */
  changes: [{ apply() {} }, { option: true }],
  root: async ({ changes }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'liftoff-source-'));
    for (const name of SOURCE.split(' '))
      cpSync(join(packageRoot, name), join(root, name), { recursive: true });
    symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
    changes.apply(root);
    await use(root);
    rmSync(root, { recursive: true });
  },
  baseURL: async ({ root }, use) => {
    const server = await createServer({
      root,
      cacheDir: join(root, '.vite'),
      logLevel: 'silent',
      server: { host: '127.0.0.1', port: 0, fs: { allow: [root, packageRoot] } },
    });
    await server.listen();
    await use(server.resolvedUrls.local[0]);
    await server.close();
  },
  player: async ({ page }, use) => {
    await page.addInitScript(installFrameDriver);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await use(new Player(page));
  },
});
