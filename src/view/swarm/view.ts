import 'phaser/src/gameobjects/blitter/BlitterFactory.js';
import 'phaser/src/gameobjects/spritegpulayer/SpriteGPULayerFactory.js';
import { fieldFor } from '../../games/swarm/field.ts';
import type { SwarmWorld } from '../../games/swarm/rules.ts';
import { isMotionReduced } from '../motion.ts';
import type { GameView, ViewContext } from '../presentation.ts';
import { mountScoreboard } from '../ui/hud.ts';
import { Dots } from './dots.ts';
import { swarm } from './presentation.ts';

export function createView(context: ViewContext): GameView {
  const { scene, world, viewport, hud } = context as ViewContext<SwarmWorld>;
  const scale = swarm.playArea(world.rules).width / fieldFor(world.options.count, world.rules).maxX;
  const dots = new Dots(scene, world, scale * viewport.zoom);
  const figures = { bodies: 0 };
  const updateScoreboard = mountScoreboard(hud, figures, ['bodies']);

  return {
    react() {},
    draw({ alpha }) {
      viewport.aim(scene.cameras.main, undefined, scale / dots.texelsPerUnit);
      dots.draw(alpha, !isMotionReduced());
      figures.bodies = world.entities.count;
      updateScoreboard();
    },
    project: ({ x, y }) => ({ x: x * scale, y: y * scale, scale }),
  };
}
