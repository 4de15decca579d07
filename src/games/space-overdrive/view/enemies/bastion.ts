import { windUpProgress } from '#view/overdrive/draw-context';
import { blend, DANGER, WHITE } from '#view/space-3d/palette';
import { BEAM, BRASS, CORE, GUNMETAL, IRON, NIGHT } from '../colours.ts';
import { bossViews, eyeSocket } from '../drawers/bosses.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { drawPane, strengthLeft, halfSizeOf } from '../drawers/hazards.ts';
import { around, box, hoop, join, glowing, moved, plate, rod, spindle } from '../models/shapes.ts';

const TEAL = 0x5cf2d6;
const BLADE_COLOUR = blend(BEAM, WHITE, 0.5);

/** A boss shaped like a wheel, with turrets and coils round its hub. */
// oxfmt-ignore
const pieces = {
  bastion: join(
    eyeSocket(2.7, BRASS),
    moved(spindle(12, [[0, 3.4], [-1, 4.8], [-3, 4.8]], IRON), 0, 0, -1.6),
    moved(hoop(24, 6, 0.32, NIGHT), 0, 0, -1.4),
    glowing(moved(hoop(24, 4.9, 0.1, TEAL), 0, 0, -2)),
  ),
  // An eighth of the boss's wheel, with its spoke. The wheel's outer edge is toward +x.
  bastionRim: moved(join(
    plate([[-1.9, -3.7], [0.5, -4.7], [1.5, 0], [0.5, 4.7], [-1.9, 3.7]], 1.3, GUNMETAL, 0.72),
    box([-7, -0.5, -1.4], [-1, 0.5, -0.4], IRON),
    glowing(box([-6, -0.1, -0.4], [-2, 0.1, -0.3], TEAL)),
    moved(plate([[-0.9, -1.5], [2.2, -1.1], [4.8, 0], [2.2, 1.1], [-0.9, 1.5]], 1, BRASS, 0.4), 0, 0, 0.8),
    rod([3, 0, 0], [9, 0, -1], [0.4, 0.3, 0.05], IRON),
    ...[-3, -2.2, 2.2, 3].map((y) => glowing(box([-1.1, y - 0.2, 1.2], [0, y + 0.2, 1.36], 0xcffff4))),
  ), 0, 0, -2.2),
  bastionTurret: join(eyeSocket(1.6, GUNMETAL), around(2, rod([0, 1.55, -0.8], [0, 1.55, 2], [0.42, 0.3, 0.24], IRON, 6))),
  bastionCoil: join(eyeSocket(1.25, TEAL), around(3, rod([1, 0, 0], [1.9, 0, 1], [0.3, 0], BRASS, 4))),
};

export default {
  ...bossViews('bastion', 'Bastion', pieces),
  blade: {
    draw(context, { at }, entity) {
      const windUp = windUpProgress(context, entity) ?? 1;
      const [across, up] = halfSizeOf(context, entity);
      const size = across > up ? ([3 * across, up] as const) : ([across, 3 * up] as const);
      const strength = strengthLeft(context, entity);
      const warning = { colour: DANGER, alpha: 0.12 + 0.3 * windUp, edge: 0.035, edgeColour: CORE };
      const blade = { colour: BLADE_COLOUR, alpha: 0.75 * strength, edge: 0.08 * strength };
      drawPane(context, at, size, windUp < 1 ? warning : blade);
    },
    gameOver: { text: 'Cut by a blade of light', picture: 'blade' },
  },
} satisfies EnemyViews;
