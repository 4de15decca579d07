// The view. Phaser draws what the systems left in the arrays, and never changes them.
import { query } from 'bitecs';
import { Position, Velocity } from 'liftoff-arcade/engine';
import { Interpolation, isMotionReduced, mountScoreboard } from 'liftoff-arcade/view';
import { Particles, Sprites, type GameView, type ViewContext } from 'liftoff-arcade/view';
import { Wasp, type Garden } from '../sim/game.ts';

export function createView(context: ViewContext<Garden>): GameView {
  const { scene, world, hud, art } = context; // `scene` is an ordinary Phaser scene.
  const sprites = new Sprites(context, art); // A pool of Phaser images, posed afresh each frame.
  const particles = new Particles(scene, art, {
    sparks: { picture: 'pollen', lifeMs: 700, speed: 260, scale: [0.5, 0] },
    flash: { picture: 'flash', lifeMs: 600, speed: 0, scale: [0.9, 1.1] },
  });
  const updateScoreboard = mountScoreboard(hud, world.stats, ['score', 'flashes']);
  const moment = new Interpolation(world); // A frame usually falls between two ticks.
  return {
    react(event) {
      if (event.type === 'flashed') particles.burst({ flash: 1 }, event);
      else if (event.type !== 'scored') particles.burst({ sparks: 12 }, event);
      if (event.type === 'died' && !isMotionReduced()) scene.cameras.main.shake(300, 0.01);
    },
    draw(frame) {
      moment.update(frame);
      particles.update(frame.elapsed);
      sprites.begin();
      const { x: vx, y: vy } = world.store(Velocity);
      // The world is a bitECS world, so bitECS's own calls work on it.
      for (const entity of query(world, [Position])) {
        const { x, y } = moment.positionOf(entity);
        const isWasp = world.has(entity, Wasp);
        const rotation = isWasp ? Math.atan2(vy[entity], vx[entity]) : 0;
        const scale = 1 + 0.06 * Math.sin(frame.time * 9 + entity);
        sprites.draw(world.kindOf(entity), x, y, { rotation, scale, isUpright: !isWasp });
        if (entity === world.player && world.stats.flashes)
          sprites.draw('flash', x, y, { alpha: 0.12 });
      }
      sprites.end();
      updateScoreboard();
    },
  };
}
