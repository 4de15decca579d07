import type { Entity, Fields } from 'liftoff-arcade/engine';
import {
  attachShip,
  Collider,
  Group,
  Level,
  Passing,
  positionOf,
  PowerUps,
  Pulled,
  Safety,
  Score,
} from 'liftoff-arcade/systems';
import { EarnedLevel, Health, Laser, Lives, Tally, Weapon } from './components.ts';
import type { SpaceWorld } from './rules.ts';

export function ship(world: SpaceWorld, entity: Entity): void {
  attachShip(world, entity, world.rules.ship, Group.hazard | Group.pickup);
}

/** Makes the player's ship, which holds the run's stats. */
export function spawnPlayer(world: SpaceWorld): void {
  const player = world.spawn('player');
  world.attach(player, Health, { points: world.rules.ship.health });
  world.attach(player, Lives, { count: world.rules.ship.lives });
  for (const component of [Score, Level, EarnedLevel, PowerUps, Weapon, Tally, Safety, Pulled]) {
    world.attach<Fields>(player, component);
  }
}

export function laser(world: SpaceWorld, entity: Entity): void {
  const { speed, radius } = world.rules.laser;
  world.place(entity, { ...positionOf(world, world.player), vz: -speed });
  world.attach(entity, Laser);
  world.attach(entity, Collider, { radius, hits: Group.target });
  world.attach(entity, Passing);
}
