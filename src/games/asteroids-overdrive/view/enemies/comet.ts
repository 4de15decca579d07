import sounds from '#assets/asteroids-overdrive/sounds.json';
import { clamp } from '#engine';
import { ahead } from '#view';
import { ticksToEnter } from '#view/asteroid-field/marker';
import { Depth, drawStrip, headingOf, speedOf } from '#view/overdrive/draw-context';
import { drawLane, type EnemyViews } from '../drawers/helpers.ts';

const LANE_WIDTH = 56;
/** The warning lane fades for this long after the comet enters the board. */
const FADE_TICKS = 14;

export default {
  comet: {
    draw(context, entity, at) {
      const angle = headingOf(context, entity);
      const ticksAway = ticksToEnter(context.world, entity, at);
      const entry = ahead(at, angle, ticksAway * speedOf(context, entity) - 40);
      const alpha = clamp((ticksAway + FADE_TICKS) / FADE_TICKS, 0, 1);
      if (alpha > 0) drawLane(context, { from: entry, angle, width: LANE_WIDTH, alpha });
      const tail = { depth: Depth.trail };
      drawStrip(context, 'comet-tail', ahead(at, angle, -320), angle, 340, tail);
      context.sprites.draw('comet', at.x, at.y, { rotation: angle, depth: Depth.shot });
    },
    sounds: { appeared: sounds.comet },
    gameOver: { text: 'Hit by a comet', picture: 'comet' },
  },
} satisfies EnemyViews;
