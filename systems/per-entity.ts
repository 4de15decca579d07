import { defineSystem, isComponent, type Entity, type System, type World } from '#engine';

interface PerEntitySystem<W> extends Pick<System<W>, 'name' | 'query' | 'setup'> {
  /** Called on each tick for each entity that matches the query, oldest first. */
  runFor(this: void, world: W, entity: Entity): void;
}

/** Defines a system that handles each of a few entities alone. For a crowd, a loop is quicker. */
export function definePerEntitySystem<W extends World = World>(
  system: PerEntitySystem<W>,
): System<W> {
  const { runFor, setup, ...rest } = system;
  return defineSystem<W>({
    ...rest,
    setup(world) {
      // The inspector can add only components that have a store, so the stores are made now.
      for (const term of system.query ?? []) if (isComponent(term)) world.store(term);
      setup?.(world);
    },
    run(world, entities) {
      for (const entity of entities) runFor(world, entity);
    },
  });
}
