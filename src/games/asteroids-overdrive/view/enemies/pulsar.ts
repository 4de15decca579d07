import sounds from '#assets/asteroids-overdrive/sounds.json';
import { Attached, Orbit } from '#components/index';
import { Boss, Threat } from '#components/overdrive';
import type { Entity } from '#engine';
import { drawEntryMarker } from '#view/asteroid-field/marker';
import { spinOf } from '#view/overdrive/build-drawers';
import { Depth, drawStrip, threatAlpha } from '#view/overdrive/draw-context';
import { drawDeathRays, drawPiece } from '../drawers/bosses.ts';
import { drawStrut, shotDrawer } from '../drawers/helpers.ts';
import type { DrawContext, EnemyViews } from '../drawers/helpers.ts';

/** How far a bead's light reaches inward, which is at least to the next bead. */
const BEAM_LENGTH = 44;
/** The light that an arm leaves behind it, as radians back along its orbit. */
const AFTERIMAGES = [0.07, 0.14, 0.21];

/** The direction from the star to one of its pieces. */
function outwardOf({ world }: DrawContext, piece: Entity): number {
  const { offsetX, offsetY } = world.store(Orbit);
  return Math.atan2(offsetY[piece], offsetX[piece]);
}

/** The last boss: a collapsed star in a crust of iron, with two arms of light and orbiting shards. */
export default {
  pulsar: {
    draw(context, entity, at) {
      const { sprites, world } = context;
      drawEntryMarker(context, entity, at, 2.6);
      drawDeathRays(context, entity, at);
      if (world.has(entity, Threat)) {
        // Its glare and its magnetic field grow with each phase.
        const phase = world.store(Boss).phase[entity];
        const pulse = 0.05 * Math.sin(spinOf(context, 0.09));
        const glare = { scale: 0.9 + 0.25 * phase + pulse, alpha: 0.3, depth: Depth.field };
        sprites.draw('pulsar-rays', at.x, at.y, { ...glare, rotation: spinOf(context, -0.003) });
        for (let i = 0; i < phase; i++) {
          const rotation = spinOf(context, 0.007) + (i * Math.PI) / phase;
          sprites.draw('pulsar-field', at.x, at.y, {
            rotation,
            scale: 1.25 + pulse,
            depth: Depth.field,
          });
        }
      }
      const pose = { rotation: spinOf(context, 0.012), depth: Depth.threat, scale: 1.05 };
      // Once it is beaten, its crust hangs open.
      const picture = world.has(entity, Threat) ? 'pulsar-core' : 'pulsar-core-open';
      drawPiece(context, entity, at, picture, { ...pose, ringScale: 1.8 });
    },
    wreck: { core: 'pulsar-core-open', scraps: ['pulsar-shard'] },
    bossName: 'The Pulsar',
    sounds: { appeared: sounds.pulsar, bossPhase: sounds.pulsar },
    gameOver: { text: 'Crushed by the Pulsar', picture: 'pulsar-core' },
  },
  pulsarRay: {
    draw(context, entity, at) {
      const { sprites, world } = context;
      const outward = outwardOf(context, entity);
      if (world.has(entity, Attached) && world.has(entity, Threat)) {
        const alpha = threatAlpha(context, entity);
        const beam = { alpha, depth: Depth.threat - 0.2 };
        drawStrip(context, 'pulsar-beam', at, outward + Math.PI, BEAM_LENGTH, beam);
        const { radius, turnsPerTick } = world.store(Orbit);
        AFTERIMAGES.forEach((lag, i) => {
          const angle = outward - Math.sign(turnsPerTick[entity]) * lag;
          const x = at.x + radius[entity] * (Math.cos(angle) - Math.cos(outward));
          const y = at.y + radius[entity] * (Math.sin(angle) - Math.sin(outward));
          const glow = { rotation: angle, scale: 1.2, scaleY: 0.6, depth: Depth.warning };
          sprites.draw('pulsar-beam', x, y, { ...glow, alpha: (0.22 * alpha) / (i + 1) });
        });
      }
      drawPiece(context, entity, at, 'pulsar-ray', { rotation: outward, depth: Depth.threat });
    },
    gameOver: { text: "Burnt by the Pulsar's ray", picture: 'pulsar-ray' },
  },
  pulsarShard: {
    draw(context, entity, at) {
      drawStrut(context, entity, at);
      const rotation = outwardOf(context, entity);
      drawPiece(context, entity, at, 'pulsar-shard', {
        rotation,
        scale: 1.15,
        depth: Depth.threat,
        ringScale: 0.9,
      });
    },
    wreckPicture: 'pulsar-shard',
    gameOver: { text: 'Cut by a shard of the Pulsar', picture: 'pulsar-shard' },
  },
  pulse: {
    draw: shotDrawer('pulse'),
    sounds: { launched: sounds.pulse },
    gameOver: { text: 'Hit by a pulse', picture: 'pulse' },
  },
} satisfies EnemyViews;
