import sounds from '#assets/asteroids-overdrive/sounds.json';
import { Lifetime, Orbit } from '#components/index';
import { RectangleShape } from '#components/overdrive';
import { clamp } from '#engine';
import { ahead } from '#view';
import { drawEntryMarker } from '#view/asteroid-field/marker';
import { Depth, drawStrip, windUpProgress } from '#view/overdrive/draw-context';
import { drawDeathRays, drawPiece } from '../drawers/bosses.ts';
import { drawStrut, type EnemyViews } from '../drawers/helpers.ts';

/** A piece that orbits the core, and faces outward. */
const orbitingPiece = (picture: string, { hasStrut = false } = {}): EnemyViews[string] => ({
  draw(context, entity, at) {
    if (hasStrut) drawStrut(context, entity, at);
    const rotation = context.world.store(Orbit).angle[entity] * 2 * Math.PI;
    drawPiece(context, entity, at, picture, { rotation, depth: Depth.threat, ringScale: 0.9 });
  },
  wreckPicture: picture,
  gameOver: { text: "Hit by the Warden's armour", picture: 'warden-core' },
});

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
  wardenPlate: orbitingPiece('warden-plate'),
  wardenNode: orbitingPiece('warden-node', { hasStrut: true }),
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
