import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeReplay } from '../../src/engine/replay/format.ts';
import { readReplay } from '../../src/games/index.ts';
import { playReplay } from '../../src/index.ts';
import { profilePlays } from '../../src/profiler/profile.ts';
import { findSlowestTick, replayPlay } from '../../src/profiler/replay-play.ts';
import { runNode } from './processes.ts';

const folder = mkdtempSync(join(tmpdir(), 'replays-'));
const arcade = (...args) => runNode(['--import', 'tsx', 'src/cli/main.ts', ...args]);
const good = join(folder, 'good.json');
let text, state;

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

beforeAll(() => {
  const flags = ['--seed', '7', '--difficulty', 'hard', '--ticks', '300', '--json'];
  state = JSON.parse(arcade('run', 'asteroids', ...flags, '--record', good).stdout);
  text = readFileSync(good, 'utf8');
});
afterAll(() => rmSync(folder, { recursive: true }));

test('run --record saves the run that it printed', () => {
  expect(playReplay(text).state()).toEqual(state);
});

test('verify gives one result, however the file was saved', () => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  const edited = `\ufeff${JSON.stringify(reordered, null, 4).replaceAll('\n', '\r\n')}`;
  const files = [good, file('a', edited), file('b', Buffer.from(edited, 'utf16le'))];
  const { status, stdout } = arcade('verify', ...files, '--json');
  const same = { ok: true, seed: 7, ticks: 300, hash: playReplay(text).hash() };
  expect(JSON.parse(stdout)).toMatchObject(files.map((path) => ({ file: path, ...same })));
  expect(status).toBe(0);
});

test('verify names each bad file and its cause, and checks the rest', () => {
  const huge = file('huge', '');
  truncateSync(huge, 17 * 1024 * 1024);
  const drifted = writeReplay({ ...readReplay(text).replay, hashes: [[300, '0']] });
  const bad = [
    [huge, '16 MB'],
    [join(folder, 'missing'), 'no such file'],
    [folder, 'a folder'],
    [file('c', ''), 'empty'],
    [file('d', text.slice(0, 80)), 'truncated'],
    [file('e', text.replace('"seed":7', '"seed":8')), 'checksum'],
    [file('f', drifted), 'tick 300'],
  ];
  const { status, stdout, stderr } = arcade('verify', ...bad.map(([path]) => path), good);
  const lines = stderr.trimEnd().split('\n');
  expect(lines).toEqual(bad.map(([path]) => expect.stringContaining(path)));
  expect(lines).toEqual(bad.map(([, cause]) => expect.stringContaining(cause)));
  expect(stdout).toContain(`${good}: OK`);
  expect(status).toBe(1);
});

test('profile times a whole replay, or one tick of it', () => {
  const profile = (...flags) => JSON.parse(arcade('profile', good, '--json', ...flags).stdout);
  expect(profile()).toMatchObject({ seed: 7, options: { difficulty: 'hard' }, ticks: 300 });
  expect(profile('--tick', '250')).toMatchObject({ ticks: 1, slowestTicks: [{ tick: 250 }] });
});

test('a tick that was slow in the recorded run is found, and blamed on its system', () => {
  const { replay, definition: game } = readReplay(text);
  let time = 0;
  const stall = {
    name: 'stall',
    run(world) {
      if (world.tick === 200) time += 50;
    },
  };
  const schedule = { ...game.schedule, cleanup: [...game.schedule.cleanup, stall] };
  const playable = { replay, definition: { ...game, schedule } };
  const clock = () => (time += 0.01);
  expect(findSlowestTick(playable, clock)).toBe(200);
  const { profile } = profilePlays(playable.game, [replayPlay(playable, 220, 50)], clock);
  expect(profile).toMatchObject({ firstTick: 171, ticks: 50 });
  expect(profile.slowestTicks[0]).toMatchObject({ tick: 200, system: 'stall' });
});

test.each([
  [2, 'at least one', () => ['verify']],
  [2, '4 hours', () => ['run', 'jump', '--ticks', '864001', '--record', good]],
  [1, 'write the replay', () => ['run', 'jump', '--ticks', '1', '--record', folder]],
  [1, 'empty', () => ['profile', file('g', '')]],
  [2, 'at most 300', () => ['profile', good, '--tick', '301']],
  [2, '--seed', () => ['profile', good, '--seed', '1']],
  [2, 'needs a replay', () => ['profile', 'jump', '--tick', '1']],
])('exits with %i and one sentence that says %s', (code, cause, args) => {
  const { status, stdout, stderr } = arcade(...args());
  expect({ status, stdout }).toEqual({ status: code, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.+\.\n$/);
});
