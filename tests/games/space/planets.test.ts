import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, byId, check, ofKind, player } from '../../support/runs.ts';
import { fly, gap, only, put, start, stats } from './setup.ts';

const SPEED = 10 / 60;
const seeds = Array.from({ length: 30 }, (_, seed) => seed);

describe('a crash', () => {
  test.each([SPEED, 0])('takes all health and exactly one life (vz %d)', (vz) => {
    const run = start();
    const id = put(run, 'planet', { z: -4.5, vz });
    expect(only(fly(run, 1), 'hit')).toMatchObject([{ id, amount: 100 }]);
    expect(byId(run, id)).toBeDefined();
    fly(run, 300);
    expect(run.state()).toMatchObject({ status: 'playing', stats: { lives: 4, health: 100 } });
  });

  test('a shielded ship slides around, in the field and outside the planet', () => {
    const place = fc.record({ x: between(-8, 8), y: between(-4.5, 4.5) });
    const nudge = fc.record({ x: between(-1, 1), y: between(-1, 1) });
    check(
      fc.property(place, nudge, nudge, (at, offset, input) => {
        const run = start({ shieldTicks: 300 });
        run.edit(player(run).id, at);
        const centre = { x: at.x + 2 * offset.x, y: at.y + 2 * offset.y };
        const id = put(run, 'planet', { ...centre, z: -4.7, vz: SPEED });
        for (let tick = 0; tick < 60; tick++) {
          run.step(input);
          const ship = player(run);
          expect(Math.abs(ship.x) <= 8 && Math.abs(ship.y) <= 4.5).toBe(true);
          expect(gap(ship, byId(run, id))).toBeGreaterThan(4.6 - 1e-6);
        }
        expect(stats(run).health).toBe(100);
      }),
      100,
    );
  });
});

describe('gravity', () => {
  test.each([
    [-6.6, 3],
    [-6.7, 0],
  ])('reaches 12 units in 3D: at z = %d it pulls at %d units/s', (z, pull) => {
    const run = start();
    put(run, 'planet', { x: 8, y: -6, z });
    run.step();
    expect(player(run).x * 60).toBeCloseTo(0.8 * pull);
    expect(player(run).y * 60).toBeCloseTo(-0.6 * pull);
    expect(player(run).z).toBe(0);
  });

  test('is felt for about two seconds in a fly-by', () => {
    const run = start();
    put(run, 'planet', { x: 7, z: -15, vz: SPEED });
    let pulledTicks = 0;
    for (let tick = 0; tick < 200; tick++) {
      run.edit(player(run).id, { x: 0 });
      fly(run, 1);
      if (player(run).x > 0) pulledTicks++;
    }
    expect(pulledTicks / 60).toBeCloseTo(2, 0);
  });

  test('is weak enough to fly out of', () => {
    const run = start();
    put(run, 'planet', { x: 5 });
    expect(only(fly(run, 30, { x: -1 }), 'pulled')).toHaveLength(1);
    expect(player(run).x).toBeCloseTo(-4.5);
  });
});

test('a planet has radius 4, is 4 to 10 units off centre, and has one or two moons', () => {
  const counts = seeds.map((seed) => {
    const run = start({}, seed);
    const planet = byId(run, run.spawn('planet'));
    expect(planet).toMatchObject({ radius: 4, z: -90, gravityRadius: 12 });
    expect(Math.abs(Math.hypot(planet.x, planet.y) - 7)).toBeLessThanOrEqual(3);
    return ofKind(run, 'moon').length;
  });
  expect(new Set(counts)).toEqual(new Set([1, 2]));
});

test('a planet always leaves room to pass', () => {
  for (const seed of seeds) {
    const run = start({}, seed);
    const id = run.spawn('planet', { z: -20 });
    const { x, y } = byId(run, id);
    fly(run, 200, { x: -Math.sign(x), y: Math.sign(y) });
    expect(stats(run)).toMatchObject({ lives: 5, health: 100 });
    expect(run.state().entities).toHaveLength(1);
  }
});

describe('moons', () => {
  test('have radius 0.8 and orbit at 5.5 units in the x-y plane, once in 4 s', () => {
    const run = start();
    const id = run.spawn('planet');
    const [first] = ofKind(run, 'moon');
    expect(first.radius).toBe(0.8);
    for (const chord of [5.5 * Math.SQRT2, 11, 5.5 * Math.SQRT2, 0]) {
      fly(run, 60);
      const moon = byId(run, first.id);
      expect(moon.z).toBeCloseTo(byId(run, id).z);
      expect(gap(moon, byId(run, id))).toBeCloseTo(5.5);
      expect(Math.hypot(moon.x - first.x, moon.y - first.y)).toBeCloseTo(chord);
    }
  });

  test('can each be shot from within the field', () => {
    for (const seed of seeds) {
      const run = start({}, seed);
      run.spawn('planet');
      const count = ofKind(run, 'moon').length;
      for (let tick = 0; tick < 240 && ofKind(run, 'moon').length > 0; tick++) {
        for (const { x, y, z } of ofKind(run, 'moon')) {
          const inReach = Math.abs(x) <= 8 && Math.abs(y) <= 5;
          if (inReach) run.spawn('laser', { x, y: Math.max(-4.5, Math.min(4.5, y)), z: z + 5 });
        }
        fly(run, 1);
      }
      expect(stats(run).score, `seed ${seed}`).toBe(500 * count);
    }
  });

  test('never attach to another entity once their planet is gone', () => {
    const run = start();
    const planet = run.spawn('planet');
    run.step();
    const [moon] = ofKind(run, 'moon');
    run.remove(planet);
    for (const kind of ['planet', 'meteor']) put(run, kind, { x: 40, z: -30 });
    fly(run, 10);
    const later = byId(run, moon.id);
    expect(later.parent).toBeUndefined();
    expect(later.x).toBeCloseTo(moon.x + 10 * moon.vx);
    expect(later.z).toBeCloseTo(moon.z + 10 * SPEED);
  });
});
