import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { RunState } from '../../../src/index.ts';
import { between, check, steps } from '../../support/runs.ts';
import { definition, put, quiet, simulate, stats } from './setup.ts';

const SYSTEMS = simulate().runner.slots.map(({ system }) => system.name);
const ODD = [-1e9, -3, 0, 0.5, 2.5, 9, 1000, 1e9];

// The middle is where the rocket starts: a distance of 0 is what divides by zero.
const place = fc.oneof(
  fc.constant({ x: 640, y: 360 }),
  fc.record({ x: between(-200, 1480), y: between(-200, 920) }),
  fc.record({ x: fc.constantFrom(...ODD), y: fc.constantFrom(...ODD) }),
);
const velocity = fc.oneof(
  fc.constant({}),
  fc.constant({ vx: 0, vy: 0 }),
  fc.record({ vx: fc.constantFrom(...ODD), vy: between(-30, 30) }),
);
const motion = fc.tuple(place, velocity).map(([a, b]) => ({ ...a, ...b }));
const axis = fc.constantFrom(-1, 0, 1);
const spawn = fc.tuple(
  fc.constant('spawn'),
  fc.constantFrom(...Object.keys(definition.kinds)),
  motion,
);
const action = fc.oneof(
  spawn,
  spawn,
  fc.tuple(fc.constant('edit'), fc.nat(), motion),
  fc.tuple(fc.constant('remove'), fc.nat()),
  fc.tuple(fc.constant('switch'), fc.constantFrom(...SYSTEMS), fc.boolean()),
  fc.tuple(
    fc.constant('stat'),
    fc.constantFrom('score', 'hearts', 'chain', 'stage'),
    fc.oneof(fc.constantFrom(...ODD), fc.integer({ min: 1, max: 16 })),
  ),
);
const input = fc.record({ x: axis, y: axis, fire: fc.boolean() });
const script = fc.array(fc.tuple(action, input, fc.integer({ min: 0, max: 50 })), {
  minLength: 12,
  maxLength: 20,
});

function apply(simulation, [verb, subject, value]) {
  const { run } = simulation;
  const { entities } = run.state();
  const picked = () => entities[subject % entities.length];
  if (verb === 'spawn') run.spawn(subject, value);
  else if (verb === 'edit') run.edit(picked().id, value);
  else if (verb === 'switch') simulation.switchSystem(subject, value);
  else if (verb === 'stat') run.editStats({ [subject]: value });
  else if (picked() !== entities[0]) run.remove(picked().id);
}

const unsound = ({ stats: figures, entities, events }: RunState) =>
  [figures, ...entities, ...events].filter((record) =>
    Object.values(record).some((value) => typeof value === 'number' && !Number.isFinite(value)),
  );

test('no run of odd edits crashes a step, or leaves a number that is not finite', () => {
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 1, max: 12 }),
    script,
    (seed, stage, rows) => {
      const simulation = simulate({ seed, stage });
      simulation.run.editStats({ hearts: 5 });
      for (const [edit, keys, ticks] of rows) {
        apply(simulation, edit);
        steps(simulation.run, ticks, keys);
        expect(unsound(simulation.run.state())).toEqual([]);
      }
    },
  );
  check(property, 30);
});

test.each(['movement', 'cleanup'])(
  'with %s off, a late stage never overfills the world',
  (name) => {
    const { run } = simulate({ stage: 29, off: [name, 'collision'] });
    steps(run, 25 * 60);
    expect(run.state().tick).toBe(25 * 60);
  },
);

test.each([-3, 0, 2.5, 100])('a chain edited to %d is a whole 1 to 8 by the next deed', (chain) => {
  const run = quiet();
  run.editStats({ chain });
  put(run, 'hunter', 20);
  run.step({ fire: true });
  expect([1, 2, 3, 4, 5, 6, 7, 8]).toContain(stats(run).chain);
  expect(stats(run).score).toBeGreaterThan(0);
});
