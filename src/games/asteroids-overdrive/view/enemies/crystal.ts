import { Lifetime } from '#components/index';
import { drawThreat, shotDrawer, type EnemyViews } from '../drawers/helpers.ts';

export default {
  crystal: {
    draw(context, entity, at) {
      const { world, tick } = context;
      const isAboutToBurst = world.has(entity, Lifetime);
      const tremble = isAboutToBurst ? 0.07 * Math.sin(tick * 1.3) : 0;
      drawThreat(context, entity, at, 'crystal', { radius: 30, rotation: tick * 0.01 + tremble });
    },
    gameOver: { text: 'Hit by a crystal', picture: 'crystal' },
  },
  splinter: {
    draw: shotDrawer('splinter'),
    gameOver: { text: 'Cut by a splinter', picture: 'splinter' },
  },
} satisfies EnemyViews;
