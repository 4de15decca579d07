import { defineComponent, float, length, Position, power } from 'liftoff-arcade/engine';
import type { Entity, Motion } from 'liftoff-arcade/engine';
import {
  attachPickup,
  attachShip,
  Collider,
  Group,
  Hazard,
  Level,
  Lifetime,
  Passing,
  randomCrossing,
  Score,
  Shield,
} from 'liftoff-arcade/systems';
import type { AsteroidsRules, AsteroidsWorld } from './rules.ts';

/** A number for the HUD that rises with the level. It has no effect on play. */
export const Danger = defineComponent('Danger', { rating: float() });

export function difficultyOf(world: AsteroidsWorld): AsteroidsRules['difficulties']['easy'] {
  return world.rules.difficulties[world.options.difficulty];
}

export function rocket(world: AsteroidsWorld, entity: Entity): void {
  const { board, halfSize } = world.rules;
  world.place(entity, { x: board.maxX / 2, y: board.maxY / 2 });
  attachShip(world, entity, { ...world.rules.rocket, halfSize }, Group.hazard | Group.pickup);
}

/** Makes the player's rocket, which holds the run's stats. */
export function spawnPlayer(world: AsteroidsWorld): void {
  const player = world.spawn('player');
  world.attach(player, Score);
  world.attach(player, Level);
  world.attach(player, Danger, { rating: difficultyOf(world).danger });
  world.attach(player, Shield);
}

export function asteroid(world: AsteroidsWorld, entity: Entity): void {
  world.place(entity, randomTrajectory(world));
  world.attach(entity, Hazard);
  world.attach(entity, Collider, { radius: world.rules.asteroid.radius, group: Group.hazard });
  world.attach(entity, Passing, { margin: world.rules.halfSize });
}

export function pickup(world: AsteroidsWorld, entity: Entity): void {
  const { radius, lifeTicks } = world.rules.pickup;
  world.place(entity, randomClearPlace(world, world.kindOf(entity)));
  attachPickup(world, entity, radius);
  world.attach(entity, Lifetime, { endsAt: world.tick + lifeTicks });
  world.emit('appeared', entity);
}

function randomTrajectory(world: AsteroidsWorld): Motion {
  const { board, halfSize, asteroid } = world.rules;
  const speedUp = power(asteroid.speedFactorPerLevel, world.stats.level - 1);
  const speed = Math.min(difficultyOf(world).asteroidSpeed * speedUp, asteroid.topSpeed);
  const { approachTicks } = asteroid;
  return randomCrossing(board, world.random('asteroid'), { speed, halfSize, approachTicks });
}

/** A place wholly on the board and clear of the rocket. */
function randomClearPlace(world: AsteroidsWorld, stream: string): Motion {
  const { board, halfSize, pickup } = world.rules;
  const random = world.random(stream);
  const position = world.store(Position);
  for (;;) {
    const x = random.between(halfSize, board.maxX - halfSize);
    const y = random.between(halfSize, board.maxY - halfSize);
    const distance = length(x - position.x[world.player], y - position.y[world.player]);
    const tooClose = distance < 2 * halfSize + pickup.gapFromRocket;
    if (!tooClose) return { x, y };
  }
}
