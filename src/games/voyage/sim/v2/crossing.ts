import { Collider, Group, Lifetime } from '#components/index';
import { append, seconds } from '#engine';
import type { AsteroidsOverdriveWorld, AsteroidsWave } from '#games/asteroids-overdrive/sim/rules';
import { asteroidsOverdriveV2 } from '#games/asteroids-overdrive/sim/v2/game';
import { appear } from '#systems/overdrive/enemies';
import { stageNumber } from '#systems/overdrive/stages';
import { midpointOfPlayers } from '#systems/players';
import { Signpost } from '../components.ts';
import { crossing, equipRocket } from '../crossing.ts';
import { scalePoints } from '../leg.ts';
import { cargo } from '../systems/cargo.ts';
import { arrival, departure } from '../systems/hand-overs.ts';
import { spawnFork } from './forks.ts';
import { asForkedLeg } from './leg.ts';
import { voyageRulesV2 } from './rules.ts';

// The second leg: the belt with its fork, a stage of the way taken, and that way's boss.

const { firstStages, gems, pointsFactors, toAssaultTicks, toCrossingTicks } = voyageRulesV2;

/** The signposts stand `fromMiddle` to each side, and go before the stage's portals come. */
const FORK = { at: 6, lifeTicks: seconds(12), fromMiddle: { x: 330, y: 130 } };

/** They come in the half of the board that the rocket is not in, so that none is taken by accident. */
const fork: AsteroidsWave = (world) => {
  const [middleX, middleY] = [world.rules.board.maxX / 2, world.rules.board.maxY / 2];
  const y = middleY + (midpointOfPlayers(world).y < middleY ? 1 : -1) * FORK.fromMiddle.y;
  spawnFork(world, (index) =>
    appear(world, 'signpost', { x: middleX + (2 * index - 1) * FORK.fromMiddle.x, y }),
  );
};

const crossingV2 = asForkedLeg<AsteroidsOverdriveWorld>(asteroidsOverdriveV2, 2, {
  rules: {
    stages: { belt: { cues: append({ at: FORK.at, wave: fork }) } },
    // The leg starts gently, as the player has only just boarded the rocket, and then catches up.
    ramp: { speed: 1.09, rate: 1.33, steepAfter: firstStages.crossing, steepness: 4 },
    // Asteroids Overdrive adds fewer hazards for two, because of crowded late stages that this leg lacks.
    coop: { extraHazardRate: 0.5, extraBossHealth: 0.6 },
    points: scalePoints(pointsFactors.crossing, asteroidsOverdriveV2.rules.points),
  },
  kinds: {
    signpost(world, entity) {
      world.attach(entity, Signpost);
      world.attach(entity, Collider, { radius: world.rules.portal.radius, group: Group.pickup });
      world.attach(entity, Lifetime, { endsAt: world.tick + FORK.lifeTicks });
    },
  },
  systems: [
    arrival(toCrossingTicks.arrival, equipRocket),
    cargo('gems', gems.countsAs),
    departure(toAssaultTicks.departure, (world) => stageNumber(world) >= firstStages.assault),
  ],
});

/** Each version of this leg. */
export const versions = [crossing, crossingV2];
