import sounds from '#assets/asteroids-overdrive/sounds.json';
import { GravityWell } from '#components/index';
import { Depth } from '#view/overdrive/draw-context';
import { drawThreat, type EnemyViews } from '../drawers/helpers.ts';

/** The radius that the swirl's picture is drawn for. */
const SWIRL_RADIUS = 200;

export default {
  well: {
    draw(context, entity, at) {
      const { sprites, world, tick } = context;
      const scale = world.store(GravityWell).gravityRadius[entity] / SWIRL_RADIUS;
      sprites.draw('well-swirl', at.x, at.y, { scale, rotation: tick * 0.03, depth: Depth.field });
      drawThreat(context, entity, at, 'well', { radius: 30, rotation: tick * 0.06 });
    },
    sounds: { appeared: sounds.well },
    gameOver: { text: 'Pulled into a gravity well', picture: 'well' },
  },
} satisfies EnemyViews;
