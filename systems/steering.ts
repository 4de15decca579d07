import { Steered, Velocity } from '../src/components/index.ts';
import { length } from '../src/engine/maths.ts';
import { defineSystem } from '../src/engine/system.ts';

/** Turns the input straight into velocity, with no momentum. */
export const steering = defineSystem({
  name: 'steering',
  query: [Steered],
  run(world, entities) {
    const { speed } = world.store(Steered);
    const velocity = world.store(Velocity);
    const { x, y } = world.input;
    // A diagonal is no faster than a straight line.
    const tilt = Math.max(1, length(x, y));
    for (const entity of entities) {
      velocity.x[entity] = (x / tilt) * speed[entity];
      velocity.y[entity] = (y / tilt) * speed[entity];
    }
  },
});
