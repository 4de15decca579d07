import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { createBot, createRun, type RunState } from '#index';
import { pathOf } from '#tools/support/replay-files';
import { recordedReplays } from '../replays/pins.ts';
import { copySource, writeFiles } from '../support/files.ts';
import { scratchFolder } from '../tools/scratch.ts';
import { follow, guideSteps, isAnyFollowed } from './guide.ts';

const ARCADE = 'node --no-warnings --import tsx src/cli/main.ts';
const MAGNET = 'src/games/asteroids/sim/systems/magnet.ts';

const steps = guideSteps();
const code = [...new Set(steps.map(({ path }) => path))].filter((path) => path.endsWith('.ts'));
const copy = scratchFolder();

function shell(command: string) {
  const env = { ...process.env, NO_COLOR: '1' };
  const result = spawnSync(command, { cwd: copy, env, shell: true, encoding: 'utf8' });
  return { status: result.status, output: result.stdout + result.stderr };
}

function succeed(command: string) {
  const { status, output } = shell(command);
  expect(status, output).toBe(0);
  return output;
}

/** Copies of the magnet with one mistake each, as `name: [right, wrong]`. */
function writeMistakes(mistakes: Record<string, [string, string]>) {
  const magnet = readFileSync(join(copy, MAGNET), 'utf8');
  for (const [name, [right, wrong]] of Object.entries(mistakes)) {
    writeFiles(copy, {
      [`src/games/asteroids/sim/systems/${name}.ts`]: magnet.replace(right, wrong),
    });
  }
}

test.each([
  ['adding-a-system', { files: 1, assets: 0, lines: 1 }],
  ['adding-a-perk', { files: 1, assets: 1, lines: 1 }],
  ['adding-an-enemy', { files: 2, assets: 1, lines: 1 }],
  ['adding-a-game', { files: 4, assets: 2, lines: 1 }],
])('%s costs %j, with its rules version and apart from its test', (guide, cost) => {
  const own = guideSteps([guide]).filter(({ path }) => !path.startsWith('tests/'));
  const diffs = own.filter(({ isDiff }) => isDiff);
  const assets = own.filter(({ path }) => path.startsWith('assets/')).length;
  const lines = diffs.flatMap(({ text }) => text.match(/^[+-]/gm)).length;
  expect({ files: own.length - diffs.length - assets, assets, lines }).toEqual(cost);
});

