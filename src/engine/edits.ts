import { componentNamed, isComponent, type Component } from './component.ts';
import { CORE_COMPONENTS, Dying, Position, Velocity } from './core-components.ts';
import {
  ArcadeError,
  isRecord,
  quote,
  requireBoolean,
  requireFinite,
  requireObject,
  unknownName,
} from './errors.ts';
import type { GameDefinition } from './game.ts';
import type { Runner } from './schedule.ts';
import type { Stats } from './stats.ts';
import { NO_ENTITY, type Entity, type Motion, type World } from './world.ts';

// Edits to a world from outside its systems. Each checks its arguments before changing anything.

/** What an edit changes: a run's present world, or which of its systems are on. */
interface Target {
  readonly world: World;
  readonly runner: Runner;
}

export const EDITS = {
  spawnKind,
  editEntity,
  editField,
  setComponent,
  removeEntity,
  editStats,
  switchSystem,
};

/** An edit as plain JSON, so that it can be made again after the game's code has been reloaded. */
export interface SavedEdit {
  readonly tick: number;
  readonly name: keyof typeof EDITS;
  readonly values: readonly unknown[];
}

/** A copy of an edit's argument, in which a component is given by its name. */
export function saveArgument(value: unknown): unknown {
  if (isComponent(value)) return { component: value.name };
  return isRecord(value) ? { ...value } : value;
}

export function loadArgument(value: unknown, world: World): unknown {
  if (!isRecord(value) || typeof value.component !== 'string') return value;
  return componentNamed(value.component, world.stores.components);
}

const MOTION_FIELDS = ['x', 'y', 'z', 'vx', 'vy', 'vz'];
/** More entities than any prefab spawns at once. */
const ROOM_FOR_A_KIND = 64;

/**
 * Whether an edit could fail after it has begun: by setting the `leg` stat to a leg that isn't
 * there, or by filling the world.
 */
export function mayFailHalfWay({ legs }: GameDefinition, { entities }: World): boolean {
  return legs !== undefined || entities.capacity - entities.count < ROOM_FOR_A_KIND;
}

function spawnKind({ world }: Target, kind: string, fields: Motion): number {
  checkMotion(world, fields);
  // Events from the prefab are dropped, as they hold the position from before `fields` is applied.
  const eventCount = world.events.count;
  const entity = world.spawn(kind, fields);
  world.events.clear(eventCount);
  return world.serialOf(entity);
}

function editEntity({ world }: Target, id: number, fields: Motion): void {
  const entity = requireEntity(world, id);
  checkMotion(world, fields);
  world.place(entity, fields);
}

/** Reads a field for the workbench. A ref field is given as its entity's serial id. */
export function readField(world: World, id: number, component: Component, field: string): number {
  const value = world.store(component)[field][world.find(id)];
  return component.fields[field].isRef ? world.serialOf(value) : value;
}

function editField(
  target: Target,
  id: number,
  component: Component,
  field: string,
  value: number,
): void {
  const { world } = target;
  const entity = requireEntity(world, id, true);
  if (component === Position) return editEntity(target, id, { [field]: value });
  if (component === Velocity) return editEntity(target, id, { [`v${field}`]: value });
  refuseIfCore(component);
  const fields = world.has(entity, component) ? Object.keys(component.fields) : [];
  if (!fields.includes(field)) throw unknownName(`${component.name} field`, field, fields);
  requireFinite(`${component.name}.${field}`, value);
  // A ref() field is edited by the entity's public id, and 0 clears it.
  const refersToEntity = component.fields[field].isRef && value !== 0;
  world.stores.write(
    entity,
    component,
    field,
    refersToEntity ? requireEntity(world, value, true) : value,
  );
}

function setComponent(
  { world }: Target,
  id: number,
  component: Component,
  isAttached: boolean,
): void {
  const entity = requireEntity(world, id);
  refuseIfCore(component);
  if (component === Dying) {
    const way = isAttached ? 'added' : 'removed';
    const advice = isAttached ? 'Spawn a hazard on the player' : 'Step back to before the hit';
    throw new ArcadeError(
      `Dying goes with the run's status, and can't be ${way}. ${advice} instead.`,
    );
  }
  if (isAttached) return world.attach(entity, component);
  const stat = Object.keys(world.spec.stats).find(
    (name) => world.spec.stats[name].component === component,
  );
  if (stat && (world.holderOf(component) === entity || world.players.includes(entity))) {
    throw new ArcadeError(`${component.name} holds the stat ${stat}, and can't be removed.`);
  }
  const dependent = world.componentsOf(entity).find(({ requires }) => requires.includes(component));
  if (dependent)
    throw new ArcadeError(`${dependent.name} needs ${component.name}: remove that first.`);
  world.detach(entity, component);
}

function removeEntity({ world }: Target, id: number): void {
  const entity = requireEntity(world, id);
  if (world.players.includes(entity)) throw new ArcadeError("The player can't be removed.");
  world.destroy(entity);
}

function editStats({ world }: Target, stats: Partial<Stats>): void {
  requireObject('The stats', stats);
  for (const [name, value] of Object.entries(stats)) {
    if (!Object.hasOwn(world.stats, name)) {
      throw unknownName('stat', name, Object.keys(world.stats));
    }
    if (typeof world.stats[name] === 'boolean') requireBoolean(`The stat ${name}`, value);
    else requireFinite(`The stat ${name}`, value);
  }
  for (const [name, value] of Object.entries(stats)) {
    const { component, field, isSum } = world.spec.stats[name];
    // A sum is shared out evenly, and seat 0 takes what is left over.
    const [first, ...others] = isSum ? world.players : [world.holderOf(component)];
    const share = Math.floor(Number(value) / (1 + others.length));
    world.stores.write(first, component, field, Number(value) - share * others.length);
    for (const other of others) world.stores.write(other, component, field, share);
  }
}

function switchSystem({ runner }: Target, name: string, enabled: boolean): void {
  const names = runner.entries.map(({ system }) => system.name);
  if (!names.includes(name)) throw unknownName('system', name, names);
  runner.entries[names.indexOf(name)].enabled = enabled;
}

function refuseIfCore(component: Component): void {
  if (CORE_COMPONENTS.includes(component)) {
    throw new ArcadeError(`${component.name} belongs to the engine, and can't be edited.`);
  }
}

function requireEntity(world: World, id: number, orBookkeeping = false): Entity {
  const entity = typeof id === 'number' && (id > 0 || orBookkeeping) ? world.find(id) : NO_ENTITY;
  if (entity === NO_ENTITY) throw new ArcadeError(`No entity has the id ${quote(id)}.`);
  return entity;
}

function checkMotion(world: World, fields: Motion): void {
  requireObject('The fields', fields);
  for (const [name, value] of Object.entries(fields)) {
    if (!MOTION_FIELDS.includes(name)) throw unknownName('field', name, MOTION_FIELDS);
    if (value !== undefined) requireFinite(`The field ${name}`, value);
    if (value && world.dimensions === 2 && name.endsWith('z')) {
      throw new ArcadeError(`The field ${name} must be 0, as ${world.spec.id} is a 2D game.`);
    }
  }
}
