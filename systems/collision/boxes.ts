import { Box, Position, Previous } from '../../src/components/index.ts';
import type { World } from '../../src/engine/world.ts';
import type { ContactList } from './contacts.ts';

/** Boxes that rest on each other touch, whichever way their last bits were rounded. */
const TOLERANCE = 1e-6;

/** Drops each contact between two boxes that never overlapped during their moves. */
export function narrowToBoxes(world: World, contacts: ContactList, wrapWidth: number): void {
  const { x, y } = world.store(Position);
  const { x: fromX, y: fromY } = world.store(Previous);
  const { halfWidth, halfHeight, offsetY } = world.store(Box);
  const { pairs, count } = contacts;
  contacts.count = 0;
  for (let i = 0; i < count; i++) {
    const a = pairs[2 * i];
    const b = pairs[2 * i + 1];
    if (!world.has(a, Box) || !world.has(b, Box)) {
      contacts.add(a, b);
      continue;
    }
    const seam = wrapWidth > 0 ? wrapWidth * Math.round((x[b] - x[a]) / wrapWidth) : 0;
    // The span of the tick in which they overlap shrinks with each axis.
    let first = 0;
    let last = 1;
    for (let axis = 0; axis < 2; axis++) {
      const shift = axis === 0 ? -seam : offsetY[b] - offsetY[a];
      const start = shift + (axis === 0 ? fromX[b] - fromX[a] : fromY[b] - fromY[a]);
      const move = shift + (axis === 0 ? x[b] - x[a] : y[b] - y[a]) - start;
      const half = axis === 0 ? halfWidth : halfHeight;
      const reach = half[a] + half[b] + TOLERANCE;
      // With no move these are infinite, which leaves the span whole or empty as it should.
      const oneSide = (-reach - start) / move;
      const otherSide = (reach - start) / move;
      first = Math.max(first, Math.min(oneSide, otherSide));
      last = Math.min(last, Math.max(oneSide, otherSide));
    }
    if (first <= last) contacts.add(a, b);
  }
}
