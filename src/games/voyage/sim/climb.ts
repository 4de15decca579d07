import { defineQuery, IN_PLAY, Position, type Entity, type World } from '#engine';
import { Crew } from '#components/overdrive';
import { Arena, Builder } from '#games/jump-overdrive/sim/components';
import { jumpOverdrive } from '#games/jump-overdrive/sim/game';
import {
  tuning,
  type JumpMark,
  type JumpOverdriveRules,
  type JumpOverdriveWorld,
  type JumpPlacement,
  type JumpPrefab,
} from '#games/jump-overdrive/sim/rules';
import { dealChunks } from '#games/jump-overdrive/sim/tower/deal-chunks';
import { floating } from '#games/jump-overdrive/sim/tower/legend';
import { attachPickup } from '#systems/pickups';
import { placeInView } from '#systems/platformer/prefabs';
import { LaunchPad } from './components.ts';
import { asLeg, scalePoints } from './leg.ts';
import { voyageRules } from './rules.ts';
import { cargo } from './systems/cargo.ts';
import { departure } from './systems/hand-overs.ts';

// The first leg: the first two stages of Doodle Jump Overdrive, which end at a launch pad.
// Each cage on the way holds an animal, which joins the player as a wingman.

const { cage, pointsFactors, stars, toCrossingTicks, firstStages } = voyageRules;
const LAST_STAGE = firstStages.crossing - 1;
/** The chunks that are left out, so that the leg takes about 50 s. */
const SKIPPED = ['decoys', 'starway', 'hive', 'rink'];
/** By chunk: the mark that a cage replaces. Each of these chunks has that mark exactly once. */
const CAGES: Readonly<Partial<Record<string, string>>> = { bigTop: 'x', picnic: '*', armoury: 'x' };
const PADS = defineQuery(LaunchPad);

export const launchPad: JumpMark = {
  build(world, { y }) {
    world.spawn('launchPad', { y });
    // An arena stops building and weather. This arena is out of reach, so no boss ever comes.
    world.attach(world.holderOf(Builder), Arena, { topY: -Number.MAX_VALUE });
  },
};

const dealClimbChunks: JumpOverdriveRules['dealChunks'] = (world, stage) =>
  dealChunks(world, stage)
    .filter(({ chunk }) => !SKIPPED.includes(chunk))
    .map((placement): JumpPlacement => {
      const cageMark = CAGES[placement.chunk];
      if (cageMark) return { ...placement, marks: { [cageMark]: floating('cage') } };
      // In the last stage, the launch pad takes the place of the gates, whose mark is Y.
      return stage >= LAST_STAGE ? { ...placement, marks: { Y: launchPad } } : placement;
    });

export function isAtThePad(world: World): boolean {
  const { y } = world.store(Position);
  const pads = world.query(PADS);
  return (
    pads.length > 0 &&
    world.query(IN_PLAY).some((fox) => y[fox] < y[pads[0]] - tuning.player.height)
  );
}

/** A table of the tower's points, with a cage's added, and all multiplied by `factor`. */
export function climbPoints(
  factor: number,
  points: JumpOverdriveRules['points'],
): Pick<typeof points, 'step' | 'deeds'> {
  const collected = { ...points.deeds.collected, cage: cage.points };
  return scalePoints(factor, { step: points.step, deeds: { ...points.deeds, collected } });
}

export const cageEffect = {
  cage: (world: World, fox: Entity): number => world.store(Crew).size[fox]++,
};

export const climbKinds: Readonly<Record<string, JumpPrefab>> = {
  cage(world, entity) {
    placeInView(world, entity, 2 * cage.radius);
    attachPickup(world, entity, cage.radius);
  },
  launchPad(world, entity) {
    placeInView(world, entity, 0);
    world.attach(entity, LaunchPad);
  },
};

export const climb = asLeg<JumpOverdriveWorld>(jumpOverdrive, {
  rules: {
    dealChunks: dealClimbChunks,
    points: climbPoints(pointsFactors.climb, tuning.points),
    pickupEffects: cageEffect,
  },
  kinds: climbKinds,
  systems: [cargo('stars', stars.countsAs), departure(toCrossingTicks.departure, isAtThePad)],
});
