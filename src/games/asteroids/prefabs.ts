import type { AsteroidsWorld } from '../../components/asteroids.ts';
import {
  Collider,
  Confined,
  Group,
  Hazard,
  Lifetime,
  Passing,
  Pickup,
  Position,
  Steered,
} from '../../components/index.ts';
import { length, power } from '../../engine/maths.ts';
import type { Entity, Motion } from '../../engine/world.ts';
import type { AsteroidsRules } from './rules.ts';

export function spawnRocket(world: AsteroidsWorld, rules: AsteroidsRules): Entity {
  const { board, halfSize, rocket } = rules;
  const entity = world.spawn('player', { x: board.maxX / 2, y: board.maxY / 2 });
  world.attach(entity, Steered, { speed: rocket.speed });
  world.attach(entity, Confined, { marginX: halfSize, marginY: halfSize });
  world.attach(entity, Collider, {
    radius: rocket.radius,
    group: Group.player,
    hits: Group.hazard | Group.pickup,
  });
  return entity;
}

export function spawnAsteroid(world: AsteroidsWorld, rules: AsteroidsRules): Entity {
  const entity = world.spawn('asteroid', drawCourse(world, rules));
  world.attach(entity, Hazard);
  world.attach(entity, Collider, { radius: rules.asteroid.radius, group: Group.hazard });
  world.attach(entity, Passing, { margin: rules.halfSize });
  return entity;
}

export function spawnPickup(
  world: AsteroidsWorld,
  rules: AsteroidsRules,
  kind: 'portal' | 'shield',
): Entity {
  const entity = world.spawn(kind, drawClearPlace(world, rules, kind));
  world.attach(entity, Pickup);
  world.attach(entity, Collider, { radius: rules.pickup.radius, group: Group.pickup });
  world.attach(entity, Lifetime, { endsAt: world.tick + rules.pickup.lifeTicks });
  world.emit('appeared', entity);
  return entity;
}

/** A line from a point on one edge to a point on the opposite one, begun outside the board. */
function drawCourse(world: AsteroidsWorld, rules: AsteroidsRules): Motion {
  const { board, halfSize, asteroid } = rules;
  const random = world.random('asteroid');
  const edge = random.below(4);
  const sideways = edge < 2;
  const [depth, span] = sideways ? [board.maxX, board.maxY] : [board.maxY, board.maxX];
  const entry = random.between(0, span);
  const drift = random.between(0, span) - entry;

  const speedUp = power(asteroid.speedFactorPerLevel, world.stats.level - 1);
  const { asteroidSpeed } = rules.difficulties[world.options.difficulty];
  const crossingsPerTick =
    Math.min(asteroidSpeed * speedUp, asteroid.topSpeed) / length(depth, drift);
  const inward = depth * crossingsPerTick;
  const along = drift * crossingsPerTick;

  // The rock's rim, not its centre, is the approach away from the edge.
  const ticksToEdge = asteroid.approachTicks + halfSize / inward;
  const outside = inward * ticksToEdge;
  const [across, acrossSpeed] = edge % 2 === 0 ? [-outside, inward] : [depth + outside, -inward];
  const start = entry - along * ticksToEdge;
  return sideways
    ? { x: across, y: start, vx: acrossSpeed, vy: along }
    : { x: start, y: across, vx: along, vy: acrossSpeed };
}

/** A place wholly on the board and clear of the rocket. */
function drawClearPlace(world: AsteroidsWorld, rules: AsteroidsRules, stream: string): Motion {
  const { board, halfSize, pickup } = rules;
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
