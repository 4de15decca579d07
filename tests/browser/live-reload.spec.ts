import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import { createServer } from 'vite';
import { packageRoot } from '../../src/cli/package-info.ts';
import { expect } from './support/fixture.ts';
import { installFrameDriver } from './support/frames.ts';
import { Player } from './support/player.ts';

/** The development server, on a copy of the source that the test may edit. */
const test = plainTest.extend({
  viewport: { width: 640, height: 360 },
  root: async ({ browserName }, use) => {
    const root = mkdtempSync(join(tmpdir(), `liftoff-${browserName}-`));
    const names =
      'assets docs scenes src systems LICENSE index.html package.json tsconfig.json vite.config.ts';
    for (const name of names.split(' '))
      cpSync(join(packageRoot, name), join(root, name), { recursive: true });
    symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
    await use(root);
    rmSync(root, { recursive: true });
  },
  baseURL: async ({ root }, use) => {
    const server = await createServer({
      root,
      cacheDir: join(root, '.vite'),
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, fs: { allow: [root, packageRoot] } },
    });
    await server.listen();
    await use(server.resolvedUrls.local[0]);
    await server.close();
  },
});

test('saving a rules file replays the run through the new code', async ({ page, root }) => {
  const player = new Player(page);
  async function saveRules(from, to) {
    const path = join(root, 'src/games/asteroids/rules.ts');
    const reloaded = page.waitForEvent('load');
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
    await reloaded;
    await player.reaches('pause');
    return player.state();
  }
  await page.addInitScript(installFrameDriver);
  await player.visit('?game=asteroids&seed=7&difficulty=easy');
  await player.start();
  await player.fastForward(Array.from({ length: 400 }, (_, tick) => ({ x: tick < 10 ? 1 : 0 })));
  expect(await player.entity('player')).toMatchObject({ x: 690 });

  const faster = await saveRules('perSecond(300)', 'perSecond(600)');
  expect(faster).toMatchObject({ tick: 400, status: 'playing' });
  expect(faster.entities[0].x).toBe(740);

  const doomed = await saveRules('radius: 22', 'radius: 2000');
  expect(doomed).toMatchObject({ tick: 59, status: 'playing' });
  await expect(page.getByText('just before it now ends')).toBeVisible();
});
