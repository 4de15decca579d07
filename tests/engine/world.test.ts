import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byte, defineComponent, float } from '../../src/engine/component.ts';
import { Runner } from '../../src/engine/schedule.ts';
import { defineSystem } from '../../src/engine/system.ts';
import { SystemError } from '../../src/index.ts';
import { check } from '../support/runs.ts';
import { emptyWorld } from '../support/worlds.ts';

const Fuel = defineComponent('Fuel', { litres: float(3), grade: byte() });
const fuelled = [Fuel];

test('a recycled entity keeps nothing of the one before', () => {
  const world = emptyWorld();
  const old = world.spawn('tank');
  world.attach(old, Fuel, { litres: 9, grade: 9 });
  world.destroy(old);
  world.entities.flush();
  const fresh = world.spawn('tank');
  expect(fresh).toBe(old);
  expect([world.serialOf(fresh), world.has(fresh, Fuel)]).toEqual([2, false]);
  world.attach(fresh, Fuel);
  const { litres, grade } = world.store(Fuel);
  expect([litres[fresh], grade[fresh]]).toEqual([3, 0]);
});

test('a write never vanishes: a full world and a value that does not fit both fail', () => {
  const world = emptyWorld(2);
  world.spawn('tank');
  const last = world.spawn('tank');
  world.attach(last, Fuel, { litres: 7 });
  expect(world.store(Fuel).litres[last]).toBe(7);
  expect(() => world.spawn('tank')).toThrow('capacity is 2');
  expect(() => world.attach(last, Fuel, { grade: 256 })).toThrow(/Fuel\.grade.*256/);
});

test('a query lists the oldest first after any history', () => {
  const moves = fc.tuple(fc.constantFrom('spawn', 'spawn', 'destroy', 'toggle'), fc.nat());
  check(
    fc.property(fc.array(moves, { minLength: 20, maxLength: 60 }), (history) => {
      const world = emptyWorld();
      const model: { entity: number; has: boolean }[] = [];
      for (const [move, pick] of history) {
        const index = pick % model.length;
        if (move === 'spawn' || model.length === 0) {
          model.push({ entity: world.spawn('tank'), has: true });
          world.attach(model.at(-1)!.entity, Fuel);
        } else if (move === 'destroy') {
          world.destroy(model.splice(index, 1)[0].entity);
        } else {
          const one = model[index];
          one.has = !one.has;
          world[one.has ? 'attach' : 'detach'](one.entity, Fuel);
        }
        world.entities[pick % 2 ? 'flush' : 'settle']();
        expect(world.query(fuelled)).toEqual(model.filter((m) => m.has).map((m) => m.entity));
      }
    }),
  );
});

test('a list holds still while a system changes the world, and the next system sees it', () => {
  const world = emptyWorld();
  for (let i = 0; i < 3; i++) world.attach(world.spawn('tank'), Fuel);
  const visited: number[] = [];
  const replace = defineSystem({
    name: 'replace',
    query: fuelled,
    run(_, entities) {
      for (const entity of entities) {
        visited.push(world.serialOf(entity));
        world.destroy(entity);
        world.attach(world.spawn('tank'), Fuel);
        world.query(fuelled);
      }
    },
  });
  new Runner(world, { move: [replace, { ...replace, name: 'again' }] }, false).tick();
  expect(visited).toEqual([1, 2, 3, 4, 5, 6]);
});

test('systems run by phase, then in list order, and need names of their own', () => {
  const order: string[] = [];
  const note = (name: string) => defineSystem({ name, run: () => void order.push(name) });
  const schedule = { cleanup: [note('c')], input: [note('b'), note('a')] };
  new Runner(emptyWorld(), schedule, false).tick();
  expect(order).toEqual(['b', 'a', 'c']);
  expect(() => new Runner(emptyWorld(), { move: [note('a'), note('a')] }, false)).toThrow('"a"');
});

test('a system that throws is named, with its tick', () => {
  const faulty = defineSystem({
    name: 'faulty',
    run(world) {
      if (world.tick > 1) throw new Error('out of fuel');
    },
  });
  const runner = new Runner(emptyWorld(), { move: [faulty] }, false);
  runner.tick();
  expect(() => runner.tick()).toThrow('The system "faulty" failed on tick 2: out of fuel');
  expect(() => runner.tick()).toThrow(SystemError);
});

test('a random stream depends on the seed and its name', () => {
  const draw = (seed: number, name: string) => emptyWorld(1, seed).random(name).next();
  expect(new Set([draw(1, 'a'), draw(1, 'a'), draw(1, 'b'), draw(2, 'a')]).size).toBe(3);
});
