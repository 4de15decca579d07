import sounds from '#assets/asteroids-overdrive/sounds.json';
import { Lifetime, Orbit } from '#components/index';
import { RectangleShape } from '#components/overdrive';
import { clamp } from '#engine/maths';
import type { Entity } from '#engine/world';
import { drawEntryMarker } from '#view/asteroid-field/marker';
import { ahead, Depth, drawStrip, windUpProgress } from '#view/overdrive/draw-context';
import { drawDeathRays, drawPiece } from '../drawers/bosses.ts';
import { drawStrut, type DrawContext, type EnemyViews } from '../drawers/helpers.ts';

const HIT_BY_ARMOUR = { text: "Hit by the Warden's armour", picture: 'warden-core' };

const orbitAngle = ({ world }: DrawContext, entity: Entity): number =>
  world.store(Orbit).angle[entity] * 2 * Math.PI;

/** A boss whose core is ringed by armour plates, and by nodes that are its weak points. */
export default {
  warden: {
    draw(context, entity, at) {
      drawEntryMarker(context, entity, at, 2.6);
      drawDeathRays(context, entity, at);
      const pose = { rotation: context.tick * 0.004, depth: Depth.threat, scale: 0.88 };
      drawPiece(context, entity, at, 'warden-core', { ...pose, ringScale: 1.7 });
    },
    wreck: { core: 'warden-core', scraps: ['warden-plate', 'warden-node'] },
    bossName: 'The Warden',
    gameOver: { text: 'Crushed by the Warden', picture: 'warden-core' },
  },
  wardenPlate: {
    draw(context, entity, at) {
      const pose = { rotation: orbitAngle(context, entity), depth: Depth.threat };
      drawPiece(context, entity, at, 'warden-plate', pose);
    },
    wreckPicture: 'warden-plate',
    gameOver: HIT_BY_ARMOUR,
  },
  wardenNode: {
    draw(context, entity, at) {
      drawStrut(context, entity, at);
      const pose = { rotation: orbitAngle(context, entity), depth: Depth.threat, ringScale: 0.9 };
      drawPiece(context, entity, at, 'warden-node', pose);
    },
    wreckPicture: 'warden-node',
    gameOver: HIT_BY_ARMOUR,
  },
  beam: {
    draw(context, entity, at) {
      const { sprites, world, tick } = context;
      const { halfWidth, halfHeight } = world.store(RectangleShape);
      const angle = halfWidth[entity] > halfHeight[entity] ? 0 : Math.PI / 2;
      const half = Math.max(halfWidth[entity], halfHeight[entity]);
      const strip = (picture: string, scaleY: number, depth: number): void =>
        drawStrip(context, picture, ahead(at, angle, -half), angle, 2 * half, { scaleY, depth });
      const windUp = windUpProgress(context, entity);
      if (windUp === undefined) {
        const thickness = clamp((world.store(Lifetime).endsAt[entity] - tick) / 4, 0.5, 1);
        strip('beam', thickness, Depth.threat - 0.3);
      } else {
        strip('lane', 0.7, Depth.threatPath);
        strip('beam', 0.04 + 0.12 * windUp, Depth.threatPath);
      }
      for (const turn of [0, Math.PI]) {
        const { x, y } = ahead(at, angle + turn, 14 - half);
        sprites.draw('emitter', x, y, { rotation: angle + turn, depth: Depth.shot });
      }
    },
    sounds: { launched: sounds.beam },
    gameOver: { text: "Cut by the Warden's beam", picture: 'warden-core' },
  },
} satisfies EnemyViews;
