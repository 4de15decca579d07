import { clamp, power } from '#engine';
import { stageNumber } from '#systems/overdrive/stages';
import { Builder } from './components.ts';
import type { JumpOverdriveWorld } from './rules.ts';
import { isBossAhead } from './systems/arena.ts';

/** The stage whose chunks are being built, which near a gate is the next one. */
export function stageBeingBuilt(world: JumpOverdriveWorld): number {
  return world.store(Builder).stage[world.holderOf(Builder)];
}

/** The factor on the speed of platforms and monsters in the stage that is being built. */
export function speedFactor(world: JumpOverdriveWorld): number {
  const { speed, lastStage } = world.rules.ramp;
  return power(speed, Math.min(stageBeingBuilt(world), lastStage) - 1);
}

/** The factor on the rate of lightning and meteors in this stage. */
export function weatherRateFactor(world: JumpOverdriveWorld): number {
  const { rate, fromStage, lastStage } = world.rules.weather;
  return power(rate, clamp(stageNumber(world), fromStage, lastStage) - fromStage);
}

/**
 * The speed at which the ink rises even while the fox climbs. It is 0 before `floodFromStage`, and
 * while a boss's arena has been built and the boss is not yet beaten.
 */
export function floodSpeed(world: JumpOverdriveWorld): number {
  const { ink } = world.rules;
  return world.stats.stage < ink.floodFromStage || isBossAhead(world) ? 0 : ink.floodSpeed;
}
