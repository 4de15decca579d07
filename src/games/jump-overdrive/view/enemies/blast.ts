import { Collider } from '#components/index';
import { Depth, windUpProgress } from '#view/overdrive/draw-context';
import type { EnemyViews } from '../drawers/helpers.ts';

/** The radii that the warning ring's picture and the explosion's picture are drawn for. */
const RADIUS = { warning: 62, boom: 120 };

export default {
  blast: {
    draw(context, entity, { x, y }) {
      const { sprites, world, tick } = context;
      const radius = world.store(Collider).radius[entity];
      const scale = radius / RADIUS.boom;
      const windUp = windUpProgress(context, entity);
      if (windUp === undefined) return sprites.draw('boom', x, y, { scale });
      sprites.draw('reach', x, y, {
        scale: radius / RADIUS.warning,
        rotation: tick * 0.015,
        depth: Depth.warning,
      });
      sprites.draw('boom', x, y, { scale: scale * windUp, alpha: 0.35, depth: Depth.warning });
    },
    gameOver: { text: 'Blown up by dynamite', picture: 'dynamite-lit' },
  },
} satisfies EnemyViews;
