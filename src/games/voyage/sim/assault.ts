import { perSecond, seconds, type Entity, type World } from '#engine';
import { Gun, Roll } from '#games/space-overdrive/sim/components';
import { spaceOverdrive } from '#games/space-overdrive/sim/game';
import type { SpaceOverdriveWorld } from '#games/space-overdrive/sim/rules';
import { bossFight, fireByStage } from '#games/space-overdrive/sim/stages';
import type { Cue } from '#systems/overdrive/stages';
import { asLeg } from './leg.ts';
import { voyageRules, type LegWorld } from './rules.ts';
import { gunTierFor } from './systems/cargo.ts';
import { arrival } from './systems/hand-overs.ts';

// The last leg: the first part of each stage of Space Game Overdrive, and the mothership.

const { endingTicks, firstStages, victoryPoints, toAssaultTicks } = voyageRules;

/** The first `length` seconds of a stage's cues. */
function cuesUntil(id: string, length: number): Cue<SpaceOverdriveWorld>[] {
  const { cues } = spaceOverdrive.rules.stages[id];
  return cues.map((cue) => ({ ...cue, until: Math.min(cue.until ?? length, length) }));
}

const BOSS_AT_SECONDS = 31;
const stages = {
  iceBelt: { length: 21, cues: cuesUntil('iceBelt', 21) },
  trench: { length: 21, cues: cuesUntil('trench', 21) },
  fleet: { cues: [...cuesUntil('fleet', 27), ...bossFight('mothership', BOSS_AT_SECONDS)] },
};
/** With wingmen and a better gun, the ship meets fiercer fire than in Space Game Overdrive. */
const enemyFire = fireByStage({
  iceBelt: { boltSpeeds: [perSecond(24), perSecond(44)], attackRate: 1.3, rounds: 1 },
  trench: { boltSpeeds: [perSecond(48), perSecond(58)], attackRate: 2.5, rounds: 2 },
  fleet: { boltSpeeds: [perSecond(57), perSecond(54)], attackRate: 2.6, rounds: 3 },
});

/** Turns the gems from the crossing into a better gun. */
export function equipShip(world: World, ship: Entity): void {
  const { gems } = (world as LegWorld).rules.voyage;
  world.store(Gun).tier[ship] = gunTierFor(Number(world.stats.gems), gems);
  // A dash button that is still held must not spend the roll.
  world.store(Roll).wasDown[ship] = 1;
}

export const assault = asLeg(spaceOverdrive, {
  rules: {
    stages,
    firstStage: firstStages.assault,
    repeatedStages: 1,
    enemyFire,
    points: victoryPoints,
    bossAt: seconds(BOSS_AT_SECONDS),
    victory: { endingTicks },
  },
  systems: [arrival(toAssaultTicks.arrival, equipShip)],
});
