import { describe, expect, test } from 'vitest';
import { ringRun, sendPickup } from '#games/space-overdrive/sim/pickups';
import { byId, player, steps } from '../../support/runs.ts';
import {
  ahead,
  amountsOf,
  bounties,
  collect,
  crash,
  dummy,
  fly,
  gap,
  moveShip,
  only,
  rules,
  send,
  shootDown,
  stats,
  truce,
  waitFor,
  watch,
} from './setup.ts';

const { points, powerUps, chain } = rules;

describe('a ring', () => {
  const reach = rules.ship.pickupRadius + rules.ring.radius;

  test.each([
    ['through', reach - 0.1, points.threaded],
    ['past', reach + 0.1, 0],
  ])('that is flown %s, %d from its middle, pays %i and is gone', (_, x, score) => {
    const { run } = truce();
    run.spawn('ring', { x, z: -10 });
    steps(run, 60);
    expect(stats(run)).toMatchObject({ score, hearts: 3 });
    expect(run.state().entities).toHaveLength(1);
  });

  test.each([0, 1, 2, 3])('run %i can be flown with keys alone, and builds the chain', (seed) => {
    const simulation = truce();
    const { run } = simulation;
    const rings = send(simulation, ringRun, seed);
    expect(gap(rings[0], rings.at(-1))).toBeGreaterThan(0.5);
    let threaded = 0;
    for (let i = 0; i < 300 && threaded < rings.length; i++) {
      const [{ x, y }, ring] = [player(run), rings[threaded]];
      const keys = { x: Math.sign(Math.round(ring.x - x)), y: Math.sign(Math.round(y - ring.y)) };
      threaded += only(watch(simulation, 1, keys), 'threaded').length;
    }
    expect(threaded).toBe(rings.length);
    expect(stats(run).chain).toBeGreaterThan(1);
  });
});

test.each(['heart', 'shield', 'rapidFire', 'scoreMultiplier'])(
  'a %s that is offered comes to a place in the field, and pays',
  (kind) => {
    for (const seed of [0, 1, 2]) {
      const simulation = truce();
      const { run } = simulation;
      const [{ id }] = send(simulation, sendPickup(kind), seed);
      waitFor(run, () => byId(run, id).z > -6, 10);
      moveShip(run, byId(run, id));
      expect(only(watch(simulation, 30), 'collected')).toMatchObject([{ id }]);
      expect(stats(run).score).toBeGreaterThanOrEqual(points.collected[kind]);
    }
  },
);

test('a heart heals, up to 5', () => {
  const { run } = truce();
  const after = [1, 2, 3].map(() => (collect(run, 'heart'), stats(run).hearts));
  expect(after).toEqual([4, 5, 5]);
});

test('a shield keeps hearts and gun from harm until it runs out', () => {
  const simulation = truce();
  const { run } = simulation;
  run.editStats({ gun: 3 });
  collect(run, 'shield');
  steps(run, powerUps.shieldTicks - 2);
  crash(simulation, 'wall');
  expect(stats(run)).toMatchObject({ hearts: 3, gun: 3 });
  const log = crash(simulation, 'wall');
  expect(only(log, 'poweredDown')).toHaveLength(1);
  expect(stats(run)).toMatchObject({ hearts: 2, gun: 2 });
});

test('a multiplier multiplies points, on top of the chain, until it runs out', () => {
  const simulation = truce('chain', 'drops');
  const { run } = simulation;
  const kill = () => amountsOf(shootDown(simulation, ahead(run, 'dart')), 'scored');
  run.editStats({ chain: 3 });
  collect(run, 'scoreMultiplier');
  steps(run, powerUps.multiplierTicks - 2);
  expect(kill()).toEqual([3 * powerUps.multiplier * bounties.dart]);
  expect(kill()).toEqual([3 * bounties.dart]);
});

describe('the chain', () => {
  test('rises with laser kills only so far, and with pickups to 8', () => {
    const simulation = truce('drops');
    const { run } = simulation;
    for (let i = 0; i < 40; i++) shootDown(simulation, dummy(simulation, 1));
    expect(stats(run).chain).toBe(chain.highestLevelByEvent.smashed);
    collect(run, 'gem', 100);
    expect(stats(run).chain).toBe(8);
  });

  test('rises with bolts that are turned', () => {
    const simulation = truce();
    for (let i = 0; i < chain.eventsPerLevel[0]; i++) crash(simulation, 'bolt', { alt: true });
    expect(stats(simulation.run)).toMatchObject({ chain: 2, hearts: 3 });
  });

  test('falls a level in every 3 s without bold play, and time pays nothing', () => {
    const { run } = truce();
    run.editStats({ chain: 3 });
    expect(only(fly(run, 600), 'chainDown')).toMatchObject([
      { tick: 180, amount: 2 },
      { tick: 360, amount: 1 },
    ]);
    expect(stats(run).score).toBe(0);
  });
});
