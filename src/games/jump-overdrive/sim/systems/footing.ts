import { InPlay, NO_ENTITY, Velocity, type Entity, type World } from '#engine';
import { definePerEntitySystem } from '#systems/per-entity';
import { Boosted, Icy, Shoes, Slipping } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

/** The platform that the fox bounced off in this tick, unless the platform has vanished. */
export function landedOn(world: World, fox: Entity): Entity {
  const bounce = world.eventsFor(fox, 'bounced').at(0);
  return bounce ? world.find(bounce.id) : NO_ENTITY;
}

/** What a landing does to the fox: ice makes it slip, and springs and spring shoes boost it. */
export const footing = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'footing',
  query: [InPlay],
  runFor(world, player) {
    if (world.eventsFor(player, 'bounced').length === 0) return;
    const { rules } = world;
    const { y: vy } = world.store(Velocity);
    const support = landedOn(world, player);
    if (support !== NO_ENTITY && world.has(support, Icy)) world.attach(player, Slipping);
    else world.detach(player, Slipping);
    if (world.has(player, Shoes) && -vy[player] < rules.shoes.bounce) {
      vy[player] = -rules.shoes.bounce;
      world.emit('sprang', player);
      if (--world.store(Shoes).hopsLeft[player] <= 0) world.detach(player, Shoes);
    }
    if (-vy[player] > rules.platform.bounce) world.attach(player, Boosted);
  },
});
