import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, inject, test } from 'vitest';
import manifest from '../../package.json';
import { botRun } from '../support/runs.ts';
import { runNode } from './processes.ts';

const command = [inject('command')];
const arcade = (line) => runNode([...command, ...line.split(' ')]);

describe('run', () => {
  test('--json prints the state that the library reaches with the same bot', () => {
    const { status, stdout } = arcade(
      'run asteroids --seed 7 --ticks 300 --difficulty hard --json',
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(
      botRun('asteroids', { seed: 7, difficulty: 'hard' }, 300).state(),
    );
  });

  test('prints the stats and the hash for people', () => {
    const run = botRun('asteroids', { seed: 0 }, 120);
    const { stdout } = arcade('run asteroids --ticks=120');
    const rows = stdout.split('\n').map((line) => line.split(/ +/));
    expect(rows).toContainEqual(['ticks', '120']);
    expect(rows).toContainEqual(['score', String(run.state().stats.score)]);
    expect(rows).toContainEqual(['hash', run.hash()]);
  });

  test('stops at game over', () => {
    const { stdout } = arcade('run asteroids --difficulty hard --json');
    expect(JSON.parse(stdout).status).toBe('over');
  });

  test('ends quietly when the reader has left', async () => {
    const child = spawn(process.execPath, [...command, 'run', 'asteroids', '--ticks', '1']);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  });
});

test('--help lists every command, and --version prints the version', () => {
  const { stdout } = arcade('--help');
  expect(stdout).toMatch(/serve[^]*--port N[^]*run GAME[^]*--seed N[^]*--fail-over PERCENT With/);
  expect(arcade('run -h').stdout).toMatch(/^liftoff-arcade run GAME/);
  expect(arcade('--version').stdout).toBe(`${manifest.version}\n`);
});

test.each([
  ['fly', 'Unknown command "fly"'],
  ['--colour', 'Unknown flag --colour'],
  ['--port', '--port needs a value'],
  ['--port 65536', '"65536"'],
  ['run', 'Name a game'],
  ['run pinball', 'pinball'],
  ['run asteroids twice', '"twice"'],
  ['run asteroids --seed -1', '"-1"'],
  ['run asteroids --seed --json', '--seed needs a value'],
  ['run asteroids --ticks 1.5', '"1.5"'],
  ['run asteroids --json=yes', '--json takes no value'],
  ['run asteroids --difficulty brutal', 'brutal'],
  ['run asteroids-overdrive --difficulty hard', 'not asteroids-overdrive'],
  ['run asteroids-overdrive --skill pro', '"pro"'],
  ['run voyage --pilot badger', 'pilot "badger"'],
  ['run voyage --heat 11', '--heat'],
  ['run jump --heat 1', 'not jump'],
  ['run voyage --rules-version 1 --pilot owl', '--pilot is for rules version 2 of voyage'],
])('"%s" gets one sentence and exit code 2', (line, cause) => {
  const { status, stdout, stderr } = arcade(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.+\.\n$/);
});
