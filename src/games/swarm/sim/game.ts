import { Collider, Confined, Group, Lifetime, Score } from '#components/index';
import { cosTurns, defineGame, defineScratch, defineSystem, sinTurns, stat } from '#engine';
import type { Area, Entity } from '#engine';
import { collision } from '#systems/collision/index';
import { rebound } from '#systems/edges';
import { lifetime } from '#systems/lifetime';
import { movement } from '#systems/movement';
import { Deflecting } from './components.ts';
import { fieldFor } from './field.ts';
import { swarmRules, type SwarmWorld } from './rules.ts';
import { deflection } from './systems/deflection.ts';

const Field = defineScratch<{ area?: Area }>(() => ({}));

function fieldOf(world: SwarmWorld): Area {
  return (world.resource(Field).area ??= fieldFor(world.options.count, world.rules));
}

function body(world: SwarmWorld, entity: Entity): void {
  const { radius, topSpeed, lifeTicks } = world.rules;
  const field = fieldOf(world);
  const random = world.random('body');
  const speed = random.between(0, topSpeed);
  const heading = random.next();
  world.place(entity, {
    x: random.between(radius, field.maxX - radius),
    y: random.between(radius, field.maxY - radius),
    vx: speed * cosTurns(heading),
    vy: speed * sinTurns(heading),
  });
  world.attach(entity, Collider, { radius, group: Group.hazard, hits: Group.hazard });
  world.attach(entity, Confined, { marginX: radius, marginY: radius });
  world.attach(entity, Deflecting);
  world.attach(entity, Lifetime, { endsAt: world.tick + lifeTicks });
}

/** Replaces expired bodies. The shared spawner would add `SpawnTimer` arrays for every body. */
const spawner = defineSystem<SwarmWorld>({
  name: 'spawner',
  run(world) {
    const { entities, options } = world;
    // After a system was switched off, more may have expired than there is room to replace at once.
    const room = entities.capacity - entities.all.length;
    for (let i = Math.min(options.count - entities.count, room); i > 0; i--) world.spawn('body');
  },
});

/** The stress test: many bodies, run by the same systems as the games. It has no player and no end. */
export const swarm = defineGame<SwarmWorld>({
  id: 'swarm',
  dimensions: 2,
  rules: swarmRules,
  options: { count: { min: 1, max: 200_000, initial: 10_000 } },
  buttons: {},
  events: ['expired'],
  kinds: { body },
  stats: { score: stat(Score, 'points') },
  freezesWhileDying: false,
  // A body's replacement is made before the body itself is freed.
  capacity: ({ count }, rules) => count + Math.ceil(count / rules.lifeTicks) + rules.spareCapacity,
  bodyCount: ({ count }) => count,
  populate(world) {
    world.spawnBookkeeping('score', Score);
    // Staggered lives make the same share expire on every tick.
    for (let i = 0; i < world.options.count; i++) {
      world.attach(world.spawn('body'), Lifetime, { endsAt: 1 + (i % world.rules.lifeTicks) });
    }
  },
  createBot: () => () => ({}),
  schedule: () => ({
    move: [movement, rebound(fieldOf)],
    collide: [collision()],
    resolve: [deflection],
    cleanup: [lifetime, spawner],
  }),
});
