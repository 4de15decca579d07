import { defineQuery, type Entity } from 'liftoff-arcade/engine';
import { attachPickup, Passing, Pickup, startTimer } from 'liftoff-arcade/systems';
import type { PickupEffects } from 'liftoff-arcade/systems';
import { Health, Lives } from './components.ts';
import { randomPoint } from './hazards.ts';
import type { SpaceWorld } from './rules.ts';

const PICKUPS = defineQuery(Pickup);

function powerUp(world: SpaceWorld, entity: Entity): void {
  const { radius, speed } = world.rules.powerUps;
  const place = randomPoint(world, world.random('power-up place'));
  world.place(entity, { ...place, z: world.rules.farZ, vz: speed });
  attachPickup(world, entity, radius);
  world.attach(entity, Passing, { margin: radius });
}

export function offerPowerUp(world: SpaceWorld): void {
  const { mostAtOnce, weights } = world.rules.powerUps;
  if (world.query(PICKUPS).length >= mostAtOnce) return;
  const extraLife = world.stats.lives < world.rules.ship.lives ? weights.extraLife : 0;
  world.spawn(world.random('power-up kind').pick({ ...weights, extraLife }));
}

export const powerUpEffects: PickupEffects<SpaceWorld> = {
  extraLife: (world, player) => world.store(Lives).count[player]++,
  health(world, player) {
    const { ship, powerUps } = world.rules;
    const { points } = world.store(Health);
    points[player] = Math.min(ship.health, points[player] + powerUps.healing);
  },
  shield: startTimer('shieldTicks'),
  rapidFire: startTimer('rapidFireTicks'),
  scoreMultiplier: startTimer('multiplierTicks'),
};

export const powerUpKinds = Object.fromEntries(
  Object.keys(powerUpEffects).map((kind) => [kind, powerUp]),
);
