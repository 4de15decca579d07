import { expect, test } from 'vitest';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { Timings } from '#profiler/timings';
import { chromeTrace } from '#profiler/trace';
import { steps } from '../support/runs.ts';
import { rig } from './rig.ts';

const end = ({ ts, dur }) => ts + dur;

test('names its process and threads, and lists each tick and its systems in microseconds', () => {
  const timings = rig({ a: () => 1, b: () => 2 }).play(2, 1);
  const { traceEvents } = chromeTrace('pong', timings, [
    { name: 'view', start: 1006, duration: 4 },
  ]);
  expect(traceEvents).toMatchObject([
    { name: 'process_name', ph: 'M', pid: 1, args: { name: 'pong' } },
    { name: 'thread_name', ph: 'M', tid: 1, args: { name: 'Simulation' } },
    { name: 'thread_name', ph: 'M', tid: 2, args: { name: 'Drawing' } },
    { name: 'tick', ph: 'X', tid: 1, ts: 0, dur: 3000, args: { tick: 2 } },
    { name: 'a', ts: 0, dur: 1000 },
    { name: 'b', ts: 1000, dur: 2000 },
    { name: 'view', tid: 2, ts: 3000, dur: 4000 },
    { name: '(world)', ph: 'C', ts: 0, args: { entities: 1 } },
  ]);
});

test('has a counter event for each change in what a system is given', () => {
  const simulation = new Simulation(findGame('asteroids', 1));
  const timings = new Timings(simulation.runner.entries, 130, () => simulation.world.tick);
  simulation.runner.probe = timings;
  steps(simulation.run, 130);
  const counters = chromeTrace('pong', timings).traceEvents.filter(({ ph }) => ph === 'C');
  const moved = counters.filter(({ name }) => name === 'movement');
  expect(moved.map(({ args }) => args.entities)).toEqual([1, 2, 3]);
});

test.each([0, 0.005, 0.1, 1])('slices nest with a clock step of %d ms', (stepMs) => {
  const timings = rig({ a: ({ tick }) => 0.07 / tick, b: () => 0.1 / 3 }, stepMs).play(200);
  const overlapping = [1000, 1001].map((start) => ({ name: 'view', start, duration: 2 }));
  const events = chromeTrace('pong', timings, overlapping).traceEvents.filter(
    ({ ph }) => ph === 'X',
  );
  expect(events).toHaveLength(602);
  const crosses = (a, b) => a.tid === b.tid && a.ts < b.ts && b.ts < end(a) && end(a) < end(b);
  expect(events.filter((a) => events.some((b) => crosses(a, b)))).toEqual([]);
  let tick;
  for (const event of events.filter(({ name }) => name !== 'view')) {
    if (event.name === 'tick') tick = event;
    expect(event.ts >= tick.ts && end(event) <= end(tick)).toBe(true);
  }
});
