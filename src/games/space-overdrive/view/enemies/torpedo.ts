import { ahead, offset } from '#view/space-3d/painter';
import { FIRE } from '#view/space-3d/palette';
import { PALE } from '../colours.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { onceLaunched } from '../drawers/hazards.ts';
import { around, join, glowing, moved, plate, rotated, spindle } from '../models/shapes.ts';

// oxfmt-ignore
const torpedo = join(
  spindle(8, [[0.6, 0.62], [-2, 0.62]], PALE),
  glowing(spindle(8, [[1.6, 0], [1.2, 0.42], [0.6, 0.62]], 0xff3b4e)),
  rotated(around(4, moved(plate([[-0.14, 0.5], [0.14, 0.5], [0, 1.45]], 0.7, 0xc81e32), 0, 0, -1.4)), 1 / 8),
);

export default {
  torpedo: {
    draw: onceLaunched(({ models, painter, time }, { at, velocity, radius, alpha }) => {
      const pose = { yaw: velocity.x * 3, pitch: -velocity.y * 3, roll: time * 4 };
      models.draw('torpedo', at, { scale: radius, ...pose, alpha });
      const tail = offset(at, 0, 0, -2 * radius);
      painter.glow('halo', tail, radius * 3.2, FIRE, alpha);
      painter.streak(tail, ahead(tail, velocity, -24), radius * 1.6, FIRE, alpha);
    }),
    models: { torpedo },
    gameOver: { text: 'Hit by a torpedo', picture: 'torpedo' },
  },
} satisfies EnemyViews;
