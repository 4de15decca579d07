import { Collider, Group, Pickup } from '#components/index';
import { defineSystem, type System } from '#engine/system';
import type { Entity, World } from '#engine/world';
import { Contacts } from './collision/contacts.ts';

/** What taking each kind of pickup does. */
export type PickupEffects = Readonly<
  Partial<Record<string, (world: World, player: Entity) => void>>
>;

/** Makes the entity a round pickup. */
export function attachPickup(world: World, entity: Entity, radius: number): void {
  world.attach(entity, Pickup);
  world.attach(entity, Collider, { radius, group: Group.pickup });
}

/** Gives the player each pickup that it touches. */
export function pickups(effects: PickupEffects): System {
  return defineSystem({
    name: 'pickups',
    query: [Pickup],
    run(world, entities) {
      if (world.status !== 'playing') return;
      const contacts = world.resource(Contacts);
      for (const pickup of entities) {
        if (!contacts.between(pickup, world.player)) continue;
        world.emit('collected', pickup);
        effects[world.kindOf(pickup)]?.(world, world.player);
        world.destroy(pickup);
      }
    },
  });
}
