import { Passing, Position, Velocity } from '../src/components/index.ts';
import type { Area } from '../src/engine/area.ts';
import { defineSystem, type System } from '../src/engine/system.ts';

/** Removes what has left `area`. Something outside it that is on its way in stays. */
export function cleanup(area: Area): System {
  return defineSystem({
    name: 'cleanup',
    query: [Passing],
    run(world, entities) {
      const { margin } = world.store(Passing);
      const { x, y } = world.store(Position);
      const { x: vx, y: vy } = world.store(Velocity);
      for (const entity of entities) {
        const gone =
          (x[entity] + margin[entity] < area.minX && vx[entity] <= 0) ||
          (x[entity] - margin[entity] > area.maxX && vx[entity] >= 0) ||
          (y[entity] + margin[entity] < area.minY && vy[entity] <= 0) ||
          (y[entity] - margin[entity] > area.maxY && vy[entity] >= 0);
        if (gone) world.destroy(entity);
      }
    },
  });
}
