// `liftoff-arcade/engine`. Whatever is exported here is promised for good, so it is only what
// docs/engine.md uses.
import * as components from '../engine/component.ts';
import { ArcadeError, quote } from '../engine/errors.ts';
import * as games from '../engine/game.ts';
import { checkOption, resolveOptions } from '../engine/options.ts';
import type { System } from '../engine/system.ts';
import type { World } from '../engine/world.ts';
import {
  AFunction,
  BlueprintSchema,
  check,
  checkValues,
  FieldsSchema,
  outsiders,
  ScheduleSchema,
  SystemSchema,
} from './checks.ts';

export { float, int } from '../engine/component.ts';
export { Position, Velocity } from '../engine/core-components.ts';
export { length, perSecond, seconds } from '../engine/maths.ts';
export { Not } from '../engine/query.ts';
export { stat } from '../engine/stats.ts';
export type { Entity, World } from '../engine/world.ts';

const CAPACITY = { min: 1, max: 10_000_000, initial: 1 };

export function defineComponent<F extends components.Fields>(
  name: string,
  fields: F,
): components.Component<F> {
  if (typeof name !== 'string') {
    throw new ArcadeError(`A component's name comes first, and is text, not ${quote(name)}.`);
  }
  check(`The component ${quote(name)}`, FieldsSchema, fields);
  return components.defineComponent(name, fields);
}

export function defineSystem<W = World>(system: System<W>): System<W> {
  check(system?.name ? `The system ${quote(system.name)}` : 'The system', SystemSchema, system);
  return system;
}

export function defineGame<W extends World = World>(
  blueprint: games.Blueprint<W>,
): games.GameDefinition<W> {
  check('The game', BlueprintSchema, blueprint);
  const definition = games.defineGame({ ...blueprint, checkValues });
  check('The schedule', ScheduleSchema, definition.schedule);
  const capacity = blueprint.capacity(resolveOptions(blueprint.options, {}), blueprint.rules);
  checkOption('capacity', CAPACITY, capacity);
  check('What createBot returns', AFunction, blueprint.createBot(0, blueprint.rules));
  outsiders.add(definition);
  return definition;
}
