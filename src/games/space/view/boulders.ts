import { noise, ramp, type ViewContext } from 'liftoff-arcade/view';
import { blend, type DrawContext, type Sky } from 'liftoff-arcade/scenery/space-3d';

const BOULDER_COUNT = 30;

/** Scenery: rocks on each side of the field, too dark and too large to be taken for targets. */
export function drawBoulders({ painter, time }: DrawContext, sky: Sky, context: ViewContext): void {
  const { viewport, quality } = context;
  const tint = blend(0x20222f, sky.colours.fog, 0.55);
  for (let i = 0; i < BOULDER_COUNT * quality.tier.detail; i++) {
    const x = (i % 2 ? 1 : -1) * (42 + 50 * noise(i, 7));
    const y = x * 0.25 + (noise(i, 8) - 0.6) * 44;
    const z = ((noise(i, 9) * 170 + sky.travelled) % 170) - 170;
    const radius = (3.6 + 4 * noise(i, 10) ** 3) * ramp(z, -170, -135);
    painter
      .shape('boulder', viewport.turnInSpace({ x, y, z }), radius, tint)
      .setScale(radius * 1.3, radius * 0.9, radius)
      .setRotation(i + time * 0.2, i * 2 + time * 0.13, i);
  }
}
