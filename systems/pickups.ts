import { Collider, Group, Pickup } from '#components/index';
import { defineSystem, type Entity, type System, type World } from '#engine';
import { Contacts } from './collision/contacts.ts';
import { requireDeclared } from './declared.ts';

type Effect<W> = (world: W, player: Entity) => void;

/** What taking each kind of pickup does. */
export type PickupEffects<W = World> = Readonly<Partial<Record<string, Effect<W>>>>;

/** Makes the entity a round pickup. */
export function attachPickup(world: World, entity: Entity, radius: number): void {
  world.attach(entity, Pickup);
  world.attach(entity, Collider, { radius, group: Group.pickup });
}

/** Gives the player each pickup that it touches. */
export function pickups<W extends World>(effects: PickupEffects<W>): System<W> {
  return defineSystem<W>({
    name: 'pickups',
    query: [Pickup],
    setup: (world) => requireDeclared(world, 'kind', Object.keys(effects)),
    run(world, entities) {
      if (world.status === 'dying') return;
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
