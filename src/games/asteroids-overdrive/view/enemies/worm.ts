import sounds from '#assets/asteroids-overdrive/sounds.json';
import { BossPiece, Threat, WindUp } from '#components/overdrive';
import { defineQuery } from '#engine';
import { ahead } from '#view';
import { drawEntryMarker } from '#view/asteroid-field/marker';
import { Depth, headingOf, windUpProgress } from '#view/overdrive/draw-context';
import type { GameOverCause } from '#view/overdrive/enemy-views';
import { drawDeathRays, drawPiece } from '../drawers/bosses.ts';
import { drawLane, shotDrawer, type EnemyViews } from '../drawers/helpers.ts';

const PIECES = defineQuery(BossPiece);
const WINDING_UP = defineQuery(WindUp);
const LANE_WIDTH = 108;
const LASHED = { text: "Lashed by the Rock Worm's tail", picture: 'worm-tail' };
const CRUSHED = { text: 'Crushed by the Rock Worm', picture: 'worm-head' };

/** Each segment faces the one ahead, and is drawn beneath it. `PIECES` lists them head first. */
const segment = (picture: string, gameOver: GameOverCause): EnemyViews[string] => ({
  draw(context, entity, at) {
    const pieces = context.world.query(PIECES);
    const index = pieces.indexOf(entity);
    const leader = index > 0 ? context.positionOf(pieces[index - 1]) : at;
    const rotation = Math.atan2(leader.y - at.y, leader.x - at.x);
    const scale = 1 + 0.035 * Math.sin(context.tick * 0.12 - index * 0.8);
    const depth = Depth.threat - index * 0.01;
    drawPiece(context, entity, at, picture, { rotation, scale, depth });
  },
  wreckPicture: picture,
  gameOver,
});

/** A boss made of a head and a chain of segments. It lunges, and spits magma. */
export default {
  worm: {
    draw(context, entity, at) {
      const { world } = context;
      const windUp = windUpProgress(context, entity);
      const rotation = headingOf(context, entity);
      const lane = { from: at, angle: rotation, width: LANE_WIDTH };
      if (windUp !== undefined) drawLane(context, { ...lane, alpha: Math.min(1, 4 * windUp) });
      drawEntryMarker(context, entity, at, 2.2);
      drawDeathRays(context, entity, at);
      const isMouthOpen = world.query(WINDING_UP).length > 0 || !world.has(entity, Threat);
      // The head pulls back before a lunge.
      const head = ahead(at, rotation, -14 * (windUp ?? 0));
      const pose = { rotation, depth: Depth.threat, scale: 1 + 0.1 * (windUp ?? 0) };
      drawPiece(context, entity, head, isMouthOpen ? 'worm-head-open' : 'worm-head', pose);
    },
    wreck: {
      core: 'worm-head-open',
      scraps: ['worm-segment', 'worm-tail', 'worm-segment', 'worm-sore'],
    },
    bossName: 'Rock Worm',
    sounds: { launched: sounds.lunge },
    gameOver: { text: 'Eaten by the Rock Worm', picture: 'worm-head-open' },
  },
  wormSegment: segment('worm-segment', CRUSHED),
  /** A segment that is a weak point. */
  wormSore: segment('worm-sore', CRUSHED),
  wormTail: segment('worm-tail', LASHED),
  magma: { draw: shotDrawer('magma'), gameOver: { text: 'Burnt by magma', picture: 'magma' } },
} satisfies EnemyViews;
