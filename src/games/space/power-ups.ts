import type { PickupEffects } from '../../../systems/pickups.ts';
import { Collider, Group, Passing, Pickup } from '../../components/index.ts';
import type { SpaceWorld } from '../../components/space.ts';
import type { Entity } from '../../engine/world.ts';
import { drawPoint } from './hazards.ts';
import type { PowerUpKind, SpaceRules } from './rules.ts';

const PICKUPS = [Pickup];

export function spawnPowerUp(world: SpaceWorld, rules: SpaceRules, kind: PowerUpKind): Entity {
  const { radius, speed } = rules.powerUps;
  const place = drawPoint(world.random('power-up place'), rules);
  const entity = world.spawn(kind, { ...place, z: rules.farZ, vz: speed });
  world.attach(entity, Pickup);
  world.attach(entity, Collider, { radius, group: Group.pickup });
  world.attach(entity, Passing, { margin: radius });
  return entity;
}

export function offerPowerUp(world: SpaceWorld, rules: SpaceRules): void {
  const { mostAtOnce, weights } = rules.powerUps;
  if (world.query(PICKUPS).length >= mostAtOnce) return;
  const extraLife = world.stats.lives < rules.ship.lives ? weights.extraLife : 0;
  spawnPowerUp(world, rules, world.random('power-up kind').pick({ ...weights, extraLife }));
}

export function powerUpEffects({ powerUps, ship }: SpaceRules): PickupEffects<SpaceWorld> {
  return {
    extraLife: ({ stats }) => stats.lives++,
    health: ({ stats }) => (stats.health = Math.min(ship.health, stats.health + powerUps.healing)),
    shield: ({ stats }) => (stats.shieldTicks = powerUps.shieldTicks),
    rapidFire: ({ stats }) => (stats.rapidFireTicks = powerUps.rapidFireTicks),
    scoreMultiplier: ({ stats }) => (stats.multiplierTicks = powerUps.multiplierTicks),
  };
}
