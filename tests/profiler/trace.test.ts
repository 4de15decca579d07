import { expect, test } from 'vitest';
import { chromeTrace } from '../../src/profiler/trace.ts';
import { rig } from './rig.ts';

const end = ({ ts, dur }) => ts + dur;

test('lists each tick and then its systems, in microseconds', () => {
  const timings = rig({ a: () => 1, b: () => 2 }).play(2, 1);
  const { traceEvents } = chromeTrace(timings, [{ name: 'view', start: 1006, duration: 4 }]);
  expect(traceEvents).toMatchObject([
    { name: 'tick', ph: 'X', ts: 0, dur: 3000, args: { tick: 2 } },
    { name: 'a', ts: 0, dur: 1000 },
    { name: 'b', ts: 1000, dur: 2000 },
    { name: 'view', ts: 3000, dur: 4000 },
  ]);
});

test.each([0, 0.005, 0.1, 1])('slices nest with a clock step of %d ms', (stepMs) => {
  const timings = rig({ a: ({ tick }) => 0.07 / tick, b: () => 0.1 / 3 }, stepMs).play(200);
  const overlapping = [1000, 1001].map((start) => ({ name: 'view', start, duration: 2 }));
  const events = chromeTrace(timings, overlapping).traceEvents;
  expect(events).toHaveLength(602);
  const crosses = (a, b) => a.tid === b.tid && a.ts < b.ts && b.ts < end(a) && end(a) < end(b);
  expect(events.filter((a) => events.some((b) => crosses(a, b)))).toEqual([]);
  let tick;
  for (const event of events.filter(({ name }) => name !== 'view')) {
    if (event.name === 'tick') tick = event;
    expect(event.ts >= tick.ts && end(event) <= end(tick)).toBe(true);
  }
});
