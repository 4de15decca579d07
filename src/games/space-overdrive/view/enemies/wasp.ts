import { CORE, DARK, HOSTILE } from '../colours.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { fighterDrawer } from '../drawers/fighters.ts';
import { boltView } from '../drawers/hazards.ts';
import { ball, hoop, join, glowing, moved, symmetric, plate, rod } from '../models/shapes.ts';

/** A fighter shaped like a yellow X. */
// oxfmt-ignore
const wasp = join(
  ball(0.5, 0xffc61f),
  moved(hoop(8, 0.44, 0.1, DARK), 0, 0, 0.16),
  rod([0, -0.3, 0.2], [0, -1, 0.9], [0.26, 0.18, 0], DARK),
  symmetric(
    plate([[0.25, 0.15], [0.95, 0.42], [1.3, 1.12], [0.55, 0.72]], 0.14, 0xffdd55),
    plate([[0.25, -0.15], [0.5, -0.66], [1.12, -1], [0.85, -0.38]], 0.14, 0xf0a010),
    rod([0.3, 0.25, 0.15], [1.2, 1.02, 0.1], [0.08, 0.03], DARK, 4),
    rod([0.3, -0.25, 0.15], [1.05, -0.92, 0.1], [0.08, 0.03], DARK, 4),
    glowing(moved(ball(0.15, 0xff3b4e, 5), 0.19, 0.1, 0.44)),
  ),
);

export default {
  wasp: { draw: fighterDrawer(HOSTILE), models: { wasp }, colour: 0xffd23a },
  sting: boltView('Stung by a wasp', ({ painter, time }, at, radius) =>
    painter.glow('cross', at, 2 * radius, CORE, 1, time * 8),
  ),
} satisfies EnemyViews;
