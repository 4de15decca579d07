import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Collider, defineShape } from '#components/index';
import { Runner } from '#engine/schedule';
import { Contacts } from '#systems/collision/contacts';
import { collision } from '#systems/collision/index';
import { movement } from '#systems/movement';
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
function least(distance: (t: number) => number) {
  let [low, high] = [0, 1];
  while (high - low > 1e-9) {
    const third = (high - low) / 3;
    if (distance(low + third) < distance(high - third)) high -= third;
    else low += third;
  }
  return distance(low);
}

/** Spares the search for two that start further apart than they can travel and reach. */
const areFarApart = (a: Body, b: Body, reach: number) =>
  Math.abs(a.x - b.x) > Math.abs(a.vx - b.vx) + reach ||
  Math.abs(a.y - b.y) > Math.abs(a.vy - b.vy) + reach;

function touch(a: Body, b: Body) {
  if (areFarApart(a, b, a.radius + b.radius + 1)) return false;
  if (!(a.hits & b.group) && !(b.hits & a.group)) return false;
  const distance = (t: number) =>
    Math.hypot(
      a.x - b.x + (a.vx - b.vx) * t,
      a.y - b.y + (a.vy - b.vy) * t,
      a.z - b.z + (a.vz - b.vz) * t,
    );
  return least(distance) <= a.radius + b.radius;
}

const some = (spread, speed) => fc.array(body(spread, speed), { maxLength: 50, size: 'max' });

/** More bodies than the grid samples, of which the first few are given `oddity`. */
const crowdWith = (oddity) =>
  fc
    .tuple(
      fc.array(body(600, 5), { minLength: 160, maxLength: 160 }),
      fc.array(fc.record(oddity), { minLength: 1, maxLength: 6 }),
    )
    .map(([bodies, odd]) => bodies.map((one, i) => ({ ...one, ...odd[i] })));

test.each([
  ['a heap', some(40, 5), 60],
  ['a sparse field', some(400, 10), 60],
  ['fast bodies', some(500, 1000), 60],
  ['a crowd with giants', crowdWith({ radius: between(100, 900) }), 3],
  ['a crowd with racers', crowdWith({ vx: between(-2000, 2000), vy: between(-2000, 2000) }), 3],
  ['a crowd with strays', crowdWith({ x: between(9000, 9040), y: between(-7040, -7000) }), 3],
])('in %s, contacts are exactly the pairs that touch, once each', (_, field, runs) => {
  let contactsSeen = 0;
  check(
    fc.property(field, (bodies) => {
      const world = emptyWorld();
      const entities = bodies.map((one) => {
        const entity = world.spawn('body', one);
        world.attach(entity, Collider, { radius: one.radius, group: one.group, hits: one.hits });
        return entity;
      });
      new Runner(world, { move: [movement], collide: [collision()] }, false).tick();
      const contacts = world.resource(Contacts);
      const pairs = bodies.flatMap((_, i) => bodies.slice(0, i).map((_, j) => [i, j]));
      const expected = pairs.filter(([i, j]) => touch(bodies[i], bodies[j]));
      expect(pairs.filter(([i, j]) => contacts.between(entities[i], entities[j]))).toEqual(
        expected,
      );
      expect(contacts.touches.count).toBe(expected.length);
      for (const [i, entity] of entities.entries()) {
        const others = entities.filter((_, j) => i !== j && touch(bodies[i], bodies[j]));
        expect(contacts.of(entity)).toEqual(others);
      }
      contactsSeen += expected.length;
    }),
    runs,
  );
  expect(contactsSeen).toBeGreaterThan(30);
});

describe('with several shapes on a body', () => {
  const [Head, Feet] = [defineShape('Head'), defineShape('Feet')];
  const side = fc.oneof(fc.constant(0), between(1, 30));
  const offset = between(-30, 30);
  const filter = { group: fc.constantFrom(1, 2), hits: fc.nat(3) };
  const shape = fc.record({
    halfWidth: side,
    halfHeight: side,
    halfDepth: side,
    radius: side,
    offsetX: offset,
    offsetY: offset,
    offsetZ: offset,
    ...filter,
  });
  const maybe = (arbitrary) => fc.option(arbitrary, { freq: 3 });
  const parts = fc.tuple(
    maybe(fc.record({ radius: between(1, 30), ...filter })),
    maybe(shape),
    maybe(shape),
  );
  const KINDS = [Collider, Head, Feet];

  function shapesTouch(a, ofA, b, ofB) {
    if (!ofA || !ofB || !((ofA.hits & ofB.group) | (ofB.hits & ofA.group))) return false;
    const gapAlong = (axis, offset, half) => {
      const start = a[axis] + (ofA[offset] ?? 0) - b[axis] - (ofB[offset] ?? 0);
      const speed = a[`v${axis}`] - b[`v${axis}`];
      const sides = (ofA[half] ?? 0) + (ofB[half] ?? 0);
      return (t) => Math.max(0, Math.abs(start + speed * t) - sides);
    };
    const x = gapAlong('x', 'offsetX', 'halfWidth');
    const y = gapAlong('y', 'offsetY', 'halfHeight');
    const z = gapAlong('z', 'offsetZ', 'halfDepth');
    const gap = (t) => Math.hypot(x(t), y(t), z(t));
    return least(gap) <= ofA.radius + ofB.radius + 1e-6;
  }

  test.each([
    ['a few', 8, 60],
    ['a crowd', 45, 250],
    ['a throng', 70, 350],
  ])('in %s, contacts say exactly which shapes touched', (_, count, spread) => {
    let touchesSeen = 0;
    const crowd = fc.array(fc.tuple(body(spread, 80), parts), {
      minLength: count,
      maxLength: count,
    });
    const property = fc.property(crowd, (bodies) => {
      const world = emptyWorld();
      const entities = bodies.map(([motion, shapes]) => {
        const entity = world.spawn('body', motion);
        shapes.forEach((one, kind) => one && world.attach(entity, KINDS[kind], one));
        return entity;
      });
      new Runner(world, { move: [movement], collide: [collision()] }, false).tick();
      const contacts = world.resource(Contacts);
      const kindPairs = KINDS.flatMap((_, m) => KINDS.map((_, n) => [m, n]));
      bodies.forEach(([a, ofA], i) => {
        const expected = bodies.map(([b, ofB], j) =>
          kindPairs.filter(([m, n]) => i !== j && shapesTouch(a, ofA[m], b, ofB[n])),
        );
        const found = entities.map((other) =>
          kindPairs.filter(([m, n]) => contacts.between(entities[i], other, KINDS[m], KINDS[n])),
        );
        expect(found).toEqual(expected);
        expect(contacts.of(entities[i])).toEqual(entities.filter((_, j) => expected[j].length > 0));
        touchesSeen += expected.flat().length;
      });
    });
    check(property, Math.ceil(130 / count));
    expect(touchesSeen).toBeGreaterThan(100);
  });
});
