import { GOLD, MINT, PALE } from '#games/space-overdrive/view/colours';
import type { Drawer } from '#games/space-overdrive/view/drawers/context';
import {
  around,
  glowing,
  join,
  moved,
  plate,
  polygon,
  rod,
  symmetric,
  type Model,
} from '#games/space-overdrive/view/models/shapes';
import { ramp } from '#view';
import { offset } from '#view/space-3d/painter';
import { Signpost } from '../sim/components.ts';
import { SAFER } from '../sim/v2/forks.ts';

// A fork in the fleet's leg. A perk's gate is a hexagon, so neither way is.

const beam = (x0: number, y0: number, x1: number, y1: number, colour: number): Model =>
  rod([x0, y0, 0], [x1, y1, 0], [0.06, 0.06], colour, 4);

/** The safer way is a porch under a roof, with a shield. */
// oxfmt-ignore
const saferWay = glowing(symmetric(
  beam(0.85, -1, 0.85, 0.6, MINT),
  beam(1.1, 0.42, 0, 1.15, MINT),
  beam(1.05, -1, 0.6, -1, MINT),
));

/** The richer way is a diamond with a spike on each side, and a gem. */
// oxfmt-ignore
const richerWay = glowing(around(4,
  beam(0, 1.15, 1.15, 0, GOLD),
  plate([[0.45, 0.7], [0.7, 0.45], [0.85, 0.85]], 0.05, 0xff9a2e),
));

// oxfmt-ignore
const saferWayEmblem = glowing(join(
  plate([[0, 0.42], [0.34, 0.3], [0.3, -0.15], [0, -0.46], [-0.3, -0.15], [-0.34, 0.3]], 0.03, 0x2fbf8f),
  moved(join(beam(-0.16, 0, -0.03, -0.15, PALE), beam(-0.03, -0.15, 0.18, 0.17, PALE)), 0, 0, 0.05),
));

const richerWayEmblem = glowing(
  join(
    ...polygon(3, 0.24).map(([x, y], i) =>
      moved(plate(polygon(4, 0.22), 0.05, [0xfff3b0, GOLD, 0xffb020][i]), x, y, 0.02 * i),
    ),
  ),
);

export const signpostModels = {
  models: { saferWay, saferWayEmblem, richerWay, richerWayEmblem },
  poolSize: 3,
};

export const drawSignpost: Drawer = ({ world, models }, { at }, entity) => {
  const model = world.store(Signpost).way[entity] === SAFER ? 'saferWay' : 'richerWay';
  const scale = 1.3 * world.rules.gate.halfSize * ramp(at.z, -66, -56);
  // Three frames in a row make a passage.
  for (let i = 0; i < 3; i++) {
    const alpha = ramp(at.z, 2, -2) / (1 + 1.5 * i);
    models.draw(model, offset(at, 0, 0, -3 * i), { scale, alpha });
  }
  models.draw(`${model}Emblem`, at, { scale, alpha: 0.95 * ramp(at.z, -6, -18) });
};
