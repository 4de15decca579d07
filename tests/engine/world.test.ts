import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byte, defineComponent, float } from '#engine/component';
import { Position } from '#engine/core-components';
import { defineQuery, Not, Or } from '#engine/query';
import { Runner } from '#engine/schedule';
import { defineSystem } from '#engine/system';
import { SystemError } from '#index';
import { check } from '../support/runs.ts';
import { emptyWorld } from '../support/worlds.ts';

const Fuel = defineComponent('Fuel', { litres: float(3), grade: byte() });
const fuelled = defineQuery(Fuel);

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

test('queries with Not and Or list the oldest first after any history', () => {
  const [A, B, C] = ['A', 'B', 'C'].map((name) => defineComponent(name, {}));
  const queries = [
    [defineQuery(A), (has) => has(A)],
    [defineQuery(A, B), (has) => has(A) && has(B)],
    [defineQuery(A, Not(B, C)), (has) => has(A) && !has(B) && !has(C)],
    [defineQuery(Or(A, B), Not(C)), (has) => (has(A) || has(B)) && !has(C)],
  ];
  const move = fc.constantFrom('spawn', 'destroy', 'toggle', 'toggle', 'toggle');
  const burst = fc.array(fc.tuple(move, fc.nat(), fc.constantFrom(A, B, C)), { maxLength: 12 });
  let matchesSeen = 0;
  check(
    fc.property(fc.array(fc.tuple(burst, fc.nat(31)), { minLength: 20 }), (history) => {
      const world = emptyWorld();
      const model: { entity: number; owned: Set<unknown> }[] = [];
      for (const [moves, looks] of history) {
        for (const [kind, pick, component] of moves) {
          const one = model[pick % model.length];
          if (kind === 'spawn' || !one) {
            model.push({ entity: world.spawn('tank'), owned: new Set([component]) });
            world.attach(model.at(-1)!.entity, component);
          } else if (kind === 'destroy') {
            world.destroy(model.splice(model.indexOf(one), 1)[0].entity);
          } else if (one.owned.delete(component)) {
            world.detach(one.entity, component);
          } else {
            one.owned.add(component);
            world.attach(one.entity, component);
          }
        }
        world.entities[looks & 16 ? 'flush' : 'refreshQueries']();
        // Only some are read each time, so the others have more to catch up on.
        for (const [query, matches] of queries.filter((_, i) => looks & (1 << i))) {
          const expected = model.filter(({ owned }) => matches((one) => owned.has(one)));
          expect(world.query(query)).toEqual(expected.map(({ entity }) => entity));
          matchesSeen += expected.length;
        }
      }
    }),
  );
  expect(matchesSeen).toBeGreaterThan(1000);
});

test('a system that takes any order gets the same entities, as they lie in memory', () => {
  const world = emptyWorld();
  const given = {};
  const noting = (name, anyOrder) =>
    defineSystem({ name, query: [Fuel], anyOrder, run: (_, all) => void (given[name] = [...all]) });
  const runner = new Runner(world, { move: [noting('byAge'), noting('byPlace', true)] }, false);
  const tank = () => {
    const entity = world.spawn('tank');
    world.attach(entity, Fuel);
    return entity;
  };
  const [first, second, third] = [tank(), tank(), tank()];
  world.destroy(first);
  runner.tick();
  const youngest = tank();
  runner.tick();
  expect(given).toEqual({ byAge: [second, third, youngest], byPlace: [youngest, second, third] });
  world.detach(second, Fuel);
  runner.tick();
  expect(given).toEqual({ byAge: [third, youngest], byPlace: [youngest, third] });
});

test('a list in any order stays sorted by id, whatever joins and leaves between ticks', () => {
  const change = fc.tuple(fc.constantFrom('spawn', 'attach', 'detach', 'destroy'), fc.nat());
  check(
    fc.property(fc.array(fc.array(change), { minLength: 5 }), (ticks) => {
      const world = emptyWorld();
      let given;
      const run = (_, all) => void (given = [...all]);
      const noting = defineSystem({ name: 'noting', query: [Fuel], anyOrder: true, run });
      const runner = new Runner(world, { move: [noting] }, false);
      for (let i = 0; i < 12; i++) world.attach(world.spawn('tank'), Fuel);
      for (const changes of ticks) {
        for (const [name, pick] of changes) {
          const living = world.entities.living();
          if (name === 'spawn') world.attach(world.spawn('tank'), Fuel);
          else if (living.length > 0) world[name](living[pick % living.length], Fuel);
        }
        runner.tick();
        expect(given).toEqual(world.query(fuelled).toSorted((a, b) => a - b));
      }
    }),
  );
});

test('a query that bitECS would get wrong is refused', () => {
  expect(() => defineQuery(Or(Fuel), Or(Position))).toThrow('only one Or');
  expect(() => defineQuery(Not(Fuel))).toThrow('needs a component');
});

test('an undeclared kind, event or button is refused by name', () => {
  const world = emptyWorld();
  expect(() => world.spawn('tnak')).toThrow('Unknown kind "tnak": choose from tank, body.');
  expect(() => world.emit('burst', world.spawn('tank'))).toThrow('Unknown event "burst"');
  expect(() => world.isDown('alt')).toThrow("If it is new, add it to the game's buttons");
});

test('a list holds still while a system changes the world, and the next system sees it', () => {
  const world = emptyWorld();
  for (let i = 0; i < 3; i++) world.attach(world.spawn('tank'), Fuel);
  const visited: number[] = [];
  const replace = defineSystem({
    name: 'replace',
    query: [Fuel],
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
