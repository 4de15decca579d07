import { offset } from '#view/space-3d/painter';
import { DANGER, FIRE } from '#view/space-3d/palette';
import { AMBER, DARK, PALE } from '../colours.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { fighterDrawer } from '../drawers/fighters.ts';
import { onceLaunched } from '../drawers/hazards.ts';
import {
  around,
  ball,
  join,
  glowing,
  moved,
  symmetric,
  plate,
  rod,
  spindle,
  stretched,
} from '../models/shapes.ts';

/** Shaped like a manta ray, with wide, drooping wings. */
// oxfmt-ignore
const bomber = join(
  stretched(spindle(6, [[1, 0.15], [0.4, 0.55], [-0.9, 0.5]], 0xe2d6e6), 1.1, 0.85, 1),
  symmetric(
    plate([[0.3, -0.2], [1.1, -0.2], [1.15, 0.28], [0.3, 0.5]], 0.45, 0xc2367e, 0.35),
    plate([[1.02, -0.15], [1.5, -0.78], [1.45, -0.05], [1.1, 0.3]], 0.3, 0x8a2468),
    plate([[0.2, 0.35], [0.5, 0.4], [0.5, 0.92]], 0.2, DARK),
    moved(spindle(6, [[0.7, 0.17], [0.4, 0.27], [-0.5, 0.24]], DARK), 0.72, -0.4, 0),
    glowing(moved(ball(0.14, 0x7dffd0, 6), 0.72, -0.4, 0.68)),
  ),
  glowing(moved(plate([[-0.3, 0.2], [0, 0.02], [0.3, 0.2], [0, 0.3]], 0.1, 0x7dffd0), 0, 0, 0.85)),
);

// oxfmt-ignore
const mine = join(
  ball(0.8, 0x585c78),
  around(6, rod([0, 0.6, 0], [0, 1.5, 0], [0.24, 0], PALE, 4)),
  glowing(moved(ball(0.38, 0xff3b4e), 0, 0, 0.6)),
);

export default {
  bomber: { draw: fighterDrawer(AMBER), models: { bomber }, colour: 0xff5fae },
  mine: {
    draw: onceLaunched(({ models, painter, time }, { id, at, radius, alpha }) => {
      const hasExploded = radius > 1; // an exploded mine has its blast's radius
      if (hasExploded) return painter.glow('bubble', at, radius, FIRE, alpha);
      models.draw('mine', at, { scale: radius, roll: time * 1.5 + id, alpha });
      painter.glow('halo', offset(at, 0, 0, -1), radius * 3, DANGER, 0.7);
    }),
    models: { mine },
    gameOver: { text: 'Caught by a mine', picture: 'mine' },
  },
} satisfies EnemyViews;
