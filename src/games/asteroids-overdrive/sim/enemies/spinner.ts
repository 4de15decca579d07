import { perSecond } from '#engine';
import { orbit } from '#systems/orbits';
import { attachThreat, passingThreat } from '#systems/overdrive/enemies';
import { singleCrossing } from '../board.ts';
import type { AsteroidsEnemy, AsteroidsWave } from '../rules.ts';

/** Each arm is a line of `orbs`, `gap` pixels apart. */
const ARMS = { count: 2, orbs: 3, gap: 44, turnsPerTick: perSecond(0.22) };
const ORB = { radius: 12 };
const HUB = { radius: 22, reach: ARMS.orbs * ARMS.gap + ORB.radius, speed: perSecond(125) };

export const spinner: AsteroidsEnemy = {
  kinds: {
    spinner: passingThreat(HUB),
    plasma: (world, entity) => attachThreat(world, entity, ORB),
  },
};

/** A hub with rotating arms of plasma. Each spinner rotates the opposite way to the one before. */
export const spinners: AsteroidsWave = (world, random, callIndex) => {
  const hub = singleCrossing('spinner', HUB, { cornerInset: 170 })(world, random);
  const turnsPerTick = callIndex % 2 === 0 ? ARMS.turnsPerTick : -ARMS.turnsPerTick;
  for (let arm = 0; arm < ARMS.count; arm++) {
    for (let orb = 1; orb <= ARMS.orbs; orb++) {
      const path = { radius: orb * ARMS.gap, angle: arm / ARMS.count, turnsPerTick };
      orbit(world, world.spawn('plasma'), hub, path);
    }
  }
};
