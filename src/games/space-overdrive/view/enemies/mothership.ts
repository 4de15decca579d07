import { times } from '#view/space-3d/geometry';
import { BRASS, EMBER, GUNMETAL, IRON, NIGHT } from '../colours.ts';
import { bossViews, eyeSocket } from '../drawers/bosses.ts';
import type { EnemyViews } from '../drawers/context.ts';
import {
  around,
  box,
  join,
  glowing,
  moved,
  symmetric,
  plate,
  polygon,
  rod,
  rotated,
  spindle,
  stretched,
  type Corner,
  type Model,
} from '../models/shapes.ts';

const INDIGO = 0x3f46a0;
const ASH = 0x5b5570;

/** A row of lit windows, which starts at a corner and steps along x and y. */
function windows(count: number, [x, y, z]: Corner, stepX: number, stepY: number): Model {
  const pane = glowing(box([0, 0, 0], [0.5, 0.2, 0.1], 0xffc27a));
  return times(count, (i) => moved(pane, x + i * stepX, y + i * stepY, z)).flat();
}

/** The last boss: a winged warship, with gun batteries and hangars. */
// oxfmt-ignore
const pieces = {
  mothership: join(
    moved(plate([[0, -6], [5.5, -2], [5.5, 2.6], [0, 5], [-5.5, 2.6], [-5.5, -2]], 2, ASH, 0.62), 0, 0, -2.6),
    eyeSocket(2.8, INDIGO),
    symmetric(moved(plate([[0.4, 2.2], [4.8, 3], [5, 4.6], [1, 3.4]], 0.7, 0xd8d0e0), 0, 0, 0.3)),
  ),
  mothershipCrown: moved(join(
    plate([[-2.6, -2], [2.6, -2], [1.3, 3], [0, 8], [-1.3, 3]], 1.4, INDIGO, 0.3),
    symmetric(plate([[2.4, -3], [4.8, -3], [7, 5.4], [3.6, 1]], 1, ASH, 0.2), windows(2, [0.15, 0.4, 1.4], 0.7, 0)),
    glowing(rod([0, 1.4, 1.3], [0, 5.6, 0.6], [0.16, 0.05], EMBER, 4)),
  ), 0, 0, -3.4),
  mothershipKeel: moved(join(
    plate([[-2.6, 1], [2.6, 1], [1.2, -3], [0, -6.5], [-1.2, -3]], 1.4, INDIGO, 0.3),
    symmetric(rod([2, 0, 0], [3, -5, 2], [0.7, 0.5, 0], 0xd8d0e0)),
    glowing(rod([0, -0.4, 1.4], [0, -4, 0.7], [0.16, 0.05], EMBER, 4)),
  ), 0, 0, -3),
  mothershipWing: moved(join(
    plate([[-4.5, -5], [2, -4.6], [7, 0], [7, 4.6], [-4.5, 4]], 1.5, IRON, 0.8),
    moved(plate([[-4, 3.6], [7.4, 3.8], [8, 5.8], [-3, 5.4]], 0.9, INDIGO, 0.6), 0, 0, 0.8),
    moved(plate([[-3.5, -0.8], [5.5, -0.6], [6.5, 0.9], [-3.5, 0.8]], 0.6, ASH, 0.8), 0, 0, 1.4),
    windows(9, [-2.8, -0.1, 2], 0.95, 0.02),
    ...times(3, (i) => rod([1.5 + 1.7 * i, -3.5 + 1.5 * i, 0], [2.8 + 2 * i, -8 + 2 * i, 1], [0.8, 0.5, 0], ASH, 4)),
  ), 0, 0, -3.4),
  mothershipTip: moved(join(
    plate([[-3.5, -2.4], [1, -2], [5, 3], [7, 10], [-3.5, 3]], 1.3, ASH, 0.45),
    moved(plate([[-1.5, -1.5], [1.8, -1.6], [5.2, -9.5]], 1, INDIGO), 0, 0, 0.6),
    moved(spindle(8, [[2.2, 1.2], [1.4, 1.8], [-2, 1.8]], NIGHT), -1, 0.4, 0),
    glowing(rod([1.6, 2, 1.2], [6, 8.4, 0.5], [0.15, 0.05], EMBER, 4)),
  ), 0, 0, -3.4),
  mothershipBattery: join(eyeSocket(1.55, GUNMETAL), rotated(around(3, rod([1.5, 0, -1], [1.5, 0, 1.8], [0.36, 0.26], 0xd8d0e0, 6)), 1 / 4)),
  mothershipHangar: join(stretched(moved(plate(polygon(6, 2.3, 1 / 12), 1, INDIGO, 0.8), 0, 0, -1), 1.1, 0.9, 1), eyeSocket(1.7, BRASS)),
};

export default bossViews('mothership', 'Mothership', pieces) satisfies EnemyViews;
