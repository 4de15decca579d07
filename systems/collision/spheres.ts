import { Collider, Position, Previous } from '../../src/components/index.ts';
import type { World } from '../../src/engine/world.ts';
import type { ContactList } from './contacts.ts';

/** The narrow phase: keeps the candidates that really touched at some moment of their moves. */
export function sweepSpheres(
  world: World,
  candidates: ContactList,
  contacts: ContactList,
  wrapWidth: number,
): void {
  const { x, y, z } = world.store(Position);
  const { x: fromX, y: fromY, z: fromZ } = world.store(Previous);
  const { radius, group, hits } = world.store(Collider);
  for (let i = 0; i < candidates.count; i++) {
    const a = candidates.pairs[2 * i];
    const b = candidates.pairs[2 * i + 1];
    if (((hits[a] & group[b]) | (hits[b] & group[a])) === 0) continue;

    // As seen from a, b travels in a straight line from `start` by `move`.
    const seam = wrapWidth > 0 ? wrapWidth * Math.round((x[b] - x[a]) / wrapWidth) : 0;
    const startX = fromX[b] - fromX[a] - seam;
    const startY = fromY[b] - fromY[a];
    const startZ = fromZ[b] - fromZ[a];
    const moveX = x[b] - x[a] - seam - startX;
    const moveY = y[b] - y[a] - startY;
    const moveZ = z[b] - z[a] - startZ;

    // Scaling the move down first keeps its square finite at any speed.
    const scale = 1 + Math.abs(moveX) + Math.abs(moveY) + Math.abs(moveZ);
    const stepX = moveX / scale;
    const stepY = moveY / scale;
    const stepZ = moveZ / scale;
    const closing = -(startX * stepX + startY * stepY + startZ * stepZ);
    const stepSquared = stepX * stepX + stepY * stepY + stepZ * stepZ;
    const steps = closing > 0 ? Math.min(closing / stepSquared, scale) : 0;

    const nearestX = startX + stepX * steps;
    const nearestY = startY + stepY * steps;
    const nearestZ = startZ + stepZ * steps;
    const reach = radius[a] + radius[b];
    if (nearestX * nearestX + nearestY * nearestY + nearestZ * nearestZ <= reach * reach) {
      contacts.add(a, b);
    }
  }
}
