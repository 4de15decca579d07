import { Collider, Group, Lifetime, PowerUps, Pulled } from '#components/index';
import { Victory } from '#components/overdrive';
import { seconds, type Entity, type Fields } from '#engine';
import { attachShip } from '#systems/steering';
import { Boost, DeflectZone, Gun, Laser, LockOn, PickupZone, Roll } from './components.ts';
import type { SpaceOverdriveWorld } from './rules.ts';

export function ship(world: SpaceOverdriveWorld, entity: Entity): void {
  const { deflectRadius, pickupRadius } = world.rules.ship;
  const group = Group.player;
  attachShip(world, entity, world.rules.ship, Group.hazard);
  world.attach(entity, DeflectZone, { radius: deflectRadius, group, hits: Group.hazard });
  world.attach(entity, PickupZone, { radius: pickupRadius, group, hits: Group.pickup });
  for (const component of [Pulled, Gun, PowerUps, LockOn, Roll]) {
    world.attach<Fields>(entity, component);
  }
  // The ships share their speed and their win, which seat 0's holds.
  if (entity !== world.player) return;
  world.attach(entity, Boost);
  world.attach(entity, Victory);
}

/** The prefab of a missile or a deflected bolt. `homeInOn` sets the target. */
export function missile(world: SpaceOverdriveWorld, entity: Entity): void {
  world.attach(entity, Collider, { radius: world.rules.gun.radius, hits: Group.target });
  world.attach(entity, Lifetime, { endsAt: world.tick + seconds(1) });
}

export function laser(world: SpaceOverdriveWorld, entity: Entity): void {
  missile(world, entity);
  world.place(entity, { vz: -world.rules.gun.speed });
  world.attach(entity, Laser);
}
