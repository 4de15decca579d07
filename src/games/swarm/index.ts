import { collision } from '../../../systems/collision/index.ts';
import { rebound } from '../../../systems/edges.ts';
import { lifetime } from '../../../systems/lifetime.ts';
import { movement } from '../../../systems/movement.ts';
import { spawner } from '../../../systems/spawner.ts';
import { deflection } from '../../../systems/swarm/deflection.ts';
import { Collider, Confined, Group, Lifetime } from '../../components/index.ts';
import { Deflecting, type SwarmWorld } from '../../components/swarm.ts';
import type { Area } from '../../engine/area.ts';
import { defineGame } from '../../engine/game.ts';
import { cosTurns, sinTurns } from '../../engine/maths.ts';
import { defineResource } from '../../engine/resource.ts';
import type { Entity } from '../../engine/world.ts';
import { fieldFor } from './field.ts';
import { swarmRules as rules } from './rules.ts';

const Field = defineResource<{ area?: Area }>('Field', () => ({}));

function fieldOf(world: SwarmWorld): Area {
  return (world.resource(Field).area ??= fieldFor(world.options.count));
}

function spawnBody(world: SwarmWorld, lifeTicks = rules.lifeTicks): Entity {
  const { radius } = rules;
  const field = fieldOf(world);
  const random = world.random('body');
  const speed = random.between(0, rules.topSpeed);
  const heading = random.next();
  const entity = world.spawn('body', {
    x: random.between(radius, field.maxX - radius),
    y: random.between(radius, field.maxY - radius),
    vx: speed * cosTurns(heading),
    vy: speed * sinTurns(heading),
  });
  world.attach(entity, Collider, { radius, group: Group.hazard, hits: Group.hazard });
  world.attach(entity, Confined, { marginX: radius, marginY: radius });
  world.attach(entity, Deflecting);
  world.attach(entity, Lifetime, { endsAt: world.tick + lifeTicks });
  return entity;
}

function replaceExpired(world: SwarmWorld): void {
  while (world.entities.count < world.options.count) spawnBody(world);
}

/** The stress scene: a crowd on the very systems that the games use. It has no player and no end. */
export const swarm = defineGame<SwarmWorld>({
  id: 'swarm',
  rulesVersion: 1,
  dimensions: 2,
  options: { count: rules.count },
  freezesWhileDying: false,
  // A body's replacement is made before the body itself is freed.
  capacity: ({ count }) => count + Math.ceil(count / rules.lifeTicks) + rules.spareCapacity,
  startingStats: () => ({ score: 0 }),
  prefabs: { body: (world) => spawnBody(world) },
  populate(world) {
    // Staggered lives make the same share expire on every tick.
    for (let i = 0; i < world.options.count; i++) spawnBody(world, 1 + (i % rules.lifeTicks));
  },
  createBot: () => () => ({}),
  schedule: {
    move: [movement, rebound(fieldOf)],
    collide: [collision()],
    resolve: [deflection],
    cleanup: [lifetime, spawner([{ every: () => 1, spawn: replaceExpired }])],
  },
});
