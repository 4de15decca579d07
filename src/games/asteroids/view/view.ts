import {
  Interpolation,
  mountScoreboard,
  Particles,
  playEffect,
  Shake,
  showBanner,
  Sprites,
} from 'liftoff-arcade/view';
import type { Art, GameView, ViewContext, ViewFactory } from 'liftoff-arcade/view';
import { drawStars, RocketHull } from 'liftoff-arcade/scenery/asteroid-field';
import { loadWithSkins } from 'liftoff-arcade/scenery/common';
import type { AsteroidsEvent, AsteroidsWorld } from '../sim/rules.ts';
import { drawers, drawRocket } from './drawers.ts';
import { EFFECTS, PARTICLE_STYLES } from './effects.ts';

const pictures = import.meta.glob<string>(
  ['liftoff-arcade/assets/asteroid-field/sprites/*.svg', '#assets/asteroids/sprites/*.svg'],
  { query: '?raw', import: 'default', eager: true },
);

export const load = (): Promise<ViewFactory> => loadWithSkins(pictures, createView);

function createView(context: ViewContext<AsteroidsWorld>, art: Art): GameView<AsteroidsEvent> {
  const { scene, world, hud, sound, viewport } = context;
  const sprites = new Sprites(context, art);
  const particles = new Particles(scene, art, PARTICLE_STYLES);
  const shake = new Shake();
  const hull = new RocketHull(sprites, particles, viewport);
  const updateScoreboard = mountScoreboard(hud, world.stats, ['score', 'danger', 'level']);
  const moment = new Interpolation(world);

  return {
    react(event) {
      playEffect(event, EFFECTS, { sound, shake, particles });
      if (event.type === 'levelUp') showBanner(hud, `Level ${event.amount}`);
    },
    draw(frame) {
      moment.update(frame);
      const { playTick: tick, positionOf } = moment;
      const drawContext = { sprites, world, tick, positionOf };
      particles.update(frame.elapsed);
      shake.update(frame.elapsed, frame.time);
      sprites.begin(shake);
      drawStars(sprites, world.rules.board, positionOf(world.player), frame.time);
      for (const entity of world.entities.all) {
        drawers[world.kindOf(entity)]?.(drawContext, entity, positionOf(entity));
      }
      drawRocket(drawContext, hull, frame);
      sprites.end();
      updateScoreboard();
    },
  };
}
