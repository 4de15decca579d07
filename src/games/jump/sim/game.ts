import { defineGame, EVERYWHERE, stat } from 'liftoff-arcade/engine';
import {
  Camera,
  camera,
  CameraRise,
  cleanup,
  collision,
  deathTimer,
  endRun,
  gravity,
  landing,
  momentum,
  movement,
  platformGeneration,
  rebound,
  Score,
  scoring,
  wrap,
} from 'liftoff-arcade/systems';
import { createBot } from './bot.ts';
import { kinds, spawnRow } from './prefabs.ts';
import { jumpEvents, jumpRules, type JumpWorld } from './rules.ts';
import { fallOut } from './systems/fall-out.ts';
import { riders } from './systems/riders.ts';

export const jump = defineGame<JumpWorld>({
  id: 'jump',
  dimensions: 2,
  rules: jumpRules,
  options: {},
  buttons: {},
  events: jumpEvents,
  kinds,
  stats: { score: stat(Score, 'points'), cameraY: stat(Camera, 'y') },
  freezesWhileDying: false,
  capacity: () => 4096,
  populate(world) {
    world.spawnBookkeeping('camera', Camera);
    world.attach(world.spawn('player'), Score);
    world.spawn('floor');
  },
  createBot,
  schedule(rules) {
    const { view, player } = rules;
    const betweenSides = { ...EVERYWHERE, minX: 0, maxX: view.width };
    return {
      input: [deathTimer(player.fallingTicks, endRun), momentum],
      move: [movement, gravity, wrap(view.width), rebound(() => betweenSides), riders],
      collide: [collision({ wrapWidth: view.width })],
      resolve: [
        landing,
        camera(view.height / 2),
        fallOut,
        scoring({
          pointsPerTick: (world) =>
            world.resource(CameraRise).pixels > 0 ? rules.pointsPerRisingTick : 0,
        }),
      ],
      // Rows are added and removed after the camera has moved, so the view never has a gap.
      cleanup: [
        cleanup({ ...EVERYWHERE, maxY: view.height }, { scrolls: true }),
        platformGeneration({ neverTwice: 'breakablePlatform', spawnRow }),
      ],
    };
  },
});
