import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { createRun, type Skill } from '#index';
import { readWorkload } from '#cli/profile-workload';
import { botRun } from '../support/runs.ts';
import { arcade } from './processes.ts';

const folder = mkdtempSync(join(tmpdir(), 'overdrive-'));
const flags = ['--seed', '7', '--ticks', '300'];
afterAll(() => rmSync(folder, { recursive: true }));

const runOf = (game: string, skill: Skill) => botRun(game, { seed: 7 }, 300, skill);

describe.each(['asteroids-overdrive', 'jump-overdrive', 'space-overdrive'])('%s', (game) => {
  test('run plays as the regular does in the library, and prints the stats', () => {
    const run = runOf(game, 'regular');
    const rows = arcade('run', game, ...flags)
      .stdout.split('\n')
      .map((line) => line.split(/ +/));
    for (const [name, value] of Object.entries({ ...run.state().stats, hash: run.hash() })) {
      expect(rows).toContainEqual([name, String(value)]);
    }
  });

  test('run --skill picks the bot, and verify and profile take what it records', () => {
    const run = runOf(game, 'expert');
    const file = join(folder, 'expert.json');
    const { stdout } = arcade(
      'run',
      game,
      ...flags,
      '--skill',
      'expert',
      '--json',
      '--record',
      file,
    );
    expect(JSON.parse(stdout)).toEqual(run.state());
    expect(run.hash()).not.toBe(runOf(game, 'regular').hash());
    expect(JSON.parse(arcade('verify', file, '--json').stdout)).toMatchObject([
      { ok: true, game, seed: 7, ticks: 300, hash: run.hash() },
    ]);
    expect(JSON.parse(arcade('profile', file, '--json').stdout)).toMatchObject({
      game,
      ticks: 300,
    });
    const refused = arcade('profile', file, '--skill', 'expert');
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('--skill') });
  });

  test('profile times each system, and notices a baseline of another skill', () => {
    const brief = ['--seed', '7', '--ticks', '30'];
    const { stdout } = arcade('profile', game, ...brief, '--skill', 'novice', '--json');
    const { systems, skill } = JSON.parse(stdout);
    const { entries } = new Simulation(findGame(game)).runner;
    expect(systems.map(({ name }) => name)).toEqual(entries.map(({ system }) => system.name));
    expect(skill).toBe('novice');
    const baseline = join(folder, 'baseline.json');
    writeFileSync(baseline, stdout);
    expect(arcade('profile', game, ...brief, '--baseline', baseline)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(
        'different play (30 ticks, seed 7, pilot fox, heat 0, skill novice)',
      ),
    });
  });

  test('what profile times is the play of the bot with that skill', async () => {
    const values = new Map(Object.entries({ seed: '7', ticks: '300', skill: 'novice' }));
    const { runs } = await readWorkload({ values, positionals: [game] });
    const run = createRun(game, { seed: 7 });
    for (const input of runs[0].inputs) run.step(input);
    expect(run.replay()).toBe(runOf(game, 'novice').replay());
  });
});

test('--pilot and --heat reach the run and its replay, and --rules-version 1 takes neither', () => {
  const file = join(folder, 'owl.json');
  const optionsOf = (...more: string[]) => {
    arcade('run', 'voyage', '--ticks', '30', '--record', file, ...more);
    const [{ rulesVersion, options }] = JSON.parse(arcade('verify', file, '--json').stdout);
    return [rulesVersion, options];
  };
  expect(optionsOf('--pilot', 'owl', '--heat', '10')).toEqual([2, { pilot: 'owl', heat: 10 }]);
  expect(optionsOf('--rules-version', '1', '--twist', 'glass')).toEqual([1, { twist: 'glass' }]);
});
