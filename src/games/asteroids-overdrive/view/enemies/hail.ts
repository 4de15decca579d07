import sounds from '#assets/asteroids-overdrive/sounds.json';
import { tumble } from '#view/asteroid-field/poses';
import { drawThreat, type EnemyViews } from '../drawers/helpers.ts';

export default {
  hail: {
    draw(context, entity, at) {
      const id = context.world.serialOf(entity);
      const rotation = tumble(id, 2 * context.tick);
      drawThreat(context, entity, at, `hail-${1 + (id % 2)}`, { radius: 9, rotation });
    },
    sounds: { appeared: sounds.hail },
    gameOver: { text: 'Caught in the hail', picture: 'hail-1' },
  },
} satisfies EnemyViews;
