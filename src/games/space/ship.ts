import { Collider, Confined, Group, Passing, Steered } from '../../components/index.ts';
import { Laser, type SpaceWorld } from '../../components/space.ts';
import type { Entity } from '../../engine/world.ts';
import { positionOf } from './hazards.ts';
import type { SpaceRules } from './rules.ts';

export function spawnShip(world: SpaceWorld, { ship }: SpaceRules): Entity {
  const entity = world.spawn('player');
  world.attach(entity, Steered, { speed: ship.speed });
  world.attach(entity, Confined);
  world.attach(entity, Collider, {
    radius: ship.radius,
    group: Group.player,
    hits: Group.hazard | Group.pickup,
  });
  return entity;
}

export function spawnLaser(world: SpaceWorld, { laser }: SpaceRules): Entity {
  const entity = world.spawn('laser', { ...positionOf(world, world.player), vz: -laser.speed });
  world.attach(entity, Laser);
  world.attach(entity, Collider, { radius: laser.radius, hits: Group.target });
  world.attach(entity, Passing);
  return entity;
}
