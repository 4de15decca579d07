import { expect, test } from 'vitest';
import { byId, harvest, ofKind } from '../../support/runs.ts';
import { fly, KINDS, meet, only, POWER_UPS, put, shoot, start, stats } from './setup.ts';

test('an extra life adds one', () => {
  const run = start({ lives: 3 });
  expect(byId(run, meet(run, 'extraLife'))).toBeUndefined();
  expect(stats(run).lives).toBe(4);
});

test.each([
  [40, 65],
  [90, 100],
])('health takes %i to %i', (health, healed) => {
  const run = start({ health });
  meet(run, 'health');
  expect(stats(run).health).toBe(healed);
});

test.each([
  ['shield', 'shieldTicks', 300],
  ['rapidFire', 'rapidFireTicks', 300],
  ['scoreMultiplier', 'multiplierTicks', 600],
])('%s sets %s to %i, and another restarts it', (kind, stat, ticks) => {
  const run = start();
  meet(run, kind);
  fly(run, 100);
  expect(stats(run)[stat]).toBe(ticks - 100);
  meet(run, kind);
  expect(stats(run)[stat]).toBe(ticks);
  expect(only(fly(run, ticks + 5), 'poweredDown')).toMatchObject([{ tick: 102 + ticks }]);
  expect(stats(run)[stat]).toBe(0);
});

test.each(['meteor', 'moon', 'planet', 'alien', 'comet', 'alienBolt'])(
  'a shield holds against a %s for 5 s',
  (kind) => {
    const run = start();
    meet(run, 'shield');
    fly(run, 298);
    meet(run, kind);
    expect(only(run.state().events, 'hit')).toMatchObject([{ kind, amount: 0 }]);
    meet(run, 'alienBolt');
    expect(stats(run).health).toBe(90);
  },
);

test('rapid fire shoots every 100 ms', () => {
  const run = start();
  meet(run, 'rapidFire');
  const shots = only(fly(run, 20, { fire: true }), 'fired');
  expect(shots.map(({ tick }) => tick)).toEqual([2, 8, 14, 20]);
});

test('a multiplier doubles points, not thresholds', () => {
  const run = start();
  meet(run, 'scoreMultiplier');
  shoot(run, 'moon');
  expect(stats(run)).toMatchObject({ score: 1000, level: 2 });
  fly(run, 600);
  shoot(run, 'moon');
  expect(stats(run).score).toBe(1500);
});

test('one comes every 10 s, within reach, weighted 1, 3, 2, 3, 3', () => {
  const offers = harvest(start({ lives: 4 }), 600 * 400, KINDS).filter(({ kind }) =>
    POWER_UPS.includes(kind),
  );
  expect(offers).toHaveLength(400);
  offers.forEach(({ tick, x, y, vx, vy }, i) => {
    expect([tick, vx, vy]).toEqual([600 * (i + 1), 0, 0]);
    expect(Math.abs(x) <= 8 && Math.abs(y) <= 4.5).toBe(true);
  });
  [1, 3, 2, 3, 3].forEach((weight, i) => {
    const share = offers.filter(({ kind }) => kind === POWER_UPS[i]).length / 400;
    expect(Math.abs(share - weight / 12), POWER_UPS[i]).toBeLessThan(0.04);
  });
});

test('no extra life is offered to a ship with 5', () => {
  const kinds = new Set(harvest(start(), 600 * 60, KINDS).map(({ kind }) => kind));
  expect(POWER_UPS.filter((kind) => !kinds.has(kind))).toEqual(['extraLife']);
});

test.each([2, 3])('with %i waiting, there are three after the next is due', (waiting) => {
  const run = start();
  fly(run, 599);
  for (let i = 0; i < waiting; i++) put(run, 'health', { z: -50 });
  run.step();
  expect(POWER_UPS.flatMap((kind) => ofKind(run, kind))).toHaveLength(3);
});
