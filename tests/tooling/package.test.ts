import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json';
import { createRun } from '../../src/index.ts';
import { busyPort, runNode, startServer } from '../cli/processes.ts';
import { writeFiles } from '../support/files.ts';
import { scratchFolder } from './scratch.ts';

const checkout = scratchFolder();
const consumer = scratchFolder();
const installed = join(consumer, 'node_modules', manifest.name);
const bin = join(installed, manifest.bin['liftoff-arcade']);

// Packs a copy, then unpacks it beside its declared dependencies alone. No registry is needed.
beforeAll(() => {
  const generated = ['.git', 'node_modules', 'dist', 'test-results'];
  cpSync('.', checkout, { recursive: true, filter: (path) => !generated.includes(basename(path)) });
  symlinkSync(resolve('node_modules'), join(checkout, 'node_modules'), 'junction');
  // Vitest's NODE_ENV would make this a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  const output = execSync('npm pack', { cwd: checkout, env, stdio: 'pipe', encoding: 'utf8' });
  const tarball = join(checkout, output.trim().split('\n').at(-1));
  mkdirSync(installed, { recursive: true });
  execSync('tar -xzf - --strip-components 1', { cwd: installed, input: readFileSync(tarball) });
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(resolve('node_modules', name), join(consumer, 'node_modules', name), 'junction');
  }
  writeFiles(consumer, { 'package.json': '{ "type": "module" }' });
});

test('the module imports without Phaser and agrees with the source', () => {
  writeFiles(consumer, {
    'play.js': `import { createRun } from 'liftoff-arcade';
      const run = createRun('asteroids', { seed: 7 });
      for (let tick = 0; tick < 200; tick++) run.step({ x: 1 });
      console.log(run.hash());`,
  });
  const run = createRun('asteroids', { seed: 7 });
  for (let tick = 0; tick < 200; tick++) run.step({ x: 1 });
  expect(runNode(['play.js'], consumer)).toMatchObject({ stdout: `${run.hash()}\n`, stderr: '' });
});

test.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'esnext'],
])('the types resolve under %s', (moduleResolution, module) => {
  const compilerOptions = { module, moduleResolution, lib: ['ES2022'], types: [], strict: true };
  writeFiles(consumer, {
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['typed.ts'] }),
    'typed.ts': `import { createRun } from 'liftoff-arcade';
      const run = createRun('asteroids', { seed: 7, difficulty: 'hard' });
      export const tick: number = run.state().tick;
      // @ts-expect-error
      run.step({ x: 'left' });`,
  });
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const result = runNode([tsc, '--noEmit', '--skipLibCheck', 'false'], consumer);
  expect(result).toMatchObject({ status: 0, stdout: '' });
});

test('the command serves the site and its notices on loopback, isolated', async () => {
  const url = await startServer([bin, '--port', '0', '--no-open'], consumer);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(url);
  expect(page.headers.get('cross-origin-opener-policy')).toBe('same-origin');
  expect(page.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
  const [, script] = /src="(\.\/[^"]+\.js)"/.exec(await page.text());
  expect((await fetch(url + script)).headers.get('content-type')).toContain('javascript');
  expect((await fetch(`${url}missing.js`)).status).toBe(404);
  const notices = await (await fetch(`${url}third-party-notices.txt`)).text();
  for (const name of ['phaser', 'bitecs', 'zzfx', 'valibot', 'idb', 'fflate', 'oxanium']) {
    expect(notices).toContain(name);
  }
  expect(existsSync(join(installed, 'LICENSE'))).toBe(true);
});

test.skipIf(process.platform === 'win32')('the command opens a browser at its URL', async () => {
  const opener = '#!/bin/sh\necho "$1" >> opened.txt\n';
  writeFiles(consumer, { 'bin/xdg-open': opener, 'bin/open': opener, 'opened.txt': '' }, 0o755);
  const env = { PATH: join(consumer, 'bin') };
  await startServer([bin, '--port', '0', '--no-open'], consumer, env);
  const url = await startServer([bin, '--port', '0'], consumer, env);
  const opened = () => readFileSync(join(consumer, 'opened.txt'), 'utf8');
  await expect.poll(opened, { timeout: 30_000 }).toBe(`${url}\n`);
});

test('a busy port gets one sentence and exit code 1', async () => {
  const port = await busyPort();
  expect(runNode([bin, '--port', port], consumer)).toEqual({
    status: 1,
    stdout: '',
    stderr: `Port ${port} is already in use: choose another with --port.\n`,
  });
});
