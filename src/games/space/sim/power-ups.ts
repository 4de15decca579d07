import { Passing, Pickup } from '#components/index';
import { defineQuery } from '#engine/query';
import type { Entity } from '#engine/world';
import { attachPickup, type PickupEffects } from '#systems/pickups';
import { timerEffects } from '#systems/power-up-timers';
import { Health, Lives } from './components.ts';
import { randomPoint } from './hazards.ts';
import type { SpaceRules, SpaceWorld } from './rules.ts';

const PICKUPS = defineQuery(Pickup);

export function powerUp(world: SpaceWorld, entity: Entity): void {
  const { rules } = world;
  const { radius, speed } = rules.powerUps;
  const place = randomPoint(world.random('power-up place'), rules);
  world.place(entity, { ...place, z: rules.farZ, vz: speed });
  attachPickup(world, entity, radius);
  world.attach(entity, Passing, { margin: radius });
}

export function offerPowerUp(world: SpaceWorld): void {
  const { mostAtOnce, weights } = world.rules.powerUps;
  if (world.query(PICKUPS).length >= mostAtOnce) return;
  const extraLife = world.stats.lives < world.rules.ship.lives ? weights.extraLife : 0;
  world.spawn(world.random('power-up kind').pick({ ...weights, extraLife }));
}

export function powerUpEffects({ powerUps, ship }: SpaceRules): PickupEffects {
  return {
    extraLife: (world, player) => world.store(Lives).count[player]++,
    health(world, player) {
      const { points } = world.store(Health);
      points[player] = Math.min(ship.health, points[player] + powerUps.healing);
    },
    ...timerEffects(powerUps),
  };
}
