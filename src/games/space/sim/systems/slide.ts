import { cosTurns, length, Position, sinTurns } from 'liftoff-arcade/engine';
import { Collider, definePerEntitySystem } from 'liftoff-arcade/systems';
import { Solid } from '../components.ts';
import type { SpaceWorld } from '../rules.ts';

const STEPS_PER_TURN = 128;

/** Moves a living ship that is inside a planet to the nearest surface point within the field. */
export const slide = definePerEntitySystem<SpaceWorld>({
  name: 'slide',
  query: [Solid],
  runFor(world, planet) {
    const area = world.rules.field;
    if (world.status !== 'playing') return;
    const { x, y, z } = world.store(Position);
    const { radius } = world.store(Collider);
    const ship = world.player;
    const reach = radius[planet] + radius[ship];
    const depth = z[planet] - z[ship];
    const distance = length(x[ship] - x[planet], y[ship] - y[planet]);
    if (length(distance, depth) >= reach) return;

    // The ship's plane cuts the planet in a circle of this radius.
    const cutRadius = Math.sqrt(reach * reach - depth * depth);
    const outX = distance > 0 ? ((x[ship] - x[planet]) / distance) * cutRadius : cutRadius;
    const outY = distance > 0 ? ((y[ship] - y[planet]) / distance) * cutRadius : 0;
    // Straight out first, then ever further round to either side.
    for (let attempt = 1; attempt <= STEPS_PER_TURN; attempt++) {
      const turn = ((attempt % 2 === 0 ? 1 : -1) * (attempt >> 1)) / STEPS_PER_TURN;
      const newX = x[planet] + outX * cosTurns(turn) - outY * sinTurns(turn);
      const newY = y[planet] + outX * sinTurns(turn) + outY * cosTurns(turn);
      if (newX < area.minX || newX > area.maxX || newY < area.minY || newY > area.maxY) continue;
      x[ship] = newX;
      y[ship] = newY;
      break;
    }
  },
});
