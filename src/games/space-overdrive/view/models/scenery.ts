import { noise } from '#view';
import { times } from '#view/space-3d/geometry';
import { blend } from '#view/space-3d/palette';
import {
  box,
  flipped,
  join,
  laidFlat,
  glowing,
  moved,
  symmetric,
  plate,
  polygon,
  rod,
  spindle,
  stretched,
  type Model,
} from './shapes.ts';

// Scenery is large, dim and level, so that it isn't taken for a target.

/** The length along z of one section of ice floes, and of one section of trench. */
export const FLOES_LENGTH = 50;
export const TRENCH_LENGTH = 24;
/** From the trench's middle to its sides and its floor. */
export const TRENCH = { halfWidth: 19, halfHeight: 11.4 };

/** A sheet of pack ice with its top at y = 0, and crags that rise on both sides of the way through. */
function floes(seed: number): Model {
  const pieces = times(75, (i) => {
    const random = (salt: number): number => noise(seed * 100 + i, salt);
    const [column, row] = [i % 15, Math.floor(i / 15)];
    const x = (column - 7 + (row % 2) / 2) * 11.5 + 2 * random(1);
    const outline = polygon(5 + (i % 3), 4.2 + 2 * random(2), random(3));
    const floe = plate(outline, 0.7, blend(0x0f2250, 0x24487e, random(4)), 0.85);
    const height = Math.abs(x) > 24 && random(5) > 0.55 ? 6 + random(6) * Math.abs(x) * 0.42 : 0;
    const lean = Math.sign(x) * height * 0.25;
    const crags = times(height ? 3 : 0, (k) => {
      const [aside, share] = [(k - 1) * 2.2, k === 1 ? 1 : 0.5];
      const colour = blend(0x244888, 0x5688c0, random(7 + k));
      const radii = [2.4, 2.7, 1.9, 0].map((radius) => radius * share);
      return rod([aside, -1, 0], [lean * share + 2 * aside, height * share, k - 1], radii, colour);
    });
    return moved(join(laidFlat(floe), ...crags), x, -1.6 * random(8), row * 10 + 2 * random(9));
  });
  return join(...pieces);
}

/** A length of one side of the trench, with its face at x = 0. */
function trenchSide(seed: number): Model {
  const [low, high] = [-TRENCH.halfHeight - 2, TRENCH.halfHeight];
  const blocks = times(14, (i) => {
    const random = (salt: number): number => noise(seed * 100 + i, salt);
    const [y, z] = [low + 2 + 19 * random(1), 19 * random(2)];
    const x = -(0.3 + 1.3 * random(3));
    const [top, end] = [y + 1.5 + 3 * random(4), z + 2 + 4 * random(5)];
    const block = box([x, y, z], [0.1, top, end], blend(0x33465c, 0x64809a, random(6)));
    const light = box([x - 0.06, y + 0.5, z + 0.4], [x, y + 0.8, end - 0.4], 0x2f9c94);
    return i % 3 ? block : join(block, glowing(light));
  });
  return join(
    box([0, low, 0], [14, high, TRENCH_LENGTH], 0x3a4d66),
    box([-1.8, low, 0], [1, high + 1.5, 1.6], 0x56708c),
    glowing(box([-1.3, -5, 1.6], [-0.9, 5, 1.7], 0x3fc4b4)),
    rod([-0.7, low + 4, 0], [-0.7, low + 4, TRENCH_LENGTH], [0.7, 0.7], 0x4c6480, 6),
    box([3, high, 6], [8, high + 3 + 9 * noise(seed, 9), 13], 0x33465c),
    ...blocks,
  );
}

function trench(seed: number): Model {
  const { halfWidth, halfHeight } = TRENCH;
  const tiles = times(18, (i) => {
    const [x, z] = [-18 + (i % 6) * 6, Math.floor(i / 6) * 8];
    const colour = blend(0x1c2838, 0x34485e, noise(seed * 50 + i, 1));
    return box([x + 0.2, -1, z + 0.2], [x + 5.8, 0.7 * noise(seed * 50 + i, 2), z + 7.8], colour);
  });
  const floor = join(
    box([-halfWidth, -2, 0], [halfWidth, -0.5, TRENCH_LENGTH], 0x101822),
    ...tiles,
    glowing(symmetric(...[2, 14].map((z) => box([5.85, 0, z], [6.15, 0.8, z + 8], 0x2f9c94)))),
  );
  return join(
    moved(floor, 0, -halfHeight, 0),
    moved(trenchSide(seed), halfWidth, 0, 0),
    flipped(moved(trenchSide(seed + 7), halfWidth, 0, 0)),
  );
}

/** A warship of the fleet, 60 long, with its bow toward the camera. */
// oxfmt-ignore
const cruiser = join(
  stretched(spindle(6, [[30, 0.6], [16, 4], [-20, 6], [-30, 4.6]], 0x5c4a66), 1.3, 0.7, 1),
  box([-2.6, 3, -22], [2.6, 6.5, -6], 0x4a3a56),
  box([-1.2, 6, -19], [1.2, 10, -13], 0x6a5674),
  box([-4, 10, -18], [4, 11.2, -14], 0x4a3a56),
  symmetric(
    moved(laidFlat(plate([[5, 2], [17, 22], [17, 28], [5, 24]], 1, 0x363a78, 0.6)), 0, -1, 0),
    ...times(9, (i) => glowing(box([5 + 0.2 * i, 0.4, 11 - 3.6 * i], [5.3 + 0.2 * i, 0.8, 13 - 3.6 * i], 0xc88a58))),
  ),
);

export const SCENERY = {
  floes0: floes(1),
  floes1: floes(2),
  trench0: trench(1),
  trench1: trench(2),
  cruiser,
};
