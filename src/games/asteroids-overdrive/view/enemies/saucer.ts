import sounds from '#assets/asteroids-overdrive/sounds.json';
import { drawThreat, shotDrawer, type EnemyViews } from '../drawers/helpers.ts';

export default {
  saucer: {
    draw: (context, entity, at) =>
      drawThreat(context, entity, at, 'saucer', { radius: 26, rotation: context.tick * 0.04 }),
    sounds: { appeared: sounds.saucer },
    gameOver: { text: 'Rammed by a saucer', picture: 'saucer' },
  },
  bolt: { draw: shotDrawer('bolt', 0.15), gameOver: { text: 'Hit by a bolt', picture: 'bolt' } },
} satisfies EnemyViews;
