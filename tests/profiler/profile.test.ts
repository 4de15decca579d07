import { expect, test } from 'vitest';
import { findGame } from '#games/index';
import { compare } from '#profiler/compare';
import { scriptBotRuns } from '#profiler/scripted-run';
import { profileRuns } from '#profiler/profile';
import { rig } from './rig.ts';

test('the bot restarts with the next seed, which wraps', () => {
  const end = { name: 'end', run: (world) => world.tick === 40 && (world.status = 'over') };
  const game = { ...findGame('asteroids', 1), schedule: { move: [end] } };
  const plays = scriptBotRuns(game, { seed: 0xffff_ffff }, 100);
  expect(plays.map(({ options }) => options.seed)).toEqual([0xffff_ffff, 0, 1]);
  expect(plays.map(({ inputs }) => inputs.length)).toEqual([40, 40, 20]);
});

test('leaves out the warm-up, and blames the system that spiked', () => {
  let calls = 0;
  const { game, clock } = rig({
    heavy: () => (calls++ < 30 ? 50 : 8),
    spiky: ({ seed, tick }) => (seed === 6 && tick === 13 ? 4 : 1),
  });
  const plays = [5, 6].map((seed) => scriptBotRuns(game, { seed }, 20)[0]);
  calls = 0;
  const { profile } = profileRuns(game, plays, clock);
  expect(new Set(profile.systems[0].passMeansUs)).toEqual(new Set([8000]));
  expect(profile).toMatchObject({ ticks: 40, runs: 2 });
  expect(profile.slowestTicks[0]).toEqual({
    seed: 6,
    tick: 13,
    us: 12_000,
    system: 'spiky',
    systemUs: 4000,
  });
});

const measured = (systems) =>
  Object.entries(systems).map(([name, us]) => ({ name, passMeansUs: [us].flat() }));
const markedIn = ({ changes }) =>
  Object.fromEntries(
    changes.filter(({ verdict }) => verdict !== 'same').map(({ name, verdict }) => [name, verdict]),
  );
const ALL_SLOWER = { a: 'slower', b: 'slower', c: 'slower' };

test.each([
  ['a doubling', { a: 20, b: 10, c: 10 }, { a: 'slower' }],
  ['a halving', { a: 5, b: 10, c: 10 }, { a: 'faster' }],
  ['a small change', { a: 11, b: 10, c: 9 }, {}],
  ['one disturbed pass', { a: [10, 90, 10], b: 10, c: 10 }, {}],
  ['a change within the spread of the passes', { a: [20, 40, 60], b: 10, c: 10 }, {}],
  ['a doubling of everything', { a: 20, b: 20, c: 20 }, ALL_SLOWER],
  ['another schedule', { a: 10, b: 10, d: 10 }, { c: 'removed', d: 'added' }],
])('compares %s with an old baseline', (_, after, expected) => {
  const baseline = { systems: measured({ a: 10, b: 10, c: 10 }) };
  expect(markedIn(compare(baseline, { systems: measured(after), fixedWorkUs: 2 }))).toEqual(
    expected,
  );
});

test.each([
  ['a tenth more', { a: 5.5, b: 10, c: 10, d: 0.2 }, { a: 'slower' }],
  ['a tenth less', { a: 4.5, b: 10, c: 10, d: 0.2 }, { a: 'faster' }],
  ['small changes', { a: 5.1, b: 10.3, c: 10, d: 0.3 }, {}],
  ['a doubling of every system', { a: 10, b: 20, c: 20, d: 0.4 }, ALL_SLOWER],
  ['a slower machine', { a: 10, b: 20, c: 20, d: 0.4, fixed: 2 }, {}],
  ['a doubling on a slower machine', { a: 20, b: 20, c: 20, d: 0.4, fixed: 2 }, { a: 'slower' }],
  ['a time that was still falling', { a: [5.5, 0.6], b: 10, c: 10, d: 0.2 }, {}],
])('compares %s by its least times', (_, after, expected) => {
  const least = ({ fixed = 1, ...systems }) => ({
    fixedWorkUs: fixed,
    systems: measured(systems).map(({ name, passMeansUs: [leastUs, doubtUs] }) => ({
      name,
      passMeansUs: [99],
      leastUs,
      doubtUs,
    })),
  });
  expect(markedIn(compare(least({ a: 5, b: 10, c: 10, d: 0.2 }), least(after)))).toEqual(expected);
});

test.each([
  [1, 40],
  [1000, 3],
])('with ticks of %i ms, times %i passes', (ms, passes) => {
  const { game, clock } = rig({ only: () => ms });
  const { profile } = profileRuns(game, scriptBotRuns(game, { seed: 0 }, 10), clock);
  expect(profile.systems[0].passMeansUs).toHaveLength(passes);
});

test('never asks the bot about a scene with no player', () => {
  const game = { ...findGame('swarm', 1), createBot: () => () => expect.unreachable() };
  const options = { seed: 3, count: 5 };
  expect(scriptBotRuns(game, options, 2)).toEqual([{ options, inputs: [{}, {}] }]);
});

test('one tick alone is put down to its dearest system', () => {
  const { game, clock } = rig({ first: () => 1, dearest: () => 5, last: () => 2 });
  const { profile } = profileRuns(game, scriptBotRuns(game, { seed: 0 }, 1), clock);
  expect(profile.slowestTicks).toMatchObject([{ system: 'dearest', systemUs: 5000 }]);
});

test("a system's least time leaves out pauses that spoil every pass", () => {
  let calls = 0;
  const { game, clock } = rig({ only: () => (++calls % 7 === 0 ? 9 : 1) });
  const [system] = profileRuns(game, scriptBotRuns(game, { seed: 0 }, 10), clock).profile.systems;
  expect(Math.min(...system.passMeansUs)).toBeGreaterThan(1500);
  expect(system.leastUs).toBe(1000);
});

test('shares leave out pauses, and count a system that is dear only now and then', () => {
  let calls = 0;
  const { game, clock } = rig({
    paused: () => (++calls % 101 === 0 ? 900 : 1),
    seldom: ({ tick }) => (tick === 50 ? 300 : 0),
  });
  const { profile } = profileRuns(game, scriptBotRuns(game, { seed: 0 }, 100), clock);
  expect(profile.systems.map(({ share }) => share)).toEqual([0.25, 0.75]);
});
