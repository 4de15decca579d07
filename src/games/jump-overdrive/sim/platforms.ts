import { Box, Position } from '#components/index';
import { codeOf } from '#engine/string-codes';
import type { Entity } from '#engine/world';
import { projectile } from '#systems/overdrive/shots';
import { attachPlatform, floor, placeInView, type Surface } from '#systems/platformer/prefabs';
import { Explosive, Icy, Lift, Redraw } from './components.ts';
import { stageBeingBuilt } from './difficulty.ts';
import { patrol } from './prefabs.ts';
import type { JumpOverdriveWorld, JumpPrefab } from './rules.ts';

/** Something to land on. The defaults are those of the stage's plain platform. */
function surface(world: JumpOverdriveWorld, entity: Entity, overrides?: Partial<Surface>): void {
  const { platform, platformWidths } = world.rules;
  const width = platformWidths[Math.min(stageBeingBuilt(world), platformWidths.length) - 1];
  attachPlatform(world, entity, { ...platform, width, ...overrides });
}

export const platforms: Readonly<Record<string, JumpPrefab>> = {
  floor,

  normalPlatform: surface,
  breakablePlatform: (world, entity) => surface(world, entity, { bounce: 0, fragile: 1 }),
  vanishingPlatform: (world, entity) => surface(world, entity, { fragile: 1 }),
  cloudPlatform: (world, entity) =>
    surface(world, entity, { width: world.rules.platform.wideWidth }),

  movingPlatform(world, entity) {
    surface(world, entity);
    const margin = world.store(Box).halfWidth[entity];
    patrol(world, entity, { speed: world.rules.platform.slideSpeed, margin });
  },

  risingPlatform(world, entity) {
    surface(world, entity);
    const y = world.store(Position).y[entity];
    world.attach(entity, Lift, { restY: y, topY: y, speed: world.rules.platform.liftSpeed });
  },

  explodingPlatform(world, entity) {
    surface(world, entity);
    world.attach(entity, Explosive);
  },

  blast: (world, entity) =>
    projectile({ radius: world.rules.explosive.blastRadius })(world, entity),

  icePlatform(world, entity) {
    surface(world, entity);
    world.attach(entity, Icy);
  },

  /** A pencil outline where a used platform was. On the tick `at`, it becomes that platform again. */
  sketch(world, entity) {
    placeInView(world, entity, world.rules.platform.height / 2);
    const at = world.tick + world.rules.redraw.ticks;
    world.attach(entity, Redraw, { kind: codeOf('vanishingPlatform'), at });
  },

  spring: (world, entity) => surface(world, entity, world.rules.spring),
  trampoline: (world, entity) => surface(world, entity, world.rules.trampoline),
};
