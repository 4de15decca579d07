import { Box, Group } from '#components/index';
import { attachDrift } from '#games/space-overdrive/sim/prefabs';
import type { SpaceOverdriveWorld, SpaceStage, SpaceWave } from '#games/space-overdrive/sim/rules';
import { spaceOverdriveV2 } from '#games/space-overdrive/sim/v2/game';
import { spawnAcross } from '#games/space-overdrive/sim/v2/gates';
import { fireByNumber, heartCue } from '#games/space-overdrive/sim/v2/stages';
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

/** An opening stage gains the fork, and loses its heart, as two bosses have left one each by now. */
function withFork(id: string): Partial<SpaceStage> {
  const cues = spaceOverdriveV2.rules.stages[id].cues.filter((cue) => cue !== heartCue);
  // The signposts come once the formations have left, and the gates set out after they have passed.
  return { cues: [...cues, { at: 20.5, wave: fork }], length: 24.5 };
}

const assaultV2 = asForkedLeg<SpaceOverdriveWorld>(spaceOverdriveV2, 3, {
  rules: {
    stages: Object.fromEntries(ways[2].opening.map((id) => [id, withFork(id)])),
    // With a build, wingmen and a better gun, the ship meets fierce fire sooner.
    enemyFire: fireByNumber([34, 54, 2.3, 2], [60, 54, 3.2, 3], [62, 56, 3.3, 3]),
    boss: { pauseFactor: 0.85 },
    // That fire is fierce already, so a second player adds less to it than in the game itself.
    coop: { extraHazardRate: 0.5, extraShotSpeed: 0, extraBossHealth: 0.8 },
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
