import type { Point, ViewContext } from '#view';
import { GATES } from '#view/overdrive/draw-context';

/** A sign is fixed on screen, `above` or `beside` the point where its gate will be at this z. */
const SIGN = { z: -9, above: 4.2, beside: 6 };

/** The point of the world at which the sign of a gate is shown. */
export function signPointOf({ world, viewport }: ViewContext, { x, y }: Point): Point {
  const { z, above, beside } = SIGN;
  if (!viewport.isTurned) return { x: x * 1.25, y: y + above, z };
  // In a tall window, the sign of a middle gate would lie over the ship.
  return { x: x * 1.5, y: world.query(GATES).length > 2 ? y + beside : y, z };
}
