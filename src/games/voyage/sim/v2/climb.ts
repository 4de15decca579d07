import type { World } from '#engine';
import { shapeAsGate } from '#games/jump-overdrive/sim/pickups';
import type { JumpMark, JumpOverdriveWorld } from '#games/jump-overdrive/sim/rules';
import { floating } from '#games/jump-overdrive/sim/tower/legend';
import { jumpOverdriveV2 } from '#games/jump-overdrive/sim/v2/game';
import {
  CALM,
  FIGHT,
  GENTLE,
  ITEMS,
  MEDIUM,
  PLAIN,
  SPRINGS,
} from '#games/jump-overdrive/sim/v2/stages';
import { nextStage, stageNumber } from '#systems/overdrive/stages';
import { placeInView } from '#systems/platformer/prefabs';
import { climb, cageEffect, climbKinds, climbPoints, isAtThePad, launchPad } from '../climb.ts';
import { Signpost } from '../components.ts';
import { cargo } from '../systems/cargo.ts';
import { departure } from '../systems/hand-overs.ts';
import { spawnFork } from './forks.ts';
import { asForkedLeg } from './leg.ts';
import { voyageRulesV2 } from './rules.ts';

// The first leg: the meadow with its fork, a stage of the way taken, and a boss below the launch pad.
// Each stage has a cage.

const { firstStages, pointsFactors, stars, toCrossingTicks } = voyageRulesV2;

const chunks = {
  cage: `
    ......=.....
    ..C.........
    .........=..
    ..=.........
    .......=....`,
  cageAndShield: `
    ......=.....
    .........C..
    ...=........
    .........=..
    .....H......`,
  fork: `
    ..=......=..
    ..W......W..
    .....F......
    ..W......W..
    ..W......W..`,
  pad: `
    ..=......=..
    .....W......
    .....L......
    ..W......W..
    .....W......`,
};

const fork: JumpMark = {
  build(world, { y }) {
    const { width } = world.rules.view;
    spawnFork(world, (index) => world.spawn('signpost', { x: (width * (index + 0.5)) / 2, y }));
  },
};

/** The tower is built ahead of the fox, so the fork is well below the stage that it decides. */
// oxfmt-ignore
const MEADOW = ['lawn', PLAIN, SPRINGS, GENTLE, 'cage', GENTLE, 'fork', GENTLE, SPRINGS, GENTLE, 'threeGates'];
const ON_THE_WAY = [CALM, GENTLE, 'cage', MEDIUM, ITEMS, GENTLE, 'threeGates'];
const TO_THE_PAD = [PLAIN, 'cageAndShield', ...FIGHT, 'pad'];

const stages = {
  sunnyMeadow: { chunks: MEADOW },
  kiteHill: { chunks: ON_THE_WAY },
  moonwalk: { chunks: ON_THE_WAY, gaps: [100, 120] },
  thunderAlley: { chunks: ON_THE_WAY },
  lightsOut: { chunks: ON_THE_WAY },
  saucerOrbit: { chunks: TO_THE_PAD, gaps: [90, 120], cues: [] },
  inkwell: { chunks: TO_THE_PAD, gaps: [90, 120], cues: [] },
} as const;

/** The last stage's gates are just below the pad, and begin no stage. */
function afterGate(world: World): void {
  if (stageNumber(world) < firstStages.crossing - 1) nextStage(world);
}

const climbV2 = asForkedLeg<JumpOverdriveWorld>(jumpOverdriveV2, 1, {
  rules: {
    stages,
    chunks,
    centredChunks: { fork: 100, pad: 100 },
    legend: { C: floating('cage'), F: fork, L: launchPad },
    offers: { afterGate },
    // These bosses come early in a long run, so they are milder than in their own game.
    boss: { healthFactor: 0.5, pauseFactor: 1.6 },
    points: {
      ...climbPoints(pointsFactors.climb, jumpOverdriveV2.rules.points),
      topStageFactor: 2,
    },
    pickupEffects: cageEffect,
  },
  kinds: {
    ...climbKinds,
    signpost(world, entity) {
      placeInView(world, entity, 0);
      shapeAsGate(world, entity, 2);
      world.attach(entity, Signpost);
    },
  },
  systems: [cargo('stars', stars.countsAs), departure(toCrossingTicks.departure, isAtThePad)],
});

/** Each version of this leg. */
export const versions = [climb, climbV2];
