import { Pickup } from '../src/components/index.ts';
import { defineSystem, type System } from '../src/engine/system.ts';
import type { World } from '../src/engine/world.ts';
import { Contacts } from './collision/contacts.ts';

/** What taking each kind of pickup does. */
export type PickupEffects<W extends World> = Readonly<Partial<Record<string, (world: W) => void>>>;

/** Gives the player each pickup that it touches. */
export function pickups<W extends World>(effects: PickupEffects<W>): System<W> {
  return defineSystem({
    name: 'pickups',
    query: [Pickup],
    run(world: W, entities) {
      if (world.status !== 'playing') return;
      const contacts = world.resource(Contacts);
      for (const pickup of entities) {
        if (!contacts.between(world.player, pickup)) continue;
        world.emit('collected', pickup);
        effects[world.kindOf(pickup)]?.(world);
        world.destroy(pickup);
      }
    },
  });
}
