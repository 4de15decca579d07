import { Passing } from '#components/index';
import { defineSystem, Position, Velocity, type Area, type System } from '#engine';
import { cameraY } from './platformer/camera.ts';

/**
 * Removes `Passing` entities that have left `area`, unless they are heading back in faster than
 * `leastSpeed`. With `scrolls`, the area's y is measured from the camera.
 */
export function cleanup(area: Area, { scrolls = false, leastSpeed = 0 } = {}): System {
  const { minZ = -Infinity, maxZ = Infinity } = area;
  return defineSystem({
    name: 'cleanup',
    query: [Passing],
    run(world, entities) {
      const originY = scrolls ? cameraY(world) : 0;
      const { margin } = world.store(Passing);
      const { x, y, z } = world.store(Position);
      const { x: vx, y: vy, z: vz } = world.store(Velocity);
      for (const entity of entities) {
        const gone =
          (x[entity] + margin[entity] < area.minX && vx[entity] <= leastSpeed) ||
          (x[entity] - margin[entity] > area.maxX && vx[entity] >= -leastSpeed) ||
          (y[entity] + margin[entity] < originY + area.minY && vy[entity] <= leastSpeed) ||
          (y[entity] - margin[entity] > originY + area.maxY && vy[entity] >= -leastSpeed) ||
          (z[entity] + margin[entity] < minZ && vz[entity] <= leastSpeed) ||
          (z[entity] - margin[entity] > maxZ && vz[entity] >= -leastSpeed);
        if (gone) world.destroy(entity);
      }
    },
  });
}