describe.skipIf(isAnyFollowed())('a copy of the source with the guides followed', () => {
  beforeAll(() => {
    copySource(copy);
    follow(steps, copy);
    // A kit game's folder drops in unchanged.
    cpSync(join(copy, 'starter/game'), join(copy, 'src/games/firefly'), { recursive: true });
    appendFileSync(
      join(copy, 'src/games/list.ts'),
      "export * as firefly from '#games/firefly/sim/versions';\n",
    );
  });

  test('passes the type check and the linter', () => {
    succeed('npm run typecheck');
    succeed(`npm run lint -- ${code.join(' ')} src/games/firefly`);
  });

  test("passes the guides' own tests", () => {
    expect(succeed('npm run test:unit -- magnet second-skin gobbler glean')).toMatch(
      /Test Files +4 passed \(4\)/,
    );
  });

  test('is told that the perk lacks a sound and a cue, and not that its icon is spare', () => {
    cpSync('tests/view/builds.test.ts', join(copy, 'tests/view/builds.test.ts'));
    const { output } = shell('npm run test:unit -- view/builds -t "has (a picture|its own|a cue)"');
    expect(output.match(/(?<=FAIL .*)has [\w ]+$/gm), output).toEqual(['has its own', 'has a cue']);
    expect(output).toContain('secondSkin');
  });

  test('builds, with each new version known to the menus', () => {
    succeed('npx vite build');
    const folder = join(copy, 'dist/site/assets');
    const home = readdirSync(folder).find((name) => /^index-.*\.js$/.test(name));
    const script = readFileSync(join(folder, home), 'utf8');
    expect(script).toContain('`asteroids`,rulesVersion:2');
    expect(script.match(/(?<=`)[\w-]+(?=`,rulesVersion:3)/g).sort()).toEqual([
      'asteroids-overdrive',
      'jump-overdrive',
    ]);
  });

  test("has the kit's starter among its games", () => {
    expect(succeed(`${ARCADE} run firefly --ticks 60`)).toMatch(/^flashes +\d$/m);
  });

  test('still verifies every committed replay', () => {
    const replays = recordedReplays().map(({ name }) => JSON.stringify(pathOf(name)));
    const output = succeed(`${ARCADE} verify ${replays.join(' ')}`);
    expect(output.match(/: OK/g)).toHaveLength(replays.length);
  });

  test('sends that enemy into the newest rules alone, where the bot plays on', () => {
    const play = (flags) =>
      JSON.parse(succeed(`${ARCADE} run asteroids-overdrive --ticks 300 --json ${flags}`));
    const kinds = ({ entities }) => entities.map(({ kind }) => kind);
    expect(kinds(play(''))).toContain('gobbler');
    expect(kinds(play('--rules-version 2'))).not.toContain('gobbler');
  });

  test('shows the system to a probe and the component to an inspector, unregistered', () => {
    writeFiles(copy, {
      'observe.ts': `
        import { Simulation } from './src/engine/simulation.ts';
        import { findGame } from './src/games/index.ts';
        const { run, runner, world } = new Simulation(findGame('asteroids'));
        const counts = {};
        runner.probe = {
          now: () => 0,
          system: (slot, start, end, count) => (counts[runner.entries[slot].system.name] = count),
          tick() {},
        };
        const id = run.spawn('shield', { x: 840, y: 360 });
        run.step();
        const components = world.componentsOf(world.find(id)).map(({ name }) => name);
        console.log(JSON.stringify({ counts, components }));`,
    });
    const { counts, components } = JSON.parse(
      succeed('node --no-warnings --import tsx observe.ts'),
    );
    expect(counts.magnet).toBe(1);
    expect(components).toContain('Attracted');
  });

  test('still plays a version 1 replay, which the magnet would change, and records version 2', () => {
    const run = createRun('asteroids', { seed: 7 });
    // It stops with a pickup in the magnet's range.
    const isNear = ({ entities: [me, ...others] }: RunState) =>
      others.some(({ kind, x, y }) => kind !== 'asteroid' && Math.hypot(x - me.x, y - me.y) < 200);
    const bot = createBot('asteroids');
    for (let i = 0; i < 3000 && !isNear(run.state()); i++) run.step(bot(run.state()));
    expect(isNear(run.state())).toBe(true);
    writeFiles(copy, {
      'old.json': run.replay(),
      'play-old.ts': `
        import { readFileSync } from 'node:fs';
        import { InputTape } from './src/engine/replay/tape.ts';
        import { createRun, playReplay } from './src/index.ts';
        const text = readFileSync('old.json', 'utf8');
        const { seed, inputs, rulesVersion } = JSON.parse(text);
        const fresh = createRun('asteroids', { seed });
        const tape = new InputTape(inputs);
        for (let input = tape.next(); input; input = tape.next()) fresh.step(input);
        console.log(JSON.stringify({
          versions: [rulesVersion, JSON.parse(fresh.replay()).rulesVersion],
          oldHash: playReplay(text).hash(),
          newHash: playReplay(fresh.replay()).hash(),
        }));`,
    });
    const played = JSON.parse(succeed('node --no-warnings --import tsx play-old.ts'));
    expect(played).toMatchObject({ versions: [1, 2], oldHash: run.hash() });
    expect(played.newHash).not.toBe(run.hash());
  });

  test('fails the type check on a wrong component or field name', () => {
    writeMistakes({
      'wrong-component': ['query: [Pickup]', 'query: [Pickup, Pikcup]'],
      'wrong-read': ['velocity.x[', 'velocity.vx['],
      'wrong-attach': [
        'addComponent(world, pickup, Attracted)',
        'world.attach(pickup, Attracted, { sped: 1 })',
      ],
    });
    const { status, output } = shell('npm run typecheck');
    expect(status).not.toBe(0);
    expect(output).toMatch(/wrong-component\.ts.*'Pikcup'/);
    expect(output).toMatch(/wrong-read\.ts.*'vx'/);
    expect(output).toMatch(/wrong-attach\.ts.*'sped'/);
  });
});
