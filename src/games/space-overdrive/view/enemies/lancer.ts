import { WindUp } from '#components/overdrive';
import { AMBER, DARK, PALE, STEEL } from '../colours.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { fighterDrawer } from '../drawers/fighters.ts';
import { around, hoop, join, glowing, moved, plate, rod, spindle } from '../models/shapes.ts';

/** A three-pointed star behind a spear. */
// oxfmt-ignore
const lancer = join(
  spindle(6, [[2.6, 0], [0.7, 0.24]], PALE),
  spindle(6, [[0.8, 0.3], [0.2, 0.52], [-0.8, 0.34]], DARK),
  glowing(moved(hoop(6, 0.36, 0.07, 0xfff2b0), 0, 0, 0.72)),
  around(3,
    plate([[-0.34, 0.35], [0.34, 0.35], [0.12, 1.1], [0, 1.5], [-0.12, 1.1]], 0.36, 0xff8a1f),
    rod([0, 0.95, 0], [0, 0.8, 1.3], [0.1, 0], STEEL, 4),
  ),
);

export default {
  lancer: {
    draw: fighterDrawer(AMBER, ({ world, time }, { velocity }, entity) =>
      // A lancer spins like a drill as it winds up and rams.
      world.has(entity, WindUp) || velocity.z > 0.25 ? { roll: time * 11, pitch: 0.1, yaw: 0 } : {},
    ),
    models: { lancer },
    colour: AMBER,
    gameOver: { text: 'Rammed by a lancer', picture: 'lancer' },
  },
} satisfies EnemyViews;
