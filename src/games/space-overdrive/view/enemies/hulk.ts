import { ramp } from '#view';
import { times } from '#view/space-3d/geometry';
import { offset } from '#view/space-3d/painter';
import { FIRE } from '#view/space-3d/palette';
import type { EnemyViews } from '../drawers/context.ts';
import { join, glowing, plate, rod, rotated } from '../models/shapes.ts';

/** A burnt-out length of a warship. */
// oxfmt-ignore
const hulk = join(
  rotated(plate([[-0.9, -0.35], [0.2, -0.85], [0.95, -0.1], [0.55, 0.7], [-0.6, 0.65]], 0.7, 0x5a5460, 0.55), 0.05),
  ...times(7, (i) => rotated(rod([0.3, 0, 0.5 * (i % 3) - 0.5], [1.15, 0.2 * (i % 2), 0.6 * (i % 3) - 0.6], [0.3, 0.16, 0], i % 2 ? 0x3a3440 : 0x8a7c78, 3), i / 7)),
  ...times(4, (i) => glowing(rotated(rod([0.05, 0.1, 0.72], [0.75, 0.25, 0.25], [0.05, 0.02], 0xe8431a, 3), i / 4 + 0.04 * i * i))),
);

export default {
  hulk: {
    draw({ models, painter, time }, { id, at, radius, growth, alpha }) {
      const turn = id + time * 0.6;
      const pose = { pitch: 0.6 * Math.sin(turn), yaw: 0.7 * Math.cos(turn), roll: turn };
      models.draw('hulk', at, {
        scale: radius * growth,
        ...pose,
        alpha: alpha * ramp(at.z, 0, -3),
      });
      painter.glow('halo', offset(at, 0, 0, -radius), radius * 2.1, FIRE, 0.6 * alpha * growth);
    },
    models: { hulk },
    gameOver: { text: 'Flew into a wreck', picture: 'hulk' },
  },
} satisfies EnemyViews;
