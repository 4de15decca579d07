import { clamp, Velocity } from '#engine';
import { Momentum } from '#components/platformer';
import { definePerEntitySystem } from '../per-entity.ts';

/** Sums of tenths leave rounding errors this small, which must not count as motion. */
export const EPSILON = 1e-9;

/** Steering pushes, and friction acts whenever the push is not along the motion. */
export const momentum = definePerEntitySystem({
  name: 'momentum',
  query: [Momentum],
  runFor(world, entity) {
    const { acceleration, friction, topSpeed } = world.store(Momentum);
    const { x: vx } = world.store(Velocity);
    const push = world.inputOf(entity).x;
    let speed = vx[entity];
    if (push * speed <= 0) {
      const stops = Math.abs(speed) <= friction[entity] + EPSILON;
      speed = stops ? 0 : speed - Math.sign(speed) * friction[entity];
    }
    vx[entity] = clamp(speed + push * acceleration[entity], -topSpeed[entity], topSpeed[entity]);
  },
});
