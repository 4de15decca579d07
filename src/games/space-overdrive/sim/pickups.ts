import { Box, Group, PowerUps } from '#components/index';
import { Loot } from '#components/overdrive';
import { perSecond, sinTurns, type Entity, type World } from '#engine';
import { pointsFactor } from '#systems/overdrive/chain';
import { appear } from '#systems/overdrive/enemies';
import { attachGate, offerGates } from '#systems/overdrive/gates';
import { gainHeart, keepSafe } from '#systems/overdrive/hearts';
import { stageNumber } from '#systems/overdrive/stages';
import { attachPickup, type PickupEffects } from '#systems/pickups';
import { startTimer } from '#systems/power-up-timers';
import { Drift } from './components.ts';
import { randomPoint } from './field.ts';
import { attachDrift } from './prefabs.ts';
import type { SpaceOverdriveRules, SpaceOverdriveWorld, SpacePrefab, SpaceWave } from './rules.ts';

/** A line of bonus rings, `gap` units apart, which score when the ship flies through them. */
const RING_RUN = { count: 5, gap: 11, speed: perSecond(26) };

/** A pickup that drifts toward the ship, and stays on its own path. */
function pickup(world: SpaceOverdriveWorld, entity: Entity, radius: number, speed: number): void {
  attachDrift(world, entity, speed);
  attachPickup(world, entity, radius);
}

/** A pickup that is pulled to the ship. It has the radius that `rules[sizedAs]` gives. */
function loot(sizedAs: 'loot' | 'powerUps'): SpacePrefab {
  return (world, entity) => {
    pickup(world, entity, world.rules[sizedAs].radius, world.rules.loot.speed);
    world.attach(entity, Loot, { glide: world.rules.drops.glide });
  };
}

const powerUp: SpacePrefab = (world, entity) =>
  pickup(world, entity, world.rules.powerUps.radius, world.rules.powerUps.speed);

export const pickupKinds: Readonly<Record<string, SpacePrefab>> = {
  gem: loot('loot'),
  nugget: loot('loot'),
  heart: loot('powerUps'),
  shield: powerUp,
  rapidFire: powerUp,
  scoreMultiplier: powerUp,
  ring: (world, entity) => pickup(world, entity, world.rules.ring.radius, RING_RUN.speed),
  gate(world, entity) {
    const { halfSize, speed, from } = world.rules.gate;
    attachDrift(world, entity, speed);
    world.place(entity, { z: from });
    attachGate(world, entity, 0);
    world.attach(entity, Box, { halfWidth: halfSize, halfHeight: halfSize, group: Group.pickup });
  },
};

export const pickupEffects: PickupEffects<SpaceOverdriveWorld> = {
  heart: gainHeart,
  rapidFire: startTimer('rapidFireTicks'),
  scoreMultiplier: startTimer('multiplierTicks'),
  ring: (world, ship) => world.emit('threaded', ship),
  shield(world, ship) {
    startTimer('shieldTicks')(world, ship);
    keepSafe(world, ship, world.rules.powerUps.shieldTicks);
  },
};

export const sendPickup =
  (kind: string): SpaceWave =>
  (world, random) =>
    void world.spawn(kind, randomPoint(world, random, { margin: 1.5 }));

type RingSpec = { x: number; y: number; speed: number; ahead?: number };

/** Marks a safe path with a bonus ring, at a hazard's `speed` and `ahead` units in front. */
export function spawnRing(world: SpaceOverdriveWorld, { x, y, speed, ahead = 0 }: RingSpec): void {
  const ring = world.spawn('ring', { x, y, z: world.rules.farZ + ahead, vz: speed });
  world.store(Drift).speed[ring] = speed;
}

/** A line of rings that winds across the field. */
export const ringRun: SpaceWave = (world, random) => {
  const { count, gap, speed } = RING_RUN;
  const [phaseX, phaseY] = [random.next(), random.next()];
  for (let i = 0; i < count; i++) {
    // The line swings 4.5 units across once in 11 rings, and 2.4 units up and down once in 9.
    const [x, y] = [4.5 * sinTurns(phaseX + i / 11), 2.4 * sinTurns(phaseY + i / 9)];
    spawnRing(world, { x, y, speed, ahead: (count - 1 - i) * gap });
  }
};

/** The gates of one of a stage's two offers: 0 half-way through, and 1 at its end. */
export const offerWave =
  (
    offer: number,
    spawn: (world: SpaceOverdriveWorld, index: number, count: number) => Entity,
  ): SpaceWave =>
  (world) => {
    if (world.stats.won) return;
    offerGates(world, 2 * (stageNumber(world) - 1) + offer, (index, count) =>
      spawn(world, index, count),
    );
  };

/** Two gates side by side. */
export const gatePair = (offer: number): SpaceWave =>
  offerWave(offer, (world, index) =>
    appear(world, 'gate', { x: (index - 0.5) * world.rules.gate.apart }),
  );

/** What the chain and the score multiplier pickup together multiply points by. */
export function scoreFactor(world: World, { powerUps }: SpaceOverdriveRules): number {
  const isDoubled = world.players.some((ship) => world.store(PowerUps).multiplierTicks[ship] > 0);
  return pointsFactor(world) * (isDoubled ? powerUps.multiplier : 1);
}
