import { Depth, threatAlpha } from '#view/overdrive/draw-context';
import { drawStrut, drawThreat, type EnemyViews } from '../drawers/helpers.ts';

/** A hub with balls of plasma in orbit round it. */
export default {
  spinner: {
    draw: (context, entity, at) =>
      drawThreat(context, entity, at, 'spinner', { radius: 22, rotation: context.tick * 0.03 }),
    gameOver: { text: 'Hit by a spinner', picture: 'spinner' },
  },
  plasma: {
    draw(context, entity, at) {
      drawStrut(context, entity, at);
      const pose = { rotation: context.tick * 0.1, alpha: threatAlpha(context, entity) };
      context.sprites.draw('plasma', at.x, at.y, { ...pose, depth: Depth.shot });
    },
    gameOver: { text: 'Burnt by plasma', picture: 'plasma' },
  },
} satisfies EnemyViews;
