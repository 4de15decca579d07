import { Confined, Wrapping } from '#components/index';
import { clamp, defineSystem, Position, Previous, requireArea, Velocity } from '#engine';
import type { Area, Entity, System, World } from '#engine';

/** Stops confined entities at the edges of `area`. */
export function confine(area: Area): System {
  requireArea('The area for confine', area);
  return defineSystem({
    name: 'confine',
    area,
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

/** Turns confined entities back at the edges of the world's area, as off a mirror. */
export function rebound<W extends World>(areaOf: (world: W) => Area): System<W> {
  return defineSystem<W>({
    name: 'rebound',
    query: [Confined],
    anyOrder: true,
    run(world, entities) {
      const area = areaOf(world);
      const { marginX, marginY } = world.store(Confined);
      const position = world.store(Position);
      const velocity = world.store(Velocity);
      reboundAlong(entities, position.x, velocity.x, marginX, area, 'X');
      reboundAlong(entities, position.y, velocity.y, marginY, area, 'Y');
    },
  });
}

function reboundAlong(
  entities: readonly Entity[],
  place: Float64Array,
  speed: Float64Array,
  margin: Float64Array,
  area: Area,
  axis: 'X' | 'Y',
): void {
  // The unary plus tells V8, once and outside the loop, that these are numbers.
  const min = +(axis === 'X' ? area.minX : area.minY);
  const max = +(axis === 'X' ? area.maxX : area.maxY);
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    const low = min + margin[entity];
    const high = max - margin[entity];
    const at = place[entity];
    if (at >= low && at <= high) continue;
    const past = at - (at < low ? low : high);
    place[entity] = at - 2 * past;
    if (past * speed[entity] > 0) speed[entity] = -speed[entity];
  }
}

/** Keeps the centres of wrapping entities from 0 up to `width`. */
export function wrap(width: number): System {
  return defineSystem({
    name: 'wrap',
    query: [Wrapping],
    run(world, entities) {
      const { x } = world.store(Position);
      const previous = world.store(Previous);
      for (const entity of entities) {
        const shift = Math.floor(x[entity] / width) * width;
        x[entity] -= shift;
        // The previous position shifts too, so nothing collides or is drawn across the play area.
        previous.x[entity] -= shift;
      }
    },
  });
}
