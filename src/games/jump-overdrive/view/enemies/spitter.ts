import sounds from '#assets/jump-overdrive/sounds.json';
import { Shooter } from '#components/overdrive';
import { shotDrawer, stretched, toFox, type EnemyViews } from '../drawers/helpers.ts';
import { drawBody, drawMonster, drawWings, hovering } from '../drawers/monsters.ts';

/** Half of the time between a spitter's shots. Its cheeks swell through the first half. */
const HALF_RELOAD_TICKS = 48;

export default {
  spitter: {
    draw(context, entity, position) {
      const at = hovering(context, entity, position);
      const ticksToNextShot = context.world.store(Shooter).nextAt[entity] - context.tick;
      const swellTicksLeft = ticksToNextShot - HALF_RELOAD_TICKS;
      const rotation = -0.25 * Math.tanh(toFox(context, at).x / 120);
      drawWings(context, entity, { x: at.x, y: at.y - 6 }, 1.35);
      if (swellTicksLeft <= 0) return drawMonster(context, 'spitter', at, { rotation });
      const swell = 0.16 * (1 - swellTicksLeft / HALF_RELOAD_TICKS);
      drawBody(context, 'spitter-winding', at, { ...stretched(-swell), rotation });
    },
    soundOnAppearing: sounds.growl,
    beatenPicture: 'spitter-beaten',
    gameOver: { text: 'Bumped into a spitter', picture: 'spitter' },
  },
  spit: {
    draw: shotDrawer('spit'),
    gameOver: { text: 'Spat on by a monster', picture: 'spit' },
  },
} satisfies EnemyViews;
