import { windUpProgress } from '#view/overdrive/draw-context';
import { blend, DANGER, WHITE } from '#view/space-3d/palette';
import { BEAM, BRASS, CORE, GUNMETAL, IRON, NIGHT } from '../colours.ts';
import { bossViews, socket } from '../drawers/bosses.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { drawPane, strengthLeft, sidesOf } from '../drawers/hazards.ts';
import { around, box, hoop, join, lamp, moved, plate, rod, spindle } from '../models/shapes.ts';

const TEAL = 0x5cf2d6;

/** A boss shaped like a wheel, with turrets and coils round its hub. */
// oxfmt-ignore
const pieces = {
  bastion: join(
    socket(2.7, BRASS),
    moved(spindle(12, [[0, 3.4], [-1, 4.8], [-3, 4.8]], IRON), 0, 0, -1.6),
    moved(hoop(24, 6, 0.32, NIGHT), 0, 0, -1.4),
    lamp(moved(hoop(24, 4.9, 0.1, TEAL), 0, 0, -2)),
  ),
  // An eighth of the boss's wheel, with its spoke. The wheel's outer edge is toward +x.
  bastionRim: moved(join(
    plate([[-1.9, -3.7], [0.5, -4.7], [1.5, 0], [0.5, 4.7], [-1.9, 3.7]], 1.3, GUNMETAL, 0.72),
    box([-7, -0.5, -1.4], [-1, 0.5, -0.4], IRON),
    lamp(box([-6, -0.1, -0.4], [-2, 0.1, -0.3], TEAL)),
    moved(plate([[-0.9, -1.5], [2.2, -1.1], [4.8, 0], [2.2, 1.1], [-0.9, 1.5]], 1, BRASS, 0.4), 0, 0, 0.8),
    rod([3, 0, 0], [9, 0, -1], [0.4, 0.3, 0.05], IRON),
    ...[-3, -2.2, 2.2, 3].map((y) => lamp(box([-1.1, y - 0.2, 1.2], [0, y + 0.2, 1.36], 0xcffff4))),
  ), 0, 0, -2.2),
  bastionTurret: join(socket(1.6, GUNMETAL), around(2, rod([0, 1.55, -0.8], [0, 1.55, 2], [0.42, 0.3, 0.24], IRON, 6))),
  bastionCoil: join(socket(1.25, TEAL), around(3, rod([1, 0, 0], [1.9, 0, 1], [0.3, 0], BRASS, 4))),
};

export default {
  ...bossViews('bastion', 'Bastion', pieces),
  blade: {
    draw(context, { at }, entity) {
      const share = windUpProgress(context, entity) ?? 1;
      const [w, h] = sidesOf(context, entity);
      const sides: [number, number] = w > h ? [3 * w, h] : [w, 3 * h];
      if (share < 1) return drawPane(context, at, sides, DANGER, 0.12 + 0.3 * share, 0.035, CORE);
      const strength = strengthLeft(context, entity);
      drawPane(context, at, sides, blend(BEAM, WHITE, 0.5), 0.75 * strength, 0.08 * strength);
    },
    gameOver: { text: 'Cut by a blade of light', picture: 'blade' },
  },
} satisfies EnemyViews;
