import { Box } from '#components/index';
import { codeOf, Position } from '#engine';
import { projectile } from '#systems/overdrive/shots';
import { attachPlatform, floor, placeInView, type Surface } from '#systems/platformer/prefabs';
import { Explosive, Icy, Lift, Redraw } from './components.ts';
import { stageBeingBuilt } from './difficulty.ts';
import { startPatrol } from './prefabs.ts';
import type { JumpPrefab } from './rules.ts';

/** The prefab of the stage's plain platform, with `overrides`. `also` attaches more. */
function platform(overrides: Partial<Surface>, also?: JumpPrefab): JumpPrefab {
  return (world, entity) => {
    const { platformWidths } = world.rules;
    const width = platformWidths[Math.min(stageBeingBuilt(world), platformWidths.length) - 1];
    attachPlatform(world, entity, { ...world.rules.platform, width, ...overrides });
    also?.(world, entity);
  };
}

export const platforms: Readonly<Record<string, JumpPrefab>> = {
  floor,

  normalPlatform: platform({}),
  breakablePlatform: platform({ bounce: 0, fragile: 1 }),
  vanishingPlatform: platform({ fragile: 1 }),
  explodingPlatform: platform({}, (world, entity) => world.attach(entity, Explosive)),
  cloudPlatform: (world, entity) =>
    attachPlatform(world, entity, {
      ...world.rules.platform,
      width: world.rules.platform.wideWidth,
    }),
  movingPlatform: platform({}, (world, entity) => {
    const margin = world.store(Box).halfWidth[entity];
    startPatrol(world, entity, { speed: world.rules.platform.slideSpeed, margin });
  }),
  risingPlatform: platform({}, (world, entity) => {
    const y = world.store(Position).y[entity];
    world.attach(entity, Lift, { restY: y, topY: y, speed: world.rules.platform.liftSpeed });
  }),

  blast: (world, entity) =>
    projectile({ radius: world.rules.explosive.blastRadius })(world, entity),

  icePlatform: platform({}, (world, entity) => world.attach(entity, Icy)),

  /** A pencil outline where a used platform was. On the tick `at`, it becomes that platform again. */
  sketch(world, entity) {
    placeInView(world, entity, world.rules.platform.height / 2);
    const at = world.tick + world.rules.redraw.ticks;
    world.attach(entity, Redraw, { kind: codeOf('vanishingPlatform'), at });
  },

  spring: (world, entity) => attachPlatform(world, entity, world.rules.spring),
  trampoline: (world, entity) => attachPlatform(world, entity, world.rules.trampoline),
};
