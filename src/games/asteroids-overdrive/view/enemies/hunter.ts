import sounds from '#assets/asteroids-overdrive/sounds.json';
import { headingOf } from '#view/overdrive/draw-context';
import { drawThreat, type EnemyViews } from '../drawers/helpers.ts';

export default {
  hunter: {
    draw(context, entity, at) {
      const rotation = headingOf(context, entity);
      drawThreat(context, entity, at, 'hunter', { radius: 20, rotation });
    },
    sounds: { appeared: sounds.hunter },
    gameOver: { text: 'Caught by a hunter', picture: 'hunter' },
  },
} satisfies EnemyViews;
