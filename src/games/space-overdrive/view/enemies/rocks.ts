import { ramp } from '#view';
import { drawComet, drawMeteor, drawMoon } from '#view/space-3d/drawers';
import { drawPlanet } from '#view/space-3d/planet';
import type { EnemyViews } from '../drawers/context.ts';

export default {
  meteor: { draw: drawMeteor, gameOver: { text: 'Hit by a meteor', picture: 'meteor' } },
  comet: { draw: drawComet, gameOver: { text: 'Hit by a comet', picture: 'comet' } },
  moon: { draw: drawMoon, gameOver: { text: 'Flew into a moon', picture: 'moon' } },
  planet: {
    // A planet turns translucent as it passes the fighters, so that it can't hide them.
    draw: (context, body) => drawPlanet(context, body, 1 - 0.5 * ramp(body.at.z, -30, -20)),
    gameOver: { text: 'Flew into a planet', picture: 'planet' },
  },
} satisfies EnemyViews;
