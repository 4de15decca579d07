import { power } from '#engine';
import type { Weakness } from '#systems/overdrive/bosses';
import { stageNumber } from '#systems/overdrive/stages';
import type { AsteroidsOverdriveWorld } from './rules.ts';

/** Each boss comes once in this many stages. */
const STAGES_PER_LAP = 8;

/** The factor by which rocks' speed, or their spawn rate, has grown by this stage. */
export function stageFactor(world: AsteroidsOverdriveWorld, of: 'speed' | 'rate'): number {
  const { ramp } = world.rules;
  const stage = Math.min(stageNumber(world), ramp.lastStage);
  const steepStages = Math.max(0, stage - ramp.steepAfter);
  return power(ramp[of], stage - 1 + steepStages * (ramp.steepness - 1));
}

/** A weak point takes one more strike each time that its boss returns, with a pause between two. */
export function withStageHealth(world: AsteroidsOverdriveWorld, weakness: Weakness): Weakness {
  const health = 1 + Math.floor((stageNumber(world) - 1) / STAGES_PER_LAP);
  return { ...weakness, health, secondsBetweenStrikes: 1.2 };
}
