import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import { listen } from '#cli/listen';
import { packageRoot } from '#cli/package-info';
import { createSiteServer } from '#cli/site-server';
import { setUp } from '#tools/support/page-setup';
import { Player } from '#tools/support/player';
import { packCheckout } from '../../support/pack.ts';

const COMMAND = 'node_modules/liftoff-arcade/dist/lib/src/cli/main.js';
/** What npm and Vite have set for this test run would mislead a nested npm. */
const OWN_RUN =
  /^(npm_(package|lifecycle|command|config_(local_)?prefix)|INIT_CWD|FORCE_COLOR|NODE_ENV)/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWN_RUN.test(name))),
  NO_COLOR: '1',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

function shell(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env,
    shell: true,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

function succeed(command, cwd) {
  const { status, output } = shell(command, cwd);
  if (status !== 0) throw new Error(`"${command}" failed:\n${output}`);
  return output;
}

/** A project that `new` made from the packed tarball, outside the checkout, and installed. */
export const test = plainTest.extend({
  viewport: { width: 1070, height: 720 },
  project: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'liftoff-kit-')));
      const { tarball } = packCheckout(join(scratch, 'checkout'));
      mkdirSync(join(scratch, 'maker'));
      succeed(`npm init --yes && npm install "${tarball}"`, join(scratch, 'maker'));
      succeed('npx --no liftoff-arcade new "../my game"', join(scratch, 'maker'));
      const makerHas = (name) => shell(`npm ls ${name}`, join(scratch, 'maker')).status === 0;
      const installedWithPackage = ['vite', 'phaser', 'bitecs'].filter(makerHas);
      // The project must stand on its own.
      for (const name of ['checkout', 'maker']) rmSync(join(scratch, name), { recursive: true });
      const root = join(scratch, 'my game');
      succeed('npm install', root);
      cpSync(join(packageRoot, 'tests/kit/games'), join(root, 'others'), { recursive: true });
      const host = createSiteServer(join(scratch, 'host'));
      await use({
        root,
        installedWithPackage,
        /** What is built into `../host/NAME` is served at this address, under `NAME/`. */
        hostUrl: await listen(host, 0),
        shell: (command) => shell(command, root),
        succeed: (command) => succeed(command, root),
      });
      host.close().closeAllConnections();
      rmSync(scratch, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 900_000 },
  ],
  /** Starts `dev` on a module until the test ends, and returns its address. */
  dev: async ({ project }, use) => {
    const servers = [];
    await use(async (module) => {
      const args = [COMMAND, 'dev', module, '--port', '0', '--no-open'];
      const server = spawn(process.execPath, args, { cwd: project.root, env });
      servers.push([server, once(server, 'close')]);
      let output = '';
      server.stderr.on('data', (chunk) => (output += chunk));
      return new Promise((resolve, reject) => {
        server.stdout.on('data', (chunk) => {
          const url = /(http:\S+)\s/.exec((output += chunk));
          if (url) resolve(url[1]);
        });
        server.on('close', () => reject(new Error(output)));
      });
    });
    for (const [server, closed] of servers) await (server.kill(), closed);
  },
  /** Changes a file of the project until the test ends. Each change is of the original text. */
  edit: async ({ project }, use) => {
    const originals = new Map();
    await use((name, change) => {
      const path = join(project.root, name);
      if (!originals.has(path)) originals.set(path, readFileSync(path, 'utf8'));
      writeFileSync(path, change(originals.get(path)));
    });
    for (const [path, text] of originals) writeFileSync(path, text);
  },
  player: async ({ page }, use) => {
    await setUp(page, { hasAudio: true });
    await use(new Player(page));
  },
});
