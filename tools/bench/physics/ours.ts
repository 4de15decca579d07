import { Collider, Confined, Lifetime } from '#components/index';
import { Position, Velocity } from '#engine/core-components';
import { Simulation } from '#engine/simulation';
import { swarm } from '#games/swarm/sim/game';
import { Contacts } from '#systems/collision/contacts';
import { swarmRules } from '#games/swarm/sim/rules';
import type { Entity, World } from '#engine/world';
import { SEED } from './births.ts';
import type { Contender, Mode } from './contender.ts';

const TIMES = 50;

/** Each makes one body unlike the rest. */
const oddities = {
  large(world: World, entity: Entity): void {
    const radius = TIMES * swarmRules.radius;
    world.store(Collider).radius[entity] = radius;
    world.attach(entity, Confined, { marginX: radius, marginY: radius });
  },
  fast(world: World, entity: Entity): void {
    const speed = TIMES * swarmRules.topSpeed;
    world.place(entity, { vx: 0.8 * speed, vy: 0.6 * speed });
  },
};

/** The swarm as `createRun` steps it. Unless it is `whole`, only its move and collide phases run. */
export function createOurs(count: number, { whole }: Mode, odd?: keyof typeof oddities): Contender {
  const { move, collide } = swarm.schedule;
  const definition = whole ? swarm : { ...swarm, schedule: { move, collide } };
  const { world, run } = new Simulation(definition, { count, seed: SEED });
  if (odd) {
    const [first] = world.entities.all;
    world.place(first, { x: 1000, y: 1000 });
    world.detach(first, Lifetime);
    oddities[odd](world, first);
  }
  const inOrder = (column: Float64Array): Float64Array =>
    Float64Array.from(world.entities.all, (entity) => column[entity]);
  return {
    step: () => run.step(),
    bodies() {
      const [position, velocity] = [world.store(Position), world.store(Velocity)];
      return {
        x: inOrder(position.x),
        y: inOrder(position.y),
        vx: inOrder(velocity.x),
        vy: inOrder(velocity.y),
      };
    },
    contacts() {
      const contacts = world.resource(Contacts).touches;
      return contacts.pairs
        .slice(0, 2 * contacts.count)
        .map((entity) => world.serialOf(entity) - 1);
    },
  };
}
