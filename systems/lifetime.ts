import { Lifetime } from '#components/index';
import { defineSystem } from '#engine';

/** Removes entities whose time is up. */
export const lifetime = defineSystem({
  name: 'lifetime',
  query: [Lifetime],
  run(world, entities) {
    const { endsAt } = world.store(Lifetime);
    for (const entity of entities) {
      if (world.tick < endsAt[entity]) continue;
      world.emit('expired', entity);
      world.destroy(entity);
    }
  },
});
