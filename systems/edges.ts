import { Confined, Position, Velocity } from '../src/components/index.ts';
import type { Area } from '../src/engine/area.ts';
import { clamp } from '../src/engine/maths.ts';
import { defineSystem, type System } from '../src/engine/system.ts';

/** Stops confined entities at the edges of `area`. */
export function confine(area: Area): System {
  return defineSystem({
    name: 'confine',
    query: [Confined],
    run(world, entities) {
      const { marginX, marginY } = world.store(Confined);
      const { x, y } = world.store(Position);
      const velocity = world.store(Velocity);
      for (const entity of entities) {
        const heldX = clamp(x[entity], area.minX + marginX[entity], area.maxX - marginX[entity]);
        const heldY = clamp(y[entity], area.minY + marginY[entity], area.maxY - marginY[entity]);
        if (heldX !== x[entity]) velocity.x[entity] = 0;
        if (heldY !== y[entity]) velocity.y[entity] = 0;
        x[entity] = heldX;
        y[entity] = heldY;
      }
    },
  });
}
