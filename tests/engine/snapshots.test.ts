import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Position, Velocity } from '#engine/core-components';
import { defineComponent, float, int } from '#engine/component';
import { deriveGame } from '#engine/derive';
import { Not } from '#engine/query';
import { parseReplay } from '#engine/replay/parse';
import { Playback } from '#engine/replay/playback';
import { Simulation } from '#engine/simulation';
import { defineSystem } from '#engine/system';
import { definitions, findGame } from '#games/index';
import { playReplay } from '#index';
import { between, botPlays, check, expectRefusal, steps } from '../support/runs.ts';
import { dump } from '../support/worlds.ts';
import { createRunV1 } from '../support/versions.ts';

// Neither the engine nor this test's checks know of these.
const Heat = defineComponent('Heat', { degrees: float(), since: int() });
const warming = defineSystem({
  name: 'warming',
  query: [Position, Not(Heat)],
  run(world, cold) {
    if (world.tick < 40) return;
    for (const entity of cold) {
      if (world.random('warming').below(9) === 0) world.attach(entity, Heat, { since: world.tick });
    }
  },
});
const cooling = defineSystem({
  name: 'cooling',
  query: [Heat, Velocity],
  run(world, hot) {
    const { degrees } = world.store(Heat);
    for (const entity of hot) {
      degrees[entity] += world.random('cooling').next();
      world.store(Velocity).x[entity] += degrees[entity] / 1000;
      if (degrees[entity] > 9) world.detach(entity, Heat);
    }
  },
});
const heated = (definition) =>
  deriveGame(definition, {
    schedule: (inherited) => ({ ...inherited, move: [warming, cooling, ...inherited.move] }),
  });

const axis = fc.oneof(fc.constantFrom(-1, 0, 1), between(-1, 1));
const input = fc.record({ x: axis, y: axis, fire: fc.boolean(), alt: fc.boolean() });
const move = fc.record({
  does: fc.constantFrom('step', 'step', 'step', 'snapshot', 'restore', 'clone'),
  // Which run it is done to, and which snapshot is restored.
  run: fc.nat(),
  snapshot: fc.nat(),
  input,
  ticks: fc.oneof(fc.nat(3), fc.noBias(fc.nat(500))),
});
const history = fc.array(move, { minLength: 15, maxLength: 40 });

describe.each([
  ['as listed', definitions],
  ['with a new component', definitions.map(heated)],
])('%s', (_, games) => {
  test.each(games)('any mix of steps, snapshots, restores and clones of $id', (definition) => {
    const property = fc.property(fc.nat(), history, (seed, moves) => {
      const options = { seed, ...('count' in definition.options && { count: 40 }) };
      const runs = [{ simulation: new Simulation(definition, options), played: [] }];
      const snapshots = [{ saved: runs[0].simulation.run.snapshot(), played: [] }];
      for (const { does, input, ticks, ...picks } of moves) {
        const one = runs[picks.run % runs.length];
        const { simulation, played } = one;
        if (does === 'clone') runs.push({ simulation: simulation.clone(), played });
        else if (does === 'snapshot') snapshots.push({ saved: simulation.run.snapshot(), played });
        else if (does === 'restore') {
          const snapshot = snapshots[picks.snapshot % snapshots.length];
          simulation.run.restore(snapshot.saved);
          one.played = snapshot.played;
        } else {
          steps(simulation.run, ticks, input);
          one.played = [...played, { input, ticks }];
        }
      }

      for (const { simulation, played } of runs) {
        const straight = new Simulation(definition, options);
        for (const { input, ticks } of played) steps(straight.run, ticks, input);
        const streams = [...simulation.world.streams.keys(), ...straight.world.streams.keys()];
        expect(dump(simulation.world, streams)).toEqual(dump(straight.world, streams));
        expect(simulation.run.state()).toEqual(straight.run.state());
        expect(simulation.run.replay()).toBe(straight.run.replay());
        const playback = new Playback(parseReplay(simulation.run.replay(), [definition]));
        expect(playback.playTo(Infinity).simulation.run.hash()).toBe(simulation.run.hash());
      }
    });
    check(property, 12);
  });
});

test('a run that is over can be restored, and goes on to the same end', () => {
  const run = createRunV1('space', { seed: 3 });
  botPlays(run, 2000);
  const saved = run.snapshot();
  const finish = () => (steps(run, 20_000), [run.state(), run.replay()]);
  const end = finish();
  expect(end[0].status).toBe('over');
  run.restore(saved);
  expect(run.state()).toMatchObject({ tick: 2000, status: 'playing' });
  expect(finish()).toEqual(end);
});

test('edits and switched systems are undone with the rest, and a clone keeps them', () => {
  const simulation = new Simulation(findGame('asteroids', 1));
  const { run } = simulation;
  const clean = run.snapshot();
  run.spawn('portal');
  simulation.switchSystem('movement', false);
  const twin = run.clone();
  run.restore(clean);
  for (const one of [run, twin]) one.step({ x: 1 });
  expect(playReplay(run.replay()).state().entities).toMatchObject([{ x: 645 }]);
  expect(twin.state().entities).toMatchObject([{ x: 640 }, { kind: 'portal' }]);
  expectRefusal(twin, () => twin.replay(), 'edited');
});

test('a restore mends a run whose tick a system broke off', () => {
  const faulty = defineSystem({
    name: 'faulty',
    run(world) {
      if (world.input.x === 0) return;
      world.destroy(world.entities.all[1]);
      world.spawn('spring');
      throw new Error('half done');
    },
  });
  const definition = deriveGame(findGame('jump', 1), {
    schedule: (inherited) => ({ ...inherited, spawn: [faulty] }),
  });
  const [broken, whole] = [new Simulation(definition), new Simulation(definition)];
  const saved = broken.run.snapshot();
  expect(() => broken.run.step({ x: 1 })).toThrow('half done');
  broken.run.restore(saved);
  for (const { run } of [broken, whole]) steps(run, 200);
  expect(dump(broken.world)).toEqual(dump(whole.world));
});

test.each([
  ['another game', () => createRunV1('space').snapshot(), /unrelated run \(space with seed 0\)/],
  ['another run', () => createRunV1('jump').snapshot(), /unrelated run \(jump with seed 0\)/],
  ['a copy', (run) => ({ ...run.snapshot() }), /Only what snapshot\(\) gave.*an object/],
  ['nothing', () => undefined, /Only what snapshot\(\) gave.*undefined/],
])('a snapshot of %s is refused by name', (_, make, cause) => {
  const run = createRunV1('jump');
  steps(run, 5);
  expectRefusal(run, () => run.restore(make(run)), cause);
});
