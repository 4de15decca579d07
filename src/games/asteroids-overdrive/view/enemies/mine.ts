import { Lifetime } from '#components/index';
import { clamp, NEVER } from '#engine';
import { tumble } from '#view/asteroid-field/poses';
import { Depth } from '#view/overdrive/draw-context';
import { Fuse } from '../../sim/enemies/mine.ts';
import { drawThreat, type EnemyViews } from '../drawers/helpers.ts';

/** The radius that the blast's pictures are drawn for. */
const RING_RADIUS = 124;

export default {
  mine: {
    draw(context, entity, at) {
      const { sprites, world, tick } = context;
      const { blastAt, blastRadius, ticks } = world.store(Fuse);
      const rotation = tumble(world.serialOf(entity), tick / 2);
      if (blastAt[entity] === NEVER)
        return drawThreat(context, entity, at, 'mine', { radius: 20, rotation });
      const scale = blastRadius[entity] / RING_RADIUS;
      const isExploding = world.has(entity, Lifetime);
      if (isExploding) return sprites.draw('blast', at.x, at.y, { scale });
      const fuseBurnt = clamp(1 - (blastAt[entity] - tick) / ticks[entity], 0, 1);
      const depth = Depth.threatPath;
      sprites.draw('danger-ring', at.x, at.y, { scale, rotation: tick * 0.01, depth });
      sprites.draw('blast', at.x, at.y, { scale: scale * fuseBurnt, alpha: 0.28, depth });
      sprites.draw('mine-lit', at.x, at.y, {
        rotation,
        scale: 1 + 0.2 * fuseBurnt,
        depth: Depth.threat,
      });
    },
    gameOver: { text: 'Blown up by a mine', picture: 'mine-lit' },
  },
} satisfies EnemyViews;
