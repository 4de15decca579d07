import { CORE, DARK, HOSTILE } from '../colours.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { fighterDrawer } from '../drawers/fighters.ts';
import { boltView } from '../drawers/hazards.ts';
import { around, ball, join, laidFlat, glowing, moved, spindle } from '../models/shapes.ts';

/** A green disc under a dome. */
// oxfmt-ignore
const saucer = laidFlat(join(
  spindle(12, [[-0.34, 0.45], [-0.04, 1.25], [0.06, 1.25], [0.3, 0.62]], 0x43dc72),
  spindle(8, [[-0.62, 0.16], [-0.3, 0.48]], DARK),
  spindle(12, [[0.28, 0.66], [0.37, 0.58]], DARK),
  glowing(spindle(8, [[0.34, 0.5], [0.62, 0.4], [0.78, 0.16]], 0xc6fff0)),
  around(8, glowing(moved(ball(0.11, 0xfff6a0, 4), 1.22, 0, 0.03))),
));

export default {
  saucer: {
    draw: fighterDrawer(HOSTILE, ({ time }, { id }) => ({
      pitch: 0.3,
      yaw: 0,
      roll: 0.15 * Math.sin(time * 2 + id),
    })),
    models: { saucer },
    colour: 0x55f07a,
  },
  disc: boltView("Hit by a saucer's disc", ({ models }, at, radius) =>
    models.draw('bolt', at, { scale: [1.3 * radius, 0.36 * radius, radius], tint: CORE }),
  ),
} satisfies EnemyViews;
