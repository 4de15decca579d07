import fc from 'fast-check';
import { expect } from 'vitest';
import type { GameDefinition } from '#engine/game';
import type { RunState } from '#index';
import { begin } from './overdrive.ts';
import { between, check, steps } from './runs.ts';

const ODD = [-1e9, -3, 0, 0.5, 2.5, 9, 1000, 1e9];

/** The size of a game's view, and where its player starts. */
interface Field {
  width: number;
  height: number;
  start: { x: number; y: number };
}

/** Lists of an edit, the keys to hold after it, and for how many ticks. */
function scripts(definition: GameDefinition, { width, height, start }: Field) {
  const systems = begin(definition).runner.entries.map(({ system }) => system.name);
  // A distance of 0 from the player is what divides by zero.
  const place = fc.oneof(
    fc.constant(start),
    fc.record({ x: between(-200, width + 200), y: between(-200, height + 200) }),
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
    fc.tuple(fc.constant('switch'), fc.constantFrom(...systems), fc.boolean()),
    fc.tuple(
      fc.constant('stat'),
      fc.constantFrom(...Object.keys(definition.stats).filter((name) => name !== 'won')),
      fc.oneof(fc.constantFrom(...ODD), fc.integer({ min: 1, max: 16 })),
    ),
  );
  const input = fc.record({ x: axis, y: axis, fire: fc.boolean() });
  return fc.array(fc.tuple(action, input, fc.integer({ min: 0, max: 50 })), {
    minLength: 12,
    maxLength: 20,
  });
}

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

export const unsound = ({ stats: figures, entities, events }: RunState) =>
  [figures, ...entities, ...events].filter((record) =>
    Object.values(record).some((value) => typeof value === 'number' && !Number.isFinite(value)),
  );

/** Expects that no run of odd edits crashes a step, or leaves a number that is not finite. */
export function checkOddEdits(definition: GameDefinition, field: Field, runs: number) {
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 1, max: 12 }),
    scripts(definition, field),
    (seed, stage, rows) => {
      const simulation = begin(definition, { seed, stage });
      simulation.run.editStats({ hearts: 5 });
      for (const [edit, keys, ticks] of rows) {
        apply(simulation, edit);
        steps(simulation.run, ticks, keys);
        expect(unsound(simulation.run.state())).toEqual([]);
      }
    },
  );
  check(property, runs);
}
