import sounds from '#assets/jump-overdrive/sounds.json';
import { GravityWell } from '#components/index';
import { clamp } from '#engine';
import { Depth } from '#view/overdrive/draw-context';
import { toFox, type EnemyViews } from '../drawers/helpers.ts';

/** The radius that the picture of the gravity field is drawn for. */
const PULL_RADIUS = 132;

export default {
  blackHole: {
    draw(context, entity, at) {
      const { sprites, world, tick } = context;
      const scale = world.store(GravityWell).gravityRadius[entity] / PULL_RADIUS;
      sprites.draw('pull', at.x, at.y, { scale, rotation: tick * 0.02, depth: Depth.field });
      sprites.draw('black-hole', at.x, at.y, { rotation: tick * 0.05, depth: Depth.threat });
      const eyeShift = clamp(toFox(context, at).x / 30, -3, 3);
      sprites.draw('hole-eyes', at.x + eyeShift, at.y - 1, { depth: Depth.threat });
    },
    soundOnAppearing: sounds.hum,
    gameOver: { text: 'Pulled into a black hole', picture: 'black-hole' },
  },
} satisfies EnemyViews;
