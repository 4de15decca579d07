import sounds from '#assets/jump-overdrive/sounds.json';
import { Shooter } from '#components/overdrive';
import { shotDrawer, stretched, toFox, type EnemyViews } from '../drawers/helpers.ts';
import { drawBody, drawMonster, drawWings, hovering } from '../drawers/monsters.ts';

/** A spitter's cheeks swell for this long, through the first half of each reload. */
const FULL_CHEEKS_TICKS = 48;

export default {
  spitter: {
    draw(context, entity, position) {
      const at = hovering(context, entity, position);
      const ticksToNextShot = context.world.store(Shooter).nextAt[entity] - context.tick;
      const ticksLeft = ticksToNextShot - FULL_CHEEKS_TICKS;
      const rotation = -0.25 * Math.tanh(toFox(context, at).x / 120);
      drawWings(context, entity, { x: at.x, y: at.y - 6 }, 1.35);
      if (ticksLeft <= 0) return drawMonster(context, 'spitter', at, { rotation });
      const swell = 0.16 * (1 - ticksLeft / FULL_CHEEKS_TICKS);
      drawBody(context, 'spitter-winding', at, { ...stretched(-swell), rotation });
    },
    soundOnAppearing: sounds.growl,
    beatenPicture: 'spitter-beaten',
    gameOver: { text: 'Bumped into a spitter', picture: 'spitter' },
  },
  spit: {
    draw: shotDrawer('spit'),
    gameOver: { text: 'Spat on by a spitter', picture: 'spitter' },
  },
} satisfies EnemyViews;
