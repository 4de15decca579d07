import { Collider } from '#components/index';
import { Position, Previous, type Entity, type World } from '#engine';
import type { PairList } from './pairs.ts';

/** A move whose square would overflow is shortened to this, which is still longer than any world. */
const LONGEST_MOVE = 1e150;
/** Avoids a division by zero when two bodies have the same velocity. */
const TINY = 1e-300;

/** The narrow phase: keeps the pairs of `Collider`s that touched at some moment of their moves. */
export function sweepSpheres(
  world: World,
  bodies: readonly Entity[],
  candidates: PairList,
  contacts: PairList,
  wrapWidth: number,
): void {
  const { x, y, z } = world.store(Position);
  const { x: fromX, y: fromY, z: fromZ } = world.store(Previous);
  const { radius, group, hits } = world.store(Collider);
  const { pairs, count } = candidates;
  const is3D = world.dimensions === 3;
  const kept = contacts.reserve(2 * count);
  let length = 0;
  for (let i = 0; i < count; i++) {
    const a = bodies[pairs[2 * i]];
    const b = bodies[pairs[2 * i + 1]];
    if (((hits[a] & group[b]) | (hits[b] & group[a])) === 0) continue;

    // As seen from a, b travels in a straight line from `start` by `move`.
    const wrapShift = wrapWidth > 0 ? wrapWidth * Math.round((x[b] - x[a]) / wrapWidth) : 0;
    const startX = fromX[b] - fromX[a] - wrapShift;
    const startY = fromY[b] - fromY[a];
    const startZ = is3D ? fromZ[b] - fromZ[a] : 0;
    let moveX = x[b] - x[a] - wrapShift - startX;
    let moveY = y[b] - y[a] - startY;
    let moveZ = is3D ? z[b] - z[a] - startZ : 0;
    if (moveX * moveX + moveY * moveY + moveZ * moveZ === Infinity) {
      const cut = LONGEST_MOVE / Math.max(Math.abs(moveX), Math.abs(moveY), Math.abs(moveZ));
      moveX *= cut;
      moveY *= cut;
      moveZ *= cut;
    }

    // The time of closest approach. Arithmetic clamps it to 0..1, as a branch here would be slow.
    const closing = -(startX * moveX + startY * moveY + startZ * moveZ);
    const moveSquared = moveX * moveX + moveY * moveY + moveZ * moveZ + TINY;
    const isAfter = +(closing >= moveSquared);
    const time = isAfter + ((+(closing > 0) - isAfter) * closing) / moveSquared;

    const nearestX = startX + moveX * time;
    const nearestY = startY + moveY * time;
    const nearestZ = startZ + moveZ * time;
    const reach = radius[a] + radius[b];
    kept[length] = a;
    kept[length + 1] = b;
    length +=
      2 * +(nearestX * nearestX + nearestY * nearestY + nearestZ * nearestZ <= reach * reach);
  }
  contacts.count = length >> 1;
}
