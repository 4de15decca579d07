import { noise } from '#view';
import { times } from '#view/space-3d/geometry';
import { offset } from '#view/space-3d/painter';
import { FIRE } from '#view/space-3d/palette';
import { EMBER, GUNMETAL, IRON } from '../colours.ts';
import { bossViews, eyeSocket } from '../drawers/bosses.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { onceLaunched } from '../drawers/hazards.ts';
import {
  ball,
  join,
  glowing,
  moved,
  symmetric,
  plate,
  polygon,
  rod,
  type Corner,
  type Model,
} from '../models/shapes.ts';

const ICE = 0xa8dcf5;
const DEEP_ICE = 0x4f93cf;

const crystal = (from: Corner, to: Corner, radius: number, colour = ICE): Model =>
  rod(from, to, [0.7 * radius, radius, 0.75 * radius, 0], colour);

/** A boss shaped like a crab of ice, which throws the lumps of ice called `berg`. */
// oxfmt-ignore
const pieces = {
  glacier: join(
    moved(plate([[-9, 1], [-6, -2.6], [0, -4], [6, -2.6], [9, 1], [0, 3]], 2.2, IRON, 0.6), 0, 0, -2.6),
    eyeSocket(2.9, GUNMETAL),
    symmetric(
      rod([1.6, -2.4, 0], [2.4, -4.6, 1], [0.8, 0.55], GUNMETAL),
      rod([2.4, -4.6, 1], [0.7, -6.4, 1.6], [0.55, 0], ICE),
      ...times(3, (i) => glowing(moved(plate(polygon(4, 0.5 - 0.08 * i), 0.3, EMBER), 3.7 + 1.15 * i, -0.3 + 0.25 * i, -0.3))),
    ),
  ),
  glacierShell: join(
    moved(plate([[-12, -2.4], [-5, -1.4], [0, -0.4], [0, 4.2], [-7, 2.6]], 2.4, DEEP_ICE, 0.45), 0, 0, -3),
    moved(plate([[12, -2.4], [5, -1.4], [0, -0.4], [0, 4.2], [7, 2.6]], 2.4, DEEP_ICE, 0.45), 0, 0, -3),
    ...times(13, (i) => {
      const x = (i - 6) * 1.6;
      const foot = 3 - 0.045 * x * x;
      const height = 3 + 3.2 * noise(i, 1) + 2.5 * (1 - Math.abs(x) / 10);
      return crystal([x, foot - 1, -4], [x * 1.45, foot + height, -5], 0.8 + 0.5 * noise(i, 2), i % 2 ? ICE : 0xe6f7ff);
    }),
  ),
  glacierLeg: moved(join(
    rod([-5, 0, 0], [1.5, 1.8, 0], [0.7, 0.95, 0.7], IRON),
    moved(ball(1.1, GUNMETAL, 6), 1.5, 1.8, 0),
    glowing(moved(ball(0.35, 0x7fe6ff, 5), 1.5, 1.8, 1)),
    rod([1.5, 1.8, 0], [5, -0.8, 1], [0.75, 0.9], DEEP_ICE),
    crystal([5, -0.8, 1], [5.8, -5.6, 2], 0.85),
  ), 0, 0, -3.5),
  glacierClaw: join(
    rod([-2.5, 3, -3], [1.8, 1.8, -1.6], [0.8, 1], IRON),
    moved(plate([[-2.2, -0.8], [0, -2.4], [2.8, -1], [3, 1.6], [0.6, 2.7], [-1.8, 1.6]], 1.2, DEEP_ICE, 0.6), 0, 0, -1.2),
    eyeSocket(1.9, GUNMETAL),
    plate([[0.6, -1.9], [2.9, -1], [2.6, -4], [-0.4, -6.4]], 0.9, ICE),
    plate([[-2.3, -0.7], [-0.8, -1.9], [-1.6, -5.2], [-2.9, -3]], 0.7, 0xe6f7ff),
  ),
  glacierSpire: join(eyeSocket(1.45, ICE), crystal([0, 0.8, -0.5], [0.6, 4.2, -0.5], 0.8, 0xe6f7ff)),
};

export default {
  ...bossViews('glacier', 'Rime Crab', pieces),
  berg: {
    draw: onceLaunched(({ painter, time }, { id, at, radius, alpha }) => {
      painter.shape('rock2', at, radius, 0x35507a, alpha).setRotation(time * 2, id, time * 1.4);
      painter.glow('halo', offset(at, 0, 0, -radius), radius * 2.4, FIRE, 1.4 * alpha);
    }),
    gameOver: { text: 'Crushed by ice', picture: 'ice' },
  },
} satisfies EnemyViews;
