import type { Component } from './component.ts';
import { Identity, Position, Previous, Velocity } from './core-components.ts';
import {
  ArcadeError,
  quote,
  requireBoolean,
  requireFinite,
  requireObject,
  unknownName,
} from './errors.ts';
import type { GameDefinition } from './game.ts';
import { NO_ENTITY, type Entity, type Motion, type Stats, type World } from './world.ts';

// Changes to a world from outside its systems. Each checks everything before it changes anything.

const MOTION_FIELDS = ['x', 'y', 'z', 'vx', 'vy', 'vz'];

export function spawnKind(
  game: GameDefinition,
  world: World,
  kind: string,
  fields: Motion,
): number {
  if (!Object.hasOwn(game.prefabs, kind)) {
    throw unknownName('kind', kind, Object.keys(game.prefabs));
  }
  checkMotion(game, fields);
  // The events stay the last tick's: any that the prefab adds would give the wrong place.
  const eventCount = world.events.count;
  const entity = game.prefabs[kind](world);
  world.events.count = eventCount;
  world.place(entity, fields);
  return world.serialOf(entity);
}

export function editEntity(game: GameDefinition, world: World, id: number, fields: Motion): void {
  const entity = requireEntity(world, id);
  checkMotion(game, fields);
  world.place(entity, fields);
}

export function editField(
  game: GameDefinition,
  world: World,
  id: number,
  component: Component,
  field: string,
  value: number,
): void {
  const entity = requireEntity(world, id);
  if (component === Position) return editEntity(game, world, id, { [field]: value });
  if (component === Velocity) return editEntity(game, world, id, { [`v${field}`]: value });
  if (component === Identity || component === Previous) {
    throw new ArcadeError(`${component.name} belongs to the engine, and can't be edited.`);
  }
  const fields = world.has(entity, component) ? Object.keys(component.fields) : [];
  if (!fields.includes(field)) throw unknownName(`${component.name} field`, field, fields);
  requireFinite(`${component.name}.${field}`, value);
  world.write(entity, component, field, value);
}

export function removeEntity(world: World, id: number): void {
  const entity = requireEntity(world, id);
  if (entity === world.player) throw new ArcadeError("The player can't be removed.");
  world.destroy(entity);
}

export function editStats(world: World, stats: Partial<Stats>): void {
  requireObject('The stats', stats);
  for (const [name, value] of Object.entries(stats)) {
    if (!Object.hasOwn(world.stats, name)) {
      throw unknownName('stat', name, Object.keys(world.stats));
    }
    if (typeof world.stats[name] === 'boolean') requireBoolean(`The stat ${name}`, value);
    else requireFinite(`The stat ${name}`, value);
  }
  Object.assign(world.stats, stats);
}

function requireEntity(world: World, id: number): Entity {
  const entity = typeof id === 'number' ? world.find(id) : NO_ENTITY;
  if (entity === NO_ENTITY) throw new ArcadeError(`No entity has the id ${quote(id)}.`);
  return entity;
}

function checkMotion(game: GameDefinition, fields: Motion): void {
  requireObject('The fields', fields);
  for (const [name, value] of Object.entries(fields)) {
    if (!MOTION_FIELDS.includes(name)) throw unknownName('field', name, MOTION_FIELDS);
    if (value !== undefined) requireFinite(`The field ${name}`, value);
    if (value && game.dimensions === 2 && name.endsWith('z')) {
      throw new ArcadeError(`The field ${name} must be 0, as ${game.id} is a 2D game.`);
    }
  }
}
