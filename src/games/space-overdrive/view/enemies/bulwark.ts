import { ramp } from '#view';
import { offset } from '#view/space-3d/painter';
import { Gunnery } from '../../sim/components.ts';
import { CORE, DARK, HOSTILE, STEEL } from '../colours.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { fighterDrawer, fighterPose } from '../drawers/fighters.ts';
import { boltView } from '../drawers/hazards.ts';
import { ball, join, glowing, moved, plate, rod } from '../models/shapes.ts';

/** A bulwark is a fighter that hides behind the two halves of a hexagonal shield. */
// oxfmt-ignore
const bulwark = join(
  ball(0.62, DARK),
  rod([-1, 0, 0], [1, 0, 0], [0.14, 0.14], STEEL),
  glowing(moved(ball(0.36, 0xff7a3c), 0, 0, 0.4)),
);

// oxfmt-ignore
const bulwarkShield = join(
  plate([[0.03, -1.1], [0.98, -0.56], [0.98, 0.56], [0.03, 1.1]], 0.2, 0x6f9fe8, 0.7),
  moved(plate([[0.25, -0.5], [0.7, -0.28], [0.7, 0.28], [0.25, 0.5]], 0.14, 0xd6e6ff, 0.5), 0, 0, 0.18),
  glowing(rod([0.07, -0.7, 0.2], [0.07, 0.7, 0.2], [0.04, 0.04], 0xffb070, 4)),
);

export default {
  bulwark: {
    draw(context, body, entity) {
      fighterDrawer(HOSTILE)(context, body, entity);
      const pose = fighterPose(context, body);
      const ticksToFire = context.world.store(Gunnery).firesAt[entity] - context.tick;
      // The shield's halves part while the fighter winds up to fire.
      const gap = 0.55 * body.radius * ramp(ticksToFire, -6, 0) * ramp(ticksToFire, 60, 54);
      for (const side of [-1, 1]) {
        const at = offset(body.at, side * gap, 0, body.radius * 0.8);
        const roll = pose.roll + (side < 0 ? Math.PI : 0);
        context.models.draw('bulwarkShield', at, { ...pose, roll });
      }
    },
    models: { bulwark, bulwarkShield },
    colour: 0x6fa8ff,
  },
  pellet: boltView("Hit by a bulwark's pellet", ({ painter }, at, radius) =>
    painter.glow('sight', at, 1.5 * radius, CORE),
  ),
} satisfies EnemyViews;
