import { expect, test, vi } from 'vitest';
import { Simulation } from '#engine/simulation';
import { findGame, gameIds } from '#games/index';
import { measureResolution, Timings } from '#profiler/timings';
import { scriptBotRuns } from '#profiler/scripted-run';
import { timingStatsOf, summarise } from '#profiler/summary';
import { rig } from './rig.ts';

const zeros = { meanUs: 0, p95Us: 0, maxUs: 0, averagedOver: 1 };

test('gives exact figures, in run order', () => {
  const timings = rig({ rising: ({ tick }) => tick, flat: () => 49.5 }).play(100);
  expect(summarise(timings, 0.001)).toMatchObject({
    ticks: 100,
    tick: { meanUs: 100_000, maxUs: 149_500 },
    systems: [
      { name: 'rising', meanUs: 50_500, p95Us: 95_000, maxUs: 100_000 },
      { name: 'flat', phase: 'move', meanUs: 49_500, averagedOver: 1 },
    ],
  });
});

test.each([0, 0.005, 0.1])('a pause moves no share, with a clock step of %d ms', (stepMs) => {
  const paused = ({ tick }) => 0.002 + (tick % 200 === 0 ? 15 : 0);
  const timings = rig({ paused, dear: () => 0.0107 }, stepMs).play(600);
  const [cheap, dear] = summarise(timings, stepMs).systems;
  expect(cheap.meanUs).toBeGreaterThan(5 * dear.meanUs);
  expect(dear.share).toBeCloseTo(0.82, 1);
  expect(cheap.share + dear.share).toBeCloseTo(1);
});

test('covers only the ticks still kept', () => {
  const timings = rig({ rising: ({ tick }) => tick }).play(100, 10);
  expect(summarise(timings, 0.001)).toMatchObject({ ticks: 10, tick: { meanUs: 95_500 } });
});

test('a system that did not run gives zeros', () => {
  const { simulation, play } = rig({ on: () => 1, off: () => 1 });
  simulation.switchSystem('off', false);
  expect(summarise(play(5), 0.001).systems).toMatchObject([
    { share: 1 },
    { ...zeros, share: 0, entities: 0 },
  ]);
  expect(timingStatsOf([0, 0], Infinity)).toEqual({ ...zeros, averagedOver: 2 });
});

test('a coarse clock gives means of blocks, not its own step', () => {
  const [system] = summarise(rig({ quick: () => 1 / 64 }, 1).play(1024), 1).systems;
  expect(system).toMatchObject({ meanUs: 15.625, maxUs: 15.625, averagedOver: 256 });
});

test('measures the step of a clock, and gives up on one that stands still', () => {
  let reads = 0;
  expect(measureResolution(() => Math.floor(reads++ / 1000) / 4)).toBe(0.25);
  expect(measureResolution(() => 7)).toBe(Infinity);
});

test.each(gameIds)('a probe leaves %s unchanged, and without one no clock is read', (id) => {
  const game = findGame(id);
  const [{ options, inputs }] = scriptBotRuns(game, { seed: 3 }, 300);
  const [plain, probed] = [new Simulation(game, options), new Simulation(game, options)];
  const clocks = [vi.spyOn(performance, 'now'), vi.spyOn(Date, 'now')];
  const timings = new Timings(probed.runner.entries, 10, () => performance.now());
  for (const input of inputs) plain.step(input);
  const reads = clocks.map((clock) => clock.mock.calls.length);
  vi.restoreAllMocks();
  probed.runner.probe = timings;
  for (const input of inputs) probed.step(input);
  expect(reads).toEqual([0, 0]);
  expect(timings.total).toBe(inputs.length);
  expect(probed.run.hash()).toBe(plain.run.hash());
});
