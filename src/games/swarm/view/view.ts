import 'phaser/src/gameobjects/blitter/BlitterFactory.js';
import 'phaser/src/gameobjects/spritegpulayer/SpriteGPULayerFactory.js';
import { isMotionReduced, mountScoreboard, type GameView, type ViewContext } from '#view';
import { fieldFor } from '../sim/field.ts';
import type { SwarmWorld } from '../sim/rules.ts';
import { Dots } from './dots.ts';

export function createView(context: ViewContext): GameView {
  const { scene, world, viewport, hud } = context as ViewContext<SwarmWorld>;
  const scale = viewport.playArea.width / fieldFor(world.options.count, world.rules).maxX;
  const dots = new Dots(scene, world, scale * viewport.zoom);
  const stats = { bodies: 0 };
  const updateScoreboard = mountScoreboard(hud, stats, ['bodies']);

  return {
    draw({ alpha }) {
      viewport.aim(scene.cameras.main, undefined, scale / dots.texelsPerUnit);
      dots.draw(alpha, !isMotionReduced());
      stats.bodies = world.entities.count;
      updateScoreboard();
    },
    project: ({ x, y }) => ({ x: x * scale, y: y * scale, scale }),
  };
}
