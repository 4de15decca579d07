import {
  ahead,
  colourOf,
  CYAN,
  drawComet,
  drawMeteor,
  drawMoon,
  drawPlanet,
  offset,
  powerUpDrawer,
  powerUpDrawers,
  WHITE,
} from 'liftoff-arcade/scenery/space-3d';
import type { Drawer } from 'liftoff-arcade/scenery/space-3d';

const SAUCER_LAMPS = 6;

/** Stands in for a kind that has no model. */
export const drawPlaceholder: Drawer = ({ painter, time }, { at, radius, alpha }) => {
  painter.shape('octahedron', at, radius || 0.5, WHITE, alpha).setRotation(0, time, 0);
};

export const drawers: Readonly<Partial<Record<string, Drawer>>> = {
  laser({ painter }, { at }) {
    const tail = offset(at, 0, 0, Math.min(9, Math.max(0, -at.z - 1)));
    // A laser is drawn wider in the distance, so that it stays visible all the way.
    const width = 0.55 - at.z * 0.014;
    painter.streak(at, tail, width * 1.6, CYAN);
    painter.streak(at, tail, width * 0.6, WHITE);
    painter.glow('halo', at, width * 1.3, CYAN);
  },

  meteor: drawMeteor,
  moon: drawMoon,
  alien({ painter, time }, body) {
    const { id, at, velocity, radius, growth, alpha } = body;
    const size = radius * growth * 1.1;
    const hull = painter
      .shape('saucer', at, size, colourOf('alien'), alpha)
      .setRotation(0.3, 0, -velocity.x * 4);
    painter.shape('orb', hull.getWorldPoint(0, 0.28, 0), size * 0.5, colourOf('alienBolt'), alpha);
    for (let i = 0; i < SAUCER_LAMPS; i++) {
      const angle = id + time * 2 + (i / SAUCER_LAMPS) * 2 * Math.PI;
      const lamp = hull.getWorldPoint(Math.cos(angle) * 1.27, 0, Math.sin(angle) * 1.27);
      painter.glow('dot', lamp, size * 0.13, 0xfff6a0, alpha);
    }
    painter.glow('halo', offset(at, 0, 0, -size), size * 2.8, colourOf('alien'), 0.55 * alpha);
  },

  alienBolt({ painter, time }, { at, velocity, radius, alpha }) {
    const colour = colourOf('alienBolt');
    painter
      .shape('spikes', at, radius * 1.3, 0xff90f0, alpha)
      .setRotation(time * 3, time * 2, time * 4);
    painter.glow('halo', at, radius * 3.6, colour, alpha);
    painter.glow('flare', at, radius * 4, colour, alpha, time * 2);
    painter.streak(at, ahead(at, velocity, -12), radius * 1.5, colour, 0.7 * alpha);
  },

  comet: drawComet,
  planet: drawPlanet,
  health: powerUpDrawer('cross', 0.95),
  ...powerUpDrawers,
};
