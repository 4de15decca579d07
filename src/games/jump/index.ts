import { cleanup } from '../../../systems/cleanup.ts';
import { collision } from '../../../systems/collision/index.ts';
import { deathTimer, endRun } from '../../../systems/death.ts';
import { rebound, wrap } from '../../../systems/edges.ts';
import { camera, fallOut } from '../../../systems/jump/camera.ts';
import { gravity } from '../../../systems/jump/gravity.ts';
import { landing } from '../../../systems/jump/landing.ts';
import { momentum } from '../../../systems/jump/momentum.ts';
import { riders } from '../../../systems/jump/riders.ts';
import { movement } from '../../../systems/movement.ts';
import { platformGeneration } from '../../../systems/platform-generation.ts';
import { scoring } from '../../../systems/scoring.ts';
import { Camera, Score } from '../../components/index.ts';
import { CameraRise } from '../../components/jump.ts';
import { EVERYWHERE } from '../../engine/area.ts';
import { defineGame } from '../../engine/game.ts';
import { stat } from '../../engine/stats.ts';
import { createJumpBot } from './bot.ts';
import { kinds, spawnRow } from './prefabs.ts';
import { jumpEvents, jumpRules, type JumpWorld } from './rules.ts';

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
  createBot: (_seed, rules) => createJumpBot(rules),
  schedule(rules) {
    const { view, player } = rules;
    const shaft = { ...EVERYWHERE, minX: 0, maxX: view.width };
    return {
      input: [deathTimer(player.fallingTicks, endRun), momentum],
      move: [movement, gravity, wrap(view.width), rebound(() => shaft), riders],
      collide: [collision({ wrapWidth: view.width })],
      resolve: [
        landing,
        camera(view.height),
        fallOut(view.height + player.height / 2),
        scoring({
          steady: (world) =>
            world.resource(CameraRise).pixels > 0 ? rules.pointsPerRisingTick : 0,
        }),
      ],
      // Rows come and go after the camera has moved, so the view never has a gap.
      cleanup: [
        cleanup({ ...EVERYWHERE, maxY: view.height }, { scrolls: true }),
        platformGeneration({
          viewHeight: view.height,
          rowGap: rules.rowGap,
          lead: rules.rowLead,
          bands: rules.bands,
          neverTwice: 'breakablePlatform',
          spawnRow: (world, kind, top, random) => spawnRow(world, rules, kind, top, random),
        }),
      ],
    };
  },
});
