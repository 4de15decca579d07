import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Collider } from '../../src/components/index.ts';
import { Runner } from '../../src/engine/schedule.ts';
import { Contacts } from '../../systems/collision/contacts.ts';
import { collision } from '../../systems/collision/index.ts';
import { movement } from '../../systems/movement.ts';
import { between, check } from '../support/runs.ts';
import { emptyWorld } from '../support/worlds.ts';

const body = (spread: number, speed: number) =>
  fc.record({
    x: between(-spread, spread),
    y: between(-spread, spread),
    z: between(-20, 20),
    vx: between(-speed, speed),
    vy: between(-speed, speed),
    vz: between(-5, 5),
    radius: between(1, 30),
    group: fc.constantFrom(1, 2, 4),
    hits: fc.integer({ min: 0, max: 7 }),
  });
type Body = ReturnType<typeof body> extends fc.Arbitrary<infer T> ? T : never;

/** Searches for the closest moment, so that it shares no formula with the system. */
function touch(a: Body, b: Body) {
  if (!(a.hits & b.group) && !(b.hits & a.group)) return false;
  const distance = (t: number) =>
    Math.hypot(
      a.x - b.x + (a.vx - b.vx) * t,
      a.y - b.y + (a.vy - b.vy) * t,
      a.z - b.z + (a.vz - b.vz) * t,
    );
  let [low, high] = [0, 1];
  while (high - low > 1e-9) {
    const third = (high - low) / 3;
    if (distance(low + third) < distance(high - third)) high -= third;
    else low += third;
  }
  return distance(low) <= a.radius + b.radius;
}

test.each([
  ['a heap', 40, 5],
  ['a sparse field', 400, 10],
  ['fast bodies', 500, 1000],
])('in %s, contacts are exactly the pairs that touch, once each', (_, spread, speed) => {
  let contactsSeen = 0;
  check(
    fc.property(fc.array(body(spread, speed), { maxLength: 50, size: 'max' }), (bodies) => {
      const world = emptyWorld();
      const entities = bodies.map((one) => {
        const entity = world.spawn('body', one);
        world.attach(entity, Collider, one);
        return entity;
      });
      new Runner(world, { move: [movement], collide: [collision()] }, false).tick();
      const contacts = world.resource(Contacts);
      const pairs = bodies.flatMap((_, i) => bodies.slice(0, i).map((_, j) => [i, j]));
      const expected = pairs.filter(([i, j]) => touch(bodies[i], bodies[j]));
      expect(pairs.filter(([i, j]) => contacts.between(entities[i], entities[j]))).toEqual(
        expected,
      );
      expect(contacts.count).toBe(expected.length);
      contactsSeen += expected.length;
    }),
    60,
  );
  expect(contactsSeen).toBeGreaterThan(30);
});
