import { describe, expect, test } from 'vitest';
import { Box, Collider, SpawnTimer } from '#components/index';
import { Identity, Position, Previous, Velocity } from '#engine/core-components';
import { defineComponent, float } from '#engine/component';
import { Simulation } from '#engine/simulation';
import { asteroids } from '#games/asteroids/sim/game';
import { jump } from '#games/jump/sim/game';
import { createBot } from '#index';
import { eventTypes, expectRefusal, player, steps } from '../support/runs.ts';

const start = () => new Simulation(asteroids, { seed: 7 });

describe('editField', () => {
  test('sets a field, and marks the run as edited', () => {
    const simulation = start();
    expect(simulation.edited).toBe(false);
    simulation.editField(1, Collider, 'radius', 50);
    simulation.editField(1, Velocity, 'y', -2);
    expect(player(simulation.run)).toMatchObject({ radius: 50, vy: -2 });
    expect(simulation.edited).toBe(true);
  });

  test('makes a new position a jump, with nothing swept on the way', () => {
    const simulation = start();
    const { world, run } = simulation;
    const { y } = player(run);
    simulation.editField(1, Position, 'x', 200);
    expect(player(run)).toMatchObject({ x: 200, y });
    expect(world.store(Previous).x[world.player]).toBe(200);
  });

  test('reaches a component that no game knows of', () => {
    const Charge = defineComponent('Charge', { volts: float() });
    const simulation = start();
    const { world } = simulation;
    world.attach(world.player, Charge);
    expect(world.componentsOf(world.player)).toContain(Charge);
    simulation.editField(1, Charge, 'volts', 1.5);
    expect(world.store(Charge).volts[world.player]).toBe(1.5);
  });

  test.each([
    ['an unknown entity', 99, Collider, 'radius', 1, 'No entity has the id 99'],
    ['an unknown field', 1, Collider, 'girth', 1, 'girth'],
    ['a component that the entity lacks', 1, Box, 'halfWidth', 1, 'halfWidth'],
    ['an identity', 1, Identity, 'serial', 5, 'Identity belongs to the engine'],
    ['a previous place', 1, Previous, 'x', 5, 'Previous belongs to the engine'],
    ['what is not a number', 1, Collider, 'radius', NaN, 'must be a finite number'],
    ['an endless position', 1, Position, 'x', Infinity, 'must be a finite number'],
    ['too many bits', 1, Collider, 'group', 70_000, "Collider.group can't hold 70000"],
    ['a fraction in bits', 1, Collider, 'group', 1.5, "Collider.group can't hold 1.5"],
    ['depth in a flat game', 1, Position, 'z', 1, '2D game'],
  ])('refuses %s, and changes nothing', (_, id, component, field, value, cause) => {
    const simulation = start();
    const { run } = simulation;
    expectRefusal(run, () => simulation.editField(id, component, field, value), cause);
    expect(run.hash()).toBe(start().run.hash());
    expect(simulation.edited).toBe(false);
  });
});

describe('switchSystem', () => {
  test('stops a system until it is switched on again, and marks the run as edited', () => {
    const simulation = start();
    const { run } = simulation;
    const { x } = player(run);
    simulation.switchSystem('movement', false);
    steps(run, 5, { x: 1 });
    expect(player(run).x).toBe(x);
    simulation.switchSystem('movement', true);
    steps(run, 5, { x: 1 });
    expect(player(run).x).toBeGreaterThan(x);
    expect(simulation.edited).toBe(true);
  });

  test('leaves other runs of the game alone', () => {
    const other = start().run;
    const { x } = player(other);
    start().switchSystem('movement', false);
    steps(other, 5, { x: 1 });
    expect(player(other).x).toBeGreaterThan(x);
  });

  test('refuses an unknown name, and lists the known ones', () => {
    const simulation = start();
    const switchOff = () => simulation.switchSystem('warp', false);
    expectRefusal(simulation.run, switchOff, /warp.*movement/);
    expect(simulation.edited).toBe(false);
  });
});

describe('a system that is switched off leaves no output behind', () => {
  /** Steps Doodle Jump to just after a tick on which `happened` holds, and switches a system off. */
  function switchOffAfter(name, happened) {
    const simulation = new Simulation(jump);
    const bot = createBot('jump');
    do simulation.step(bot(simulation.run.state()));
    while (!happened(simulation.run.state()) && simulation.world.tick < 1000);
    expect(happened(simulation.run.state())).toBe(true);
    simulation.switchSystem(name, false);
    return simulation.run;
  }

  test('without collision, the last landing is not made again', () => {
    const run = switchOffAfter('collision', ({ events }) => events[0]?.type === 'bounced');
    const seen = Array.from({ length: 400 }, () => (run.step(), eventTypes(run))).flat();
    expect(new Set(seen)).toEqual(new Set(['died', 'gameOver']));
  });

  test('without the camera, the last rise earns no more', () => {
    const run = switchOffAfter('camera', ({ stats }) => stats.score === 1);
    steps(run, 30);
    expect(run.state().stats.score).toBe(1);
  });
});

test('a box that is widened collides as wide as it now is', () => {
  const simulation = new Simulation(jump);
  const { run } = simulation;
  for (const { id } of run.state().entities.slice(1)) run.remove(id);
  run.edit(1, { x: 50, y: 300, vy: 1 });
  const id = run.spawn('normalPlatform', { x: 200, y: 330 });
  simulation.editField(id, Box, 'halfWidth', 160);
  run.step();
  run.step();
  expect(run.state().events).toMatchObject([{ type: 'bounced', id }]);
});

test("bookkeeping can be edited by the tools, and is out of the public interface's reach", () => {
  const simulation = start();
  const { world, run } = simulation;
  const id = world.serialOf(world.entities.bookkeeping[1]);
  expectRefusal(run, () => run.remove(id), `No entity has the id ${id}`);
  simulation.editField(id, SpawnTimer, 'interval', 1);
  run.step();
  expect(run.state().entities).toMatchObject([{ id: 1 }, { id: 2, kind: 'portal' }]);
});
