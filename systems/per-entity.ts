import { defineSystem, type System } from '#engine/system';
import type { Entity, World } from '#engine/world';

interface PerEntitySystem<W> extends Pick<System<W>, 'name' | 'query' | 'setup'> {
  /** Called on each tick for each entity that matches the query, oldest first. */
  runFor(this: void, world: W, entity: Entity): void;
}

/** Defines a system that handles each of a few entities alone. For a crowd, a loop is quicker. */
export function definePerEntitySystem<W = World>(system: PerEntitySystem<W>): System<W> {
  const { runFor, ...rest } = system;
  return defineSystem<W>({
    ...rest,
    run(world, entities) {
      for (const entity of entities) runFor(world, entity);
    },
  });
}
