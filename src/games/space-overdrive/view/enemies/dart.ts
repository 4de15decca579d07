import { CORE, DARK, HOSTILE, PALE } from '../colours.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { fighterDrawer } from '../drawers/fighters.ts';
import { boltView } from '../drawers/hazards.ts';
import { join, glowing, moved, symmetric, plate, rod, spindle } from '../models/shapes.ts';

/** A fighter shaped like a red V. */
// oxfmt-ignore
const dart = join(
  spindle(6, [[1.5, 0], [0.5, 0.34], [-0.3, 0.42], [-0.9, 0.25]], PALE),
  symmetric(
    plate([[0.15, -0.4], [0.85, -0.12], [1.35, 0.78], [0.2, 0.26]], 0.3, 0xf0303c),
    moved(plate([[0.95, 0.05], [1.2, 0.15], [1.45, 1.05], [1.1, 0.55]], 0.2, PALE), 0, 0, 0.16),
    rod([0.62, -0.26, -0.3], [0.62, -0.26, 1], [0.15, 0.11, 0.05], DARK),
    glowing(moved(plate([[0.06, 0.06], [0.32, 0.16], [0.3, 0.3], [0.06, 0.2]], 0.1, 0xffe36e), 0, 0, 0.8)),
  ),
  plate([[-0.2, -0.3], [0, -1], [0.2, -0.3]], 0.3, 0xb81c34),
);

export default {
  dart: { draw: fighterDrawer(HOSTILE), models: { dart }, colour: 0xff4a4a },
  bolt: boltView("Hit by a dart's bolt", ({ models }, at, radius) =>
    models.draw('bolt', at, { scale: 0.62 * radius, tint: CORE }),
  ),
} satisfies EnemyViews;
