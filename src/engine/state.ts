import type { Component } from './component.ts';
import { Identity, Position, Velocity } from './core-components.ts';
import type { GameEvent } from './events.ts';
import { Hasher } from './hasher.ts';
import type { Stats } from './stats.ts';
import type { Entity, Motion, Status, World } from './world.ts';

/** One entity, as `state()` shows it. */
export interface EntityState extends Required<Motion> {
  /** The serial id, which is never reused. */
  id: number;
  kind: string;
  /** The collision radius, if it has one. */
  radius?: number;
  /** In a run for two, whose player it is, or whose shot or gate. */
  seat?: number;
  /** Further fields that its components report. */
  [field: string]: number | string | undefined;
}

/** One moment of a run, as plain JSON. */
export interface RunState<Event extends string = string> {
  game: string;
  seed: number;
  tick: number;
  status: Status;
  stats: Stats;
  /** Oldest first. */
  entities: EntityState[];
  /** The events of the last tick. */
  events: GameEvent<Event>[];
}

export function captureState(game: string, world: World): RunState {
  const { seed, tick, status, events } = world;
  const reporters = world.stores.components.filter(({ report }) => report);
  return {
    game,
    seed,
    tick,
    status,
    stats: withoutNegativeZero({ ...world.stats }),
    entities: world.entities.all.map((entity) => captureEntity(world, entity, reporters)),
    events: events
      .copy()
      .map(({ seat, ...event }) => withoutNegativeZero(withSeat(world, event, seat))),
  };
}

function captureEntity(world: World, entity: Entity, reporters: Component[]): EntityState {
  const position = world.store(Position);
  const velocity = world.store(Velocity);
  const state: EntityState = {
    id: world.serialOf(entity),
    kind: world.kindOf(entity),
    x: position.x[entity],
    y: position.y[entity],
    z: position.z[entity],
    vx: velocity.x[entity],
    vy: velocity.y[entity],
    vz: velocity.z[entity],
  };
  const { serial } = world.store(Identity);
  for (const component of reporters) {
    if (!world.has(entity, component)) continue;
    component.report?.(world.store(component), entity, state, serial);
  }
  return withoutNegativeZero(withSeat(world, state, world.seatOf(entity)));
}

/** A run for one shows no seats. */
function withSeat<T extends object>({ playerCount }: World, record: T, seat?: number): T {
  return playerCount > 1 && seat !== undefined ? Object.assign(record, { seat }) : record;
}

/** Replaces -0 with 0, so that a state is unchanged by a round trip through JSON. */
function withoutNegativeZero<T extends object>(record: T): T {
  for (const key in record) {
    if (Object.is(record[key], -0)) record[key] = 0 as T[typeof key];
  }
  return record;
}

/** Hashes the visible state, not the memory layout, so a refactor or new component keeps the hash. */
export function hashWorld(world: World): string {
  const hasher = new Hasher().number(world.tick).text(world.status);
  for (const stat of Object.keys(world.stats).sort()) {
    hasher.text(stat).number(Number(world.stats[stat]));
  }
  const position = world.store(Position);
  const velocity = world.store(Velocity);
  for (const entity of world.entities.all) {
    hasher.text(world.kindOf(entity));
    hasher.number(position.x[entity]).number(position.y[entity]).number(position.z[entity]);
    hasher.number(velocity.x[entity]).number(velocity.y[entity]).number(velocity.z[entity]);
  }
  return hasher.digest();
}
