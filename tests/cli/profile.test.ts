import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { arcade } from './processes.ts';

const folder = mkdtempSync(join(tmpdir(), 'profile-'));
const profile = (...args) => arcade('profile', ...args);
const names = new Simulation(findGame('jump')).runner.entries.map(({ system }) => system.name);
let result;

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

beforeAll(() => {
  const trace = join(folder, 'trace.json');
  result = JSON.parse(profile('jump', '--ticks', '200', '--json', '--trace', trace).stdout);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('--json lists the systems in run order, and --trace holds every tick', () => {
  expect(result.systems.map(({ name }) => name)).toEqual(names);
  expect(result.systems.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  const { traceEvents } = JSON.parse(readFileSync(join(folder, 'trace.json'), 'utf8'));
  expect(traceEvents.filter(({ cat }) => cat === 'tick')).toHaveLength(200);
});

test('the table ranks the systems by their share', () => {
  const shares = profile('jump', '--ticks', '200')
    .stdout.match(/[\d.]+(?=%)/g)
    .map(Number);
  expect(shares).toHaveLength(names.length);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
});

test('names a baseline of another rules version, or of none, and still compares', () => {
  const game = ['jump-overdrive', '--ticks', '20'];
  const first = JSON.parse(profile(...game, '--rules-version', '1', '--json').stdout);
  expect(first.fixedWorkUs).toBeGreaterThan(0);
  const against = (baseline, ...flags) =>
    profile(...game, ...flags, '--baseline', file('rules.json', JSON.stringify(baseline)));
  expect(against(first).stderr).toContain(
    'is of rules version 1, and this profile is of version 2',
  );
  const old = { ...first, rulesVersion: undefined, fixedWorkUs: undefined };
  expect(against(old).stderr).toContain('names no rules version, and this profile is of version 2');
  expect(against(old, '--rules-version', '1')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining("too old to hold the machine's speed"),
  });
});

test.each(['utf8', 'utf16le'])('compares with a %s baseline that starts with a BOM', (encoding) => {
  const systems = result.systems.with(0, { name: 'retired', passMeansUs: [1] });
  const text = `\ufeff${JSON.stringify({ ...result, systems })}\r\n`;
  const baseline = file('baseline.json', Buffer.from(text, encoding));
  const { stdout, stderr } = profile('jump', '--ticks', '100', '--baseline', baseline);
  expect(stdout).toMatch(new RegExp(`seed 0, tick \\d+[^]*${names[0]} +added[^]*retired +removed`));
  expect(stderr).toContain('different play (200 ticks, seed 0)');
});

test.each([
  ["npm's banner", (json) => `\n> liftoff-arcade@0.1.0 arcade\n> node main.ts profile\n\n${json}`],
  ['a code fence', (json) => `\`\`\`json\r\n${json}\r\n\`\`\`\r\n`],
])('reads a baseline that was saved with %s', (_, dress) => {
  const baseline = file('dressed.json', dress(JSON.stringify(result)));
  const { stdout } = profile('jump', '--ticks', '20', '--json', '--baseline', baseline);
  expect(JSON.parse(stdout).comparison.changes.map(({ beforeUs }) => beforeUs)).toEqual(
    result.systems.map(({ leastUs }) => leastUs),
  );
});

test('--fail-over fails on a system that is slower by more than that, and on no other', () => {
  const swarm = ['swarm', '--count', '500', '--ticks', '100'];
  const now = JSON.parse(profile(...swarm, '--json').stdout);
  // No noise on the machine comes near these factors.
  const against = (factor) => {
    const systems = now.systems.map((one) =>
      one.name === 'collision' ? { ...one, leastUs: one.leastUs * factor, doubtUs: 0 } : one,
    );
    const baseline = file('scaled.json', JSON.stringify({ ...now, systems }));
    return profile(...swarm, '--baseline', baseline, '--fail-over', '2000');
  };
  expect(against(0.001)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/collision +slower/),
    stderr: 'Over 2000% slower than the baseline: collision.\n',
  });
  expect(against(1000)).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  [2, 'needs --baseline', () => ['jump', '--fail-over', '10']],
  [1, 'no such file', () => ['./missing.js']],
  [1, 'no such file', () => ['jump', '--baseline', join(folder, 'missing.json')]],
  [1, 'damaged', () => ['jump', '--baseline', file('cut.json', '{"game":"ju')]],
  [1, 'is empty', () => ['jump', '--baseline', file('empty.json', '\n')]],
  [1, 'limit is 2 MB', () => ['jump', '--baseline', file('deep.json', '['.repeat(4e7))]],
  [1, 'incomplete', () => ['jump', '--baseline', file('deep.json', `{"a":${'['.repeat(2e6)}`)]],
  [
    1,
    '"systems" is missing or invalid',
    () => ['jump', '--baseline', file('none.json', JSON.stringify({ ...result, systems: [] }))],
  ],
  [1, '"jump", not "space"', () => ['space', '--baseline', file('j', JSON.stringify(result))]],
  [1, 'write the trace', () => ['jump', '--ticks', '1', '--trace', folder]],
  [2, 'from 1 to 100000', () => ['jump', '--ticks', '0']],
  [2, 'at most 20000', () => ['jump', '--ticks', '20001', '--trace', folder]],
  [2, 'pinball', () => ['pinball']],
])('exits with %i and one sentence that says %s', (code, cause, args) => {
  const { status, stdout, stderr } = profile(...args());
  expect({ status, stdout }).toEqual({ status: code, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.+\.\n$/);
});
