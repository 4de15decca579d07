import { expect, test } from 'vitest';
import { TickClock } from '../../src/app/tick-clock.ts';

test.each([24, 30, 60, 75, 144, 240])('a minute at %i frames a second is 3,600 ticks', (rate) => {
  const clock = new TickClock();
  let ticks = 0;
  for (let frame = 0; frame < 60 * rate; frame++) ticks += clock.advance(1000 / rate);
  expect(ticks).toBe(3600);
});

test('what is left of a tick is kept for interpolation', () => {
  const clock = new TickClock();
  expect(clock.advance(25)).toBe(1);
  expect(clock.remainder).toBeCloseTo(0.5);
});

test('a slow frame catches up by eight ticks at most, and a stall by none', () => {
  expect(new TickClock().advance(400)).toBe(8);
  expect(new TickClock().advance(2000)).toBe(0);
});

test('where one stall follows another, the game crawls', () => {
  const clock = new TickClock();
  expect([600, 600, 600, 0, 600].map((ms) => clock.advance(ms))).toEqual([0, 1, 1, 0, 0]);
});
