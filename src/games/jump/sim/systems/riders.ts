import { defineComponent, float, NO_ENTITY, Position, Velocity } from 'liftoff-arcade/engine';
import { Attached, definePerEntitySystem } from 'liftoff-arcade/systems';

/** Rides on the entity that it is attached to, this far from its centre. */
export const Rider = defineComponent('Rider', { offsetX: float(), offsetY: float() });

/** Keeps each spring on its platform, and removes a spring whose platform is gone. */
export const riders = definePerEntitySystem({
  name: 'riders',
  query: [Rider, Attached],
  runFor(world, rider) {
    const { offsetX, offsetY } = world.store(Rider);
    const { x, y } = world.store(Position);
    const { x: vx } = world.store(Velocity);
    const carrier = world.find(world.store(Attached).parent[rider]);
    if (carrier === NO_ENTITY) return world.destroy(rider);
    x[rider] = x[carrier] + offsetX[rider];
    y[rider] = y[carrier] + offsetY[rider];
    vx[rider] = vx[carrier];
  },
});
