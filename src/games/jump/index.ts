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
import {
  buildRows,
  platformGeneration,
  type TowerSettings,
} from '../../../systems/platform-generation.ts';
import { scoring } from '../../../systems/scoring.ts';
import { CameraRise, type JumpWorld } from '../../components/jump.ts';
import { EVERYWHERE } from '../../engine/area.ts';
import { defineGame, type GameDefinition, type Prefab } from '../../engine/game.ts';
import type { Motion } from '../../engine/world.ts';
import { createJumpBot } from './bot.ts';
import { spawnFloor, spawnHopper, spawnPlatform, spawnRow, spawnSpring } from './prefabs.ts';
import { jumpRules, type JumpRules, type PlatformKind } from './rules.ts';

function defineJump(rulesVersion: number, rules: JumpRules): GameDefinition {
  const { view, player } = rules;
  const shaft = { ...EVERYWHERE, minX: 0, maxX: view.width };
  const midView = (world: JumpWorld): Motion => ({
    x: view.width / 2,
    y: world.stats.cameraY + view.height / 2,
  });
  const platform = (kind: PlatformKind): Prefab<JumpWorld> => {
    return (world) => spawnPlatform(world, rules, kind, midView(world));
  };
  const tower: TowerSettings<PlatformKind> = {
    viewHeight: view.height,
    rowGap: rules.rowGap,
    lead: rules.rowLead,
    bands: rules.bands,
    neverTwice: 'breakablePlatform',
    spawnRow: (world, kind, top, random) => spawnRow(world, rules, kind, top, random),
  };

  return defineGame<JumpWorld>({
    id: 'jump',
    rulesVersion,
    dimensions: 2,
    options: {},
    freezesWhileDying: false,
    capacity: () => 4096,
    startingStats: () => ({ score: 0, cameraY: 0 }),
    prefabs: {
      player: (world) => spawnHopper(world, rules),
      floor: (world) => spawnFloor(world, rules),
      normalPlatform: platform('normalPlatform'),
      movingPlatform: platform('movingPlatform'),
      breakablePlatform: platform('breakablePlatform'),
      vanishingPlatform: platform('vanishingPlatform'),
      spring: (world) => spawnSpring(world, rules, midView(world)),
    },
    populate(world) {
      spawnHopper(world, rules);
      spawnFloor(world, rules);
      buildRows(world, tower);
    },
    createBot: () => createJumpBot(rules),
    schedule: {
      input: [deathTimer(player.fallingTicks, endRun), momentum],
      move: [movement, gravity, wrap(view.width), rebound(() => shaft), riders],
      collide: [collision({ wrapWidth: view.width })],
      resolve: [
        landing,
        camera(view.height),
        fallOut(view.height + player.height / 2),
        scoring({
          steady: {
            points: rules.pointsPerRisingTick,
            when: (world) => world.resource(CameraRise).pixels > 0,
          },
        }),
      ],
      // Rows come and go after the camera has moved, so the view never has a gap.
      cleanup: [
        cleanup({ ...EVERYWHERE, maxY: view.height }, (world) => world.stats.cameraY),
        platformGeneration(tower),
      ],
    },
  });
}

export const jump = defineJump(1, jumpRules);
