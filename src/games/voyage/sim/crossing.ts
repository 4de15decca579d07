import { Charge } from '#components/overdrive';
import { bitOf, type Entity, type World } from '#engine';
import { Dash } from '#games/asteroids-overdrive/sim/components';
import { asteroidsOverdrive } from '#games/asteroids-overdrive/sim/game';
import { stageNumber } from '#systems/overdrive/stages';
import { asLeg, scalePoints } from './leg.ts';
import { voyageRules, type LegWorld } from './rules.ts';
import { cargo, dashesFor } from './systems/cargo.ts';
import { arrival, departure } from './systems/hand-overs.ts';

// The second leg: three stages of Asteroids Overdrive, which end with the worm.

const { firstStages, gems, toCrossingTicks, pointsFactors, toAssaultTicks } = voyageRules;

/** Turns the stars from the climb into spare dashes. */
export function equipRocket(world: World, player: Entity): void {
  const { stars } = (world as LegWorld).rules.voyage;
  const { stored, perUse } = world.store(Charge);
  stored[player] += dashesFor(Number(world.stats.stars), stars) * perUse[player];
  // A button that is still held from the climb must not spend a dash.
  world.store(Dash).wasDown[player] = bitOf('fire') | bitOf('alt');
}

export const crossing = asLeg(asteroidsOverdrive, {
  rules: {
    firstStage: firstStages.crossing,
    stageOrder: ['belt', 'hailstorm', 'wormHollow'],
    repeatedStages: 1,
    points: scalePoints(pointsFactors.crossing, asteroidsOverdrive.rules.points),
  },
  systems: [
    arrival(toCrossingTicks.arrival, equipRocket),
    cargo('gems', gems.countsAs),
    departure(toAssaultTicks.departure, (world) => stageNumber(world) >= firstStages.assault),
  ],
});
