import { Collider, GravityWell } from '#components/index';
import { defineSystem, IN_PLAY, length, Position, Previous, Velocity, type World } from '#engine';
import { Loot } from '#components/overdrive';
import { isSafe } from '#systems/overdrive/hearts';
import { definePerEntitySystem } from '#systems/per-entity';
import { Boost, Drift } from '../components.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';
import { LANE_SPREAD, laneScale } from './lanes.ts';

/** The ship's forward speed, as a multiple of its usual one. */
export function boostFactor(world: World, { boost }: { readonly boost: number }): number {
  return world.tick < world.store(Boost).until[world.holderOf(Boost)] ? boost : 1;
}

/** Moves drifting entities toward the ship. Loot follows its lane: see lanes.ts. */
export const slipstream = defineSystem<SpaceOverdriveWorld>({
  name: 'slipstream',
  query: [Drift],
  run(world, drifting) {
    const { speed } = world.store(Drift);
    const { glide } = world.store(Loot);
    const { x, y, z } = world.store(Position);
    const velocity = world.store(Velocity);
    const factor = boostFactor(world, world.rules.slingshot);
    for (const entity of drifting) {
      velocity.z[entity] = speed[entity] * factor;
      if (!world.has(entity, Loot)) continue;
      // `1 - glide` makes up for the speed that `attraction` takes off loot on each tick.
      const inward =
        ((1 - glide[entity]) * LANE_SPREAD * velocity.z[entity]) / laneScale(z[entity]);
      velocity.x[entity] -= x[entity] * inward;
      velocity.y[entity] -= y[entity] * inward;
    }
  },
});

/** Passing close to a planet gives a speed boost, unless the ship is invulnerable. */
export const slingshots = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'slingshots',
  query: [GravityWell, Collider],
  runFor(world, planet) {
    const { maxHeight, ticks } = world.rules.slingshot;
    const { x, y, z } = world.store(Position);
    const { radius } = world.store(Collider);
    for (const ship of world.query(IN_PLAY)) {
      if (world.store(Previous).z[planet] >= z[ship] || z[planet] < z[ship]) continue;
      const height = length(x[planet] - x[ship], y[planet] - y[ship]) - radius[planet];
      if (isSafe(world, ship) || height <= radius[ship] || height > maxHeight) continue;
      world.store(Boost).until[world.holderOf(Boost)] = world.tick + ticks;
      world.emit('slingshot', ship);
    }
  },
});
