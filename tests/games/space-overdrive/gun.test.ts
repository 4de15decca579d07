import { expect, test } from 'vitest';
import { byId, ofKind, steps } from '../../support/runs.ts';
import {
  amountsOf,
  bounties,
  collect,
  crash,
  dummy,
  empty,
  fly,
  grid,
  HOLD,
  idsOf,
  moveShip,
  only,
  rules,
  sample,
  stats,
  ahead,
  until,
  watch,
  watchUntil,
} from './setup.ts';

const { gemsPerTier, gems, range } = rules.gun;

test.each([
  ['no button', {}],
  ['both buttons held', { ...HOLD, alt: true }],
])('with %s the gun fires 7 shots in every second', (_, input) => {
  const simulation = empty();
  const shots = [1, 2, 3, 4, 5].map(() => only(watch(simulation, 60, input), 'fired').length);
  expect(shots).toEqual([7, 7, 7, 7, 7]);
});

function volleyAt(gun: number) {
  const { run } = empty();
  run.editStats({ gun });
  until(run, 'fired');
  return ofKind(run, 'laser');
}

test('it starts single, and its tiers are single, twin and spread', () => {
  expect(stats(empty().run).gun).toBe(1);
  const [single, twin, spread] = [1, 2, 3].map(volleyAt);
  expect(single).toMatchObject([{ x: 0, vx: 0 }]);
  expect(twin).toMatchObject([{ vx: 0 }, { vx: 0 }]);
  expect(twin.map(({ x }) => Math.sign(x))).toEqual([-1, 1]);
  expect(spread.map(({ vx }) => Math.sign(vx))).toEqual([-1, 0, 1]);
});

test('each laser takes one health, and the last pays and leaves gems', () => {
  const simulation = empty('gunnery');
  const { run } = simulation;
  const id = ahead(run, 'dart');
  const log = watchUntil(simulation, 'smashed');
  expect(only(log, 'struck')).toHaveLength(Number(sample('dart').health) - 1);
  expect(byId(run, id)).toBeUndefined();
  expect(stats(run).score).toBe(bounties.dart);
  expect(ofKind(run, 'gem')).toHaveLength(only(log, 'smashed')[0].amount);
});

test('a laser ends on the first thing that it meets', () => {
  const simulation = empty('gunnery');
  const [, near] = [dummy(simulation, 99, 25), dummy(simulation, 99, 15)];
  expect(new Set(idsOf(only(watch(simulation, 90), 'struck')))).toEqual(new Set([near]));
});

test('it reaches what is 30 units away, and nothing past its range', () => {
  const hits = [30, range + 5].map((depth) => {
    const simulation = empty('gunnery');
    dummy(simulation, 99, depth);
    return only(watch(simulation, 90), 'struck').length > 0;
  });
  expect(hits).toEqual([true, false]);
});

test.each(grid(2, 2))('from $x, $y it hits what is in its sights, whose gem comes back', (spot) => {
  const simulation = empty('gunnery');
  moveShip(simulation.run, spot);
  const id = dummy(simulation, 1, 28, spot.x, spot.y);
  const log = watch(simulation, 180);
  expect(only(log, 'smashed')).toMatchObject([{ id }]);
  expect(only(log, 'collected')).not.toEqual([]);
});

test('gems grow it a tier at a time, up to the third', () => {
  const { run } = empty();
  expect(gemsPerTier).toHaveLength(2);
  gemsPerTier.forEach((cost, i) => {
    collect(run, 'gem', Math.ceil(cost / gems.gem) - 1);
    expect(stats(run).gun).toBe(i + 1);
    expect(amountsOf(collect(run, 'gem'), 'gunUp')).toEqual([i + 2]);
  });
  expect(only(collect(run, 'gem', 100), 'gunUp')).toEqual([]);
  expect(stats(run).gun).toBe(3);
});

test('a nugget counts for several gems, and a ring for none', () => {
  const { run } = empty();
  collect(run, 'ring', gemsPerTier[0]);
  const needed = Math.ceil(gemsPerTier[0] / gems.nugget);
  expect(needed).toBeLessThan(gemsPerTier[0]);
  collect(run, 'nugget', needed - 1);
  expect(stats(run).gun).toBe(1);
  collect(run, 'nugget');
  expect(stats(run).gun).toBe(2);
});

test('each hit costs a tier, down to the first', () => {
  const simulation = empty();
  const { run } = simulation;
  run.editStats({ gun: 3, hearts: 5 });
  const after = [1, 2, 3].map(() => {
    const lost = amountsOf(crash(simulation, 'bolt'), 'gunDown');
    steps(run, rules.hearts.safeTicks);
    return { lost, ...stats(run) };
  });
  expect(after).toMatchObject([
    { lost: [2], gun: 2, hearts: 4 },
    { lost: [1], gun: 1, hearts: 3 },
    { lost: [], gun: 1, hearts: 2 },
  ]);
});

test('a hit also costs the gems toward the next tier', () => {
  const simulation = empty();
  collect(simulation.run, 'gem', gemsPerTier[0] - 1);
  crash(simulation, 'bolt');
  collect(simulation.run, 'gem');
  expect(stats(simulation.run).gun).toBe(1);
});

test('rapid fire is faster for as long as it lasts', () => {
  const { run } = empty();
  const ticks = rules.powerUps.rapidFireTicks;
  collect(run, 'rapidFire');
  const log = fly(run, ticks);
  const shots = only(log, 'fired').length;
  expect(Math.abs(shots - ticks * rules.gun.rapidRate)).toBeLessThanOrEqual(1);
  expect(shots).toBeGreaterThan((7 * ticks) / 60 + 1);
  expect(only(log, 'poweredDown')).toHaveLength(1);
  expect(only(fly(run, 60), 'fired')).toHaveLength(7);
});
