import type { Point, ViewContext } from '#view';
import { gatesToDraw } from '#view/overdrive/gate-signs';

/** A sign is fixed on screen, `above` the point where its gate will be at this z. */
const SIGN = { z: -9, above: 4.2, clear: { above: 5.8, beside: 6 } };

/** The point of the world at which the sign of a gate is shown. */
export function signPointOf({ world, viewport }: ViewContext, { x, y }: Point): Point {
  const { z, above, clear } = SIGN;
  // The sign of a middle gate would lie over the fight, so a row that has one moves clear of it.
  const hasMiddle = gatesToDraw(world).length > 2;
  if (viewport.isTurned) return { x: x * 1.5, y: y + (hasMiddle ? clear.beside : 0), z };
  return { x: x * 1.25, y: y + (hasMiddle ? clear.above : above), z };
}
