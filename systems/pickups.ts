import { Collider, Group, Pickup } from '#components/index';
import { defineSystem, IN_PLAY, type Entity, type System, type World } from '#engine';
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

/** Gives each pickup to a player who touches it. */
export function pickups<W extends World>(effects: PickupEffects<W>): System<W> {
  return defineSystem<W>({
    name: 'pickups',
    query: [Pickup],
    setup: (world) => requireDeclared(world, 'kind', Object.keys(effects)),
    run(world, entities) {
      if (world.status === 'dying') return;
      const contacts = world.resource(Contacts);
      const players = world.query(IN_PLAY);
      for (const pickup of entities) {
        if (contacts.of(pickup).length === 0) continue;
        for (const player of players) {
          if (!contacts.between(pickup, player)) continue;
          world.emit('collected', pickup, 0, player);
          effects[world.kindOf(pickup)]?.(world, player);
          world.destroy(pickup);
          break;
        }
      }
    },
  });
}
