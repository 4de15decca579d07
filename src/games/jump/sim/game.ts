import { Camera, Score } from '#components/index';
import { CameraRise } from '#components/platformer';
import { defineGame, EVERYWHERE, stat } from '#engine';
import { cleanup } from '#systems/cleanup';
import { collision } from '#systems/collision/index';
import { deathTimer, endRun } from '#systems/death';
import { rebound, wrap } from '#systems/edges';
import { movement } from '#systems/movement';
import { platformGeneration } from '#systems/platform-generation';
import { camera } from '#systems/platformer/camera';
import { gravity } from '#systems/platformer/gravity';
import { landing } from '#systems/platformer/landing';
import { momentum } from '#systems/platformer/momentum';
import { scoring } from '#systems/scoring';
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
