import { Box, Group } from '#components/index';
import { append } from '#engine';
import { attachDrift } from '#games/space-overdrive/sim/prefabs';
import type { SpaceOverdriveWorld, SpaceWave } from '#games/space-overdrive/sim/rules';
import { spaceOverdriveV2 } from '#games/space-overdrive/sim/v2/game';
import { spawnAcross } from '#games/space-overdrive/sim/v2/gates';
import { fireByNumber } from '#games/space-overdrive/sim/v2/stages';
import { assault, equipShip } from '../assault.ts';
import { Signpost } from '../components.ts';
import { arrival } from '../systems/hand-overs.ts';
import { spawnFork } from './forks.ts';
import { asForkedLeg } from './leg.ts';
import { voyageRulesV2 } from './rules.ts';

// The last leg: open space with its fork, the way taken with its boss, and the mothership.

const { endingTicks, toAssaultTicks, victoryPoints, ways } = voyageRulesV2;

const fork: SpaceWave = (world) =>
  spawnFork(world, (index) => spawnAcross(world, 'signpost', index, 2));

const withFork = { cues: append({ at: 10.5, wave: fork }) };

const assaultV2 = asForkedLeg<SpaceOverdriveWorld>(spaceOverdriveV2, 3, {
  rules: {
    stages: Object.fromEntries(ways[2].opening.map((id) => [id, withFork])),
    // With a build, wingmen and a better gun, the ship meets fierce fire sooner.
    enemyFire: fireByNumber([28, 46, 1.7, 2], [50, 52, 2.6, 3], [56, 54, 2.8, 3]),
    boss: { pauseFactor: 1.15 },
    points: victoryPoints,
    victory: { endingTicks },
  },
  kinds: {
    signpost(world, entity) {
      const { halfSize, speed, from } = world.rules.gate;
      attachDrift(world, entity, speed);
      world.place(entity, { z: from });
      world.attach(entity, Signpost);
      world.attach(entity, Box, { halfWidth: halfSize, halfHeight: halfSize, group: Group.pickup });
    },
  },
  systems: [arrival(toAssaultTicks.arrival, equipShip)],
});

/** Each version of this leg. */
export const versions = [assault, assaultV2];
