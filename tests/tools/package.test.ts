import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { createRun } from '#index';
import { busyPort, runNode, startServer } from '../cli/processes.ts';
import { follow, readSteps } from '../docs/guide.ts';
import { writeFiles } from '../support/files.ts';
import { packCheckout } from '../support/pack.ts';
import { scratchFolder } from './scratch.ts';

const checkout = scratchFolder();
const consumer = scratchFolder();
const installed = join(consumer, 'node_modules', manifest.name);
const bin = join(installed, manifest.bin['liftoff-arcade']);
let packed;

// Packs a copy, then unpacks it beside its declared dependencies alone. No registry is needed.
beforeAll(() => {
  packed = packCheckout(checkout);
  const { tarball } = packed;
  mkdirSync(installed, { recursive: true });
  execSync('tar -xzf - --strip-components 1', { cwd: installed, input: readFileSync(tarball) });
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(consumer, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  writeFiles(consumer, { 'package.json': '{ "type": "module" }' });
});

test('a build with no address warns of its preview picture', () => {
  expect(packed.stderr).toMatch(/ARCADE_URL is not set.*preview picture/);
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
      import { hasComponent, Not, query } from 'bitecs';
      import { defineComponent, defineGame, defineSystem, float, stat } from 'liftoff-arcade/engine';
      import { movement, spawner } from 'liftoff-arcade/systems';
      const run = createRun('asteroids', { seed: 7, difficulty: 'hard' });
      export const tick: number = run.state().tick;
      const Fuel = defineComponent('Fuel', { left: float() });
      export const systems = [movement, defineSystem({ name: 'burn', query: [Fuel], run(world, all) {
        for (const one of all) world.store(Fuel).left[one]--;
        // @ts-expect-error
        world.store(Fuel).letf;
      } }), defineSystem({ name: 'share', queries: { full: [Fuel], dry: [Not(Fuel)] }, run(world, lists) {
        for (const one of [...lists.full, ...query(world, [Fuel])]) hasComponent(world, one, Fuel);
        // @ts-expect-error
        lists.wet;
      } })];
      export const game = defineGame({
        id: 'tanks', dimensions: 2, rules: { room: 4 }, buttons: {}, events: [], freezesWhileDying: false,
        options: { count: { min: 1, max: 9, initial: 1 }, size: { choices: ['s', 'l'], initial: 's' } },
        kinds: { tank: (world, one) => world.attach(one, Fuel, { left: world.options.count }) },
        stats: { score: stat(Fuel, 'left') },
        capacity: (options, rules) => options.count * rules.room,
        populate(world) {
          const size: 's' | 'l' = world.options.size;
          // @ts-expect-error
          const count: string = world.options.count;
        },
        createBot: () => () => ({}),
        schedule: () => ({
          spawn: [spawner([{ kind: 'tank', every: (world) => 60 / world.options.count }])],
          move: systems,
        }),
      });
      createRun(game, { count: 2 });
      // @ts-expect-error
      run.step({ x: 'left' });`,
  });
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const result = runNode([tsc, '--noEmit', '--skipLibCheck', 'false'], consumer);
  expect(result).toMatchObject({ status: 0, stdout: '' });
});

test("the systems page's solid ground holds a player, stops it at a wall and lets it jump", () => {
  follow(readSteps('docs/reference/systems.md'), consumer);
  writeFiles(consumer, {
    'hop.js': `import { createRun } from 'liftoff-arcade';
      import { defineGame, stat } from 'liftoff-arcade/engine';
      import * as shared from 'liftoff-arcade/systems';
      import { Feet, Solid, solidGround } from './solid-ground.js';
      const { Box, Momentum, Score, Weight, gravity, momentum, movement } = shared;
      const run = createRun(defineGame({
        id: 'hop', dimensions: 2, rules: {}, options: {}, buttons: { fire: 'Jump' }, events: [],
        freezesWhileDying: false, capacity: () => 8, createBot: () => () => ({}),
        stats: { score: stat(Score, 'points') },
        kinds: {
          player(world, one) {
            for (const part of [Feet, Score]) world.attach(one, part);
            world.attach(one, Momentum, { acceleration: 1, friction: 1, topSpeed: 4 });
            world.attach(one, Weight, { gravity: 0.6 });
            world.attach(one, Box, { halfWidth: 10.3, halfHeight: 18.2 });
          },
          block(world, one) {
            world.attach(one, Solid);
            world.attach(one, Box, { halfWidth: 100, halfHeight: 20 });
          },
        },
        populate(world) {
          world.spawn('player', { y: 400 });
          for (const [x, y] of [[0, 510], [200, 510], [250, 470]]) world.spawn('block', { x, y });
        },
        schedule: () => ({ input: [momentum], move: [gravity, movement, solidGround] }),
      }));
      const after = (ticks, input) => {
        for (let i = 0; i < ticks; i++) run.step(input);
        const { x, y } = run.state().entities[0];
        return [x, y];
      };
      const places = [after(30, {}), after(90, { x: 1 })];
      after(1, { fire: true });
      console.log(JSON.stringify([...places, after(45, { x: 1 })[1]]));`,
  });
  const { stdout, stderr } = runNode(['hop.js'], consumer);
  expect(stderr).toBe('');
  const places = [0, 471.8, 139.7, 471.8, 431.8].map((value) => expect.closeTo(value));
  expect(JSON.parse(stdout).flat()).toEqual(places);
});

const ENGINE_PAGE = 'docs/reference/engine.md';

/** The page's commands that name this module. */
const commandsFor = (module) =>
  [...readFileSync(ENGINE_PAGE, 'utf8').matchAll(/^npx liftoff-arcade (.*)$/gm)]
    .map(([, line]) => line)
    .filter((line) => line.includes(module));

test("the Pong of the engine's page is checked, played and verified for two", () => {
  follow(readSteps(ENGINE_PAGE), consumer);
  const results = commandsFor('pong.js').map((line) =>
    runNode([bin, ...line.split(' ')], consumer),
  );
  expect(results).toMatchObject([0, 1, 2].map(() => ({ status: 0, stderr: '' })));
  const { options, inputs, score } = JSON.parse(readFileSync(join(consumer, 'rally.json'), 'utf8'));
  expect([options, inputs.split('|').length]).toEqual([{ players: 2 }, 2]);
  expect(score).toBeGreaterThan(4);
});

describe("a user's game, from the engine's page", () => {
  const [{ text: source }] = readSteps(ENGINE_PAGE);
  const command = (line) => runNode([bin, ...line.split(' ')], consumer);
  beforeAll(() => follow(readSteps(ENGINE_PAGE), consumer));

  test('runs, profiles and replays by the commands given there', () => {
    const [check, run, profile, verify, state] = commandsFor('dodge.js').map(command);
    for (const one of [check, run, profile, verify, state])
      expect(one).toMatchObject({ status: 0, stderr: '' });
    const [, score, hash] = /ticks +600\n.*\nscore +([1-9]\d*)\n[^]*hash +(\w+)/.exec(run.stdout);
    expect(profile.stdout).toMatch(/^chase +move/m);
    expect(verify.stdout).toMatch(
      new RegExp(`dodge, seed 7, wasps 2, .* score ${score}, hash ${hash}`),
    );
    expect(JSON.parse(state.stdout)).toMatchObject({ game: 'dodge', tick: 120 });
    expect(command('profile run.json --tick 120 --game ./dodge.js').status).toBe(0);
  });

  test('plays in code', () => {
    writeFiles(consumer, {
      'own.js': `import { createBot, createRun, playReplay, playReplayTo } from 'liftoff-arcade';
        import dodge from './dodge.js';
        const [run, bot] = [createRun(dodge, { seed: 7, wasps: 3 }), createBot(dodge)];
        const hashes = [run.hash()];
        for (let i = 0; i < 200; i++) hashes.push((run.step(bot(run.state())), run.hash()));
        const again = [playReplayTo(run.replay(), 90, dodge), playReplay(run.replay(), dodge)];
        console.log(JSON.stringify({
          played: [hashes[90], hashes[200]],
          again: again.map((one) => one.hash()),
        }));`,
    });
    const { played, again } = JSON.parse(runNode(['own.js'], consumer).stdout);
    expect(again).toEqual(played);
  });

  test.each([
    [
      'export default defineGame(',
      'export const game = defineGame(',
      'default export must be what defineGame returns, or a manifest with that as its rules, not undefined',
    ],
    ['    move: [', '    moves: [', 'The schedule has moves, whose name must be one of input, '],
    ['const stings =', 'const stings = =', /Unexpected token\. See .*wrong\.js:27\./],
    ["'expired', 'scored'", "'scored'", '"scoring" failed on tick 0: Unknown event "expired"'],
    ["'expired', 'scored'", "'expired'", 'The system "scoring" failed on tick'],
  ])('with "%s" as "%s", it gets a sentence', (right, wrong, cause) => {
    writeFiles(consumer, { 'wrong.js': source.replace(right, wrong) });
    const { status, stderr } = command('run ./wrong.js');
    expect(stderr).toMatch(cause);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^.+\.\n$/)]);
  });
});

describe('the kit, without Vite or Phaser', () => {
  const command = (...args) => runNode([bin, ...args], consumer);
  const breakout = readFileSync('tests/kit/games/breakout.js', 'utf8');
  const manifestWith = (parts) =>
    `import rules from './breakout.js'; export default { rules, ${parts} };`;

  beforeAll(() => {
    writeFiles(consumer, { 'breakout.js': breakout, 'full/notes.txt': 'mine' });
    cpSync('tests/kit/games', join(consumer, 'games'), { recursive: true });
    expect(command('new', 'Mon Jeu é')).toMatchObject({ status: 0, stderr: '' });
  });

  test("runs, profiles, checks and verifies the starter's TypeScript manifest", () => {
    const module = 'Mon Jeu é/game/manifest.ts';
    expect(command('run', module, '--ticks', '300', '--record', 'new.json').stdout).toMatch(
      /^game +mon-jeu-e$/m,
    );
    expect(command('verify', 'new.json', '--game', module).stdout).toContain('OK, mon-jeu-e');
    expect(command('profile', module, '--ticks', '60').stdout).toMatch(/^chasing +resolve/m);
    expect(command('check', module, '--ticks', '300')).toMatchObject({ status: 0, stderr: '' });
    expect(command('verify', 'new.json').stderr).toMatch(
      /unknown game.*name its module with --game\.\n$/,
    );
  });

  test('loads what a game written for Vite imports', () => {
    writeFiles(consumer, {
      'vite-like/manifest.ts': `import Phaser from 'phaser';
        import { Sprites } from 'liftoff-arcade/view';
        import './style.css';
        import text from './level.txt?raw';
        import all, { rows } from './level.json';
        import { rules } from './parts';
        enum Rows { Five = 5 }
        import { GameObjects } from 'phaser';
        class Ship extends GameObjects.Sprite {}
        export const looks = [Phaser.Math.PI2 / 2, Phaser.Display.Color.GetColor(1, 2, 3)];
        const art = import.meta.glob('./art/*.svg');
        console.log(text, all.rows === Rows.Five, rows, typeof Sprites, typeof Ship, art);
        export default { rules };`,
      'vite-like/parts/index.ts': "export { default as rules } from '../../breakout';",
      'vite-like/style.css': '',
      'vite-like/level.txt': '#.#',
      'vite-like/level.json': '\uFEFF{ "rows": 5 }',
    });
    const { stdout, stderr } = command('run', 'vite-like/manifest.ts', '--ticks', '1');
    expect([stdout.split('\n')[0], stderr]).toEqual(['#.# true 5 function function {}', '']);
  });

  test('names the file and line of a wrong field, in TypeScript too', () => {
    const line = breakout.split('\n').findIndex((one) => one.includes('/* mistake */')) + 1;
    const wrong = breakout.replace('/* mistake */', 'velocity.vx[ball] = 1;');
    writeFiles(consumer, { 'field.js': wrong, 'field.ts': `interface Unused {\n}\n${wrong}` });
    expect(command('run', 'field.js').stderr).toMatch(
      new RegExp(`"bouncing" failed on tick 1: .* See .*field\\.js:${line}:`),
    );
    expect(command('run', 'field.ts').stderr).toContain(`field.ts:${line + 2}:`);
  });

  test('check exits 1 for a game that would not replay', () => {
    writeFiles(consumer, {
      'luck.js': breakout.replace('/* mistake */', 'x[ball] += Math.random();'),
    });
    expect(command('check', 'luck.js')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/tick 1 .*"bouncing" changed Position.x of ball/),
    });
  });

  test("check gives its second play another copy of each of the game's files", () => {
    writeFiles(consumer, {
      'wind.ts': 'export const WIND: number = Math.sin(1);',
      'windy.js': `import { WIND } from './wind';\n${breakout.replace('/* mistake */', 'x[ball] += WIND;')}`,
    });
    expect(command('check', 'windy.js').stderr).toContain(
      'as it loads or starts, the game calls Math.sin',
    );
  });

  test('check finds a late flag behind a manifest with no card and lazy rules', () => {
    const flag = breakout
      .replace('/* state */', 'let isLate = false;')
      .replace('/* mistake */', 'isLate ||= world.tick > 60; if (isLate) x[ball]++;');
    writeFiles(consumer, {
      'flag/game.js': flag,
      'flag/versions.js': "export { default as v1 } from './game.js';",
      'flag/manifest.js': `import { defineManifest } from 'liftoff-arcade/view';
        import * as rules from './versions.js?lazy';
        export default defineManifest({ rules });`,
    });
    expect(command('check', 'flag/manifest.js').stderr).toContain('Keep all state in components');
  });

  test('check passes a game that imports one file by two names', () => {
    writeFiles(consumer, {
      'names/package.json': '{ "type": "module", "imports": { "#mark": "./mark.js" } }',
      'names/mark.js': 'export const MARK = {};',
      'names/game.js': `import { MARK } from './mark.js'; import { MARK as SAME } from '#mark';
        ${breakout.replace('/* mistake */', 'if (MARK !== SAME) x[ball]++;')}`,
    });
    expect(command('check', 'names/game.js', '--ticks', '20').status).toBe(0);
  });

  test.each([
    ['new typo/../full', 1, 'The folder "full" is not empty'],
    ['new C#/game', 1, 'a path with "#" in it'],
    ['build breakout.js --out typo/..', 1, '"." holds files that no build made'],
    ['build breakout.js --out public/site', 1, 'Every build copies the folder "public"'],
    [
      'build bad.js',
      1,
      /Unknown kind "bal".* See .*bad\.js:/,
      breakout.replace("spawn('ball'", "spawn('bal'"),
    ],
    ['build breakout.js/x.js', 1, 'there is no such file'],
    ['build bad.js', 1, 'drop the slash', manifestWith("card: '/card.svg'")],
    ['check game/manifest', 2, 'or the file of your own, such as game/manifest.ts'],
    [
      'run bad.js',
      1,
      /Only a view may call Phaser.* See .*bad\.js:/,
      `import Phaser from 'phaser';${breakout.replace('/* mistake */', 'Phaser.Math.Clamp(1, 2, 3);')}`,
    ],
    ['new full', 1, 'The folder "full" is not empty'],
    ['new breakout.js', 1, '"breakout.js" is a file'],
    ['new', 2, 'Name a folder'],
    ['dev', 2, 'Name the module'],
    ['dev nothing.ts', 1, 'there is no such file'],
    ['dev full', 1, 'it is not a JavaScript or TypeScript file'],
    ['dev bad.js', 1, 'default export must be what defineGame returns', 'export default 7;'],
    ['dev breakout.js', 1, 'needs vite 8 and phaser 4: run "npm install --save-dev vite@'],
    ['build breakout.js', 1, 'needs vite 8 and phaser 4'],
    ['build breakout.js --out full', 1, '"full" holds files that no build made'],
    ['build breakout.js --out .', 1, '"." holds files that no build made'],
    ['build bad.js', 1, 'imports "./ball.png", but there is no such file', "import './ball.png';"],
    [
      'build bad.js',
      1,
      /public.ball\.png, but there is no/,
      manifestWith("pictures: { ball: 'ball.png' }"),
    ],
    [
      'build bad.js',
      1,
      'pictures, "bal": choose from player, ball',
      manifestWith("pictures: { bal: '' }"),
    ],
    [
      'build bad.js',
      1,
      'sounds, "broken": choose from broke',
      manifestWith('sounds: { broken: [1] }'),
    ],
    ['build bad.js', 1, 'The manifest has titel, whose name must be', manifestWith("titel: 'A'")],
    ['run bad.js', 1, "manifest's rules must be what defineGame", 'export default { rules: {} };'],
  ])('%s exits %i with one sentence: %s', (line, code, cause, source = '') => {
    writeFiles(consumer, { 'bad.js': source });
    const { status, stderr } = command(...line.split(' '));
    expect(stderr).toMatch(cause);
    expect([status, stderr]).toEqual([code, expect.stringMatching(/^.+\.\n$/)]);
    expect(readdirSync(join(consumer, 'full'))).toEqual(['notes.txt']);
    expect(existsSync(join(consumer, 'dist'))).toBe(false);
  });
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
