import type { SavedEntities } from './entities.ts';
import type { GameEvent } from './events.ts';
import type { TickInput } from './input.ts';
import type { SavedStores } from './stores.ts';
import type { Entity, Status, World } from './world.ts';

/** A world between two ticks. It copies every store, so a new component needs no code here. */
export interface SavedWorld {
  readonly tick: number;
  readonly status: Status;
  readonly players: readonly Entity[];
  readonly inputs: readonly Readonly<TickInput>[];
  readonly events: readonly Readonly<GameEvent>[];
  readonly stores: SavedStores;
  readonly entities: SavedEntities;
  /** How far each random stream has got, by its name. */
  readonly counters: ReadonlyMap<string, number>;
  /** Whether a system's `setup` subscribed any observers. A snapshot can't hold their callbacks. */
  readonly hasObservers: boolean;
}

export function saveWorld(world: World): SavedWorld {
  const { tick, status, players, stores, entities } = world;
  entities.flush();
  return {
    tick,
    status,
    players,
    inputs: world.inputs.map((input) => ({ ...input })),
    events: world.events.copy(),
    stores: stores.save(entities.idLimit),
    entities: entities.save(stores.components),
    counters: new Map(Array.from(world.streams, ([name, { counter }]) => [name, counter])),
    hasObservers: world.observers.hasAnyFromSetup,
  };
}

export function loadWorld(world: World, saved: SavedWorld): void {
  const { stores, entities, events, streams } = world;
  // If a system threw, its tick ended without a flush.
  entities.flush();
  world.tick = saved.tick;
  world.status = saved.status;
  world.players = saved.players;
  world.inputs.forEach((input, seat) => Object.assign(input, saved.inputs[seat]));
  events.clear();
  for (const event of saved.events) Object.assign(events.append(event.type), event);
  world.resources.clearOutputs();
  stores.load(saved.stores, entities.idLimit);
  entities.load(saved.entities, stores.components);
  world.observers.resume();
  for (const name of saved.counters.keys()) world.random(name);
  for (const [name, stream] of streams) stream.seek(saved.counters.get(name));
}

/** Roughly how many bytes a saved world takes. */
export function sizeOfWorld({ stores, entities }: SavedWorld): number {
  const { values, nonZeroBits, idLimit } = stores;
  const idListBytes = 8 * idLimit;
  return values.byteLength + nonZeroBits.length + entities.membership.length + idListBytes;
}
