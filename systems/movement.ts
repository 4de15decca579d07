import { Position, Previous, Velocity } from '../src/components/index.ts';
import { defineSystem } from '../src/engine/system.ts';

/** Moves everything by its velocity, and notes where the move began. */
export const movement = defineSystem({
  name: 'movement',
  query: [Position, Velocity],
  run(world, entities) {
    const { x, y, z } = world.store(Position);
    const { x: fromX, y: fromY, z: fromZ } = world.store(Previous);
    const { x: vx, y: vy, z: vz } = world.store(Velocity);
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      fromX[entity] = x[entity];
      fromY[entity] = y[entity];
      fromZ[entity] = z[entity];
      x[entity] += vx[entity];
      y[entity] += vy[entity];
      z[entity] += vz[entity];
    }
  },
});
