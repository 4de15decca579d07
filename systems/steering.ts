import { Steered, Velocity } from '#components/index';
import { length } from '#engine/maths';
import { checkOption } from '#engine/options';
import { defineSystem, type System } from '#engine/system';

/** Turns the input straight into velocity, with no momentum. `axis` is the direction of y. */
export function steering(axis: 'yDown' | 'yUp'): System {
  checkOption('axis for steering', { choices: ['yDown', 'yUp'] }, axis);
  const down = axis === 'yDown' ? 1 : -1;
  return defineSystem({
    name: 'steering',
    query: [Steered],
    run(world, entities) {
      const { speed } = world.store(Steered);
      const velocity = world.store(Velocity);
      const { x, y } = world.input;
      // A diagonal is no faster than a straight line.
      const tilt = Math.max(1, length(x, y));
      for (const entity of entities) {
        const allowed = world.status === 'playing' ? speed[entity] : 0;
        velocity.x[entity] = (x / tilt) * allowed;
        velocity.y[entity] = (y / tilt) * allowed * down;
      }
    },
  });
}
