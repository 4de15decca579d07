import { power } from '#engine/maths';
import type { Weakness } from '#systems/overdrive/bosses';
import { stageNumber } from '#systems/overdrive/stages';
import type { AsteroidsOverdriveWorld } from './rules.ts';

/** Each boss comes once in this many stages. */
const STAGES_PER_LAP = 8;

/** The factor by which rocks' speed, or their spawn rate, has grown by this stage. */
export function stageFactor(world: AsteroidsOverdriveWorld, of: 'speed' | 'rate'): number {
  const { ramp: factors } = world.rules;
  const stage = Math.min(stageNumber(world), factors.lastStage);
  const steep = Math.max(0, stage - factors.steepAfter);
  return power(factors[of], stage - 1 + steep * (factors.steepness - 1));
}

/** A weak point takes one more strike each time that its boss returns. */
export function withStrength(world: AsteroidsOverdriveWorld, timing: Weakness): Weakness {
  const health = 1 + Math.floor((stageNumber(world) - 1) / STAGES_PER_LAP);
  return { ...timing, health, secondsBetweenStrikes: 1.2 };
}
