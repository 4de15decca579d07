import { Collider } from '#components/index';
import { Momentum, Weight } from '#components/platformer';
import { withPerks } from '#systems/overdrive/perk';
import { definePerEntitySystem } from '#systems/per-entity';
import { Climate, Slipping } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

/** Sets the fox's steering, weight and size by its perks, its footing and the climate. */
export const handling = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'handling',
  query: [Momentum, Climate],
  runFor(world, fox) {
    const { rules } = world;
    const { acceleration, friction, topSpeed } = world.store(Momentum);
    const grip = world.has(fox, Slipping) ? rules.iceGrip : rules.grip;
    const speedFactor = withPerks(world, fox, 'speed', 1);
    acceleration[fox] = grip.acceleration * speedFactor;
    friction[fox] = grip.friction * speedFactor;
    topSpeed[fox] = rules.player.topSpeed * speedFactor;
    world.store(Weight).gravity[fox] = world.store(Climate).gravity[fox];
    world.store(Collider).radius[fox] = withPerks(world, fox, 'size', rules.player.radius);
  },
});
