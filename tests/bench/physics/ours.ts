import { Position, Velocity } from '../../../src/components/index.ts';
import { Simulation } from '../../../src/engine/simulation.ts';
import { swarm } from '../../../src/games/swarm/index.ts';
import { Contacts } from '../../../systems/collision/contacts.ts';

/** The swarm's own move and collide phases, stepped through the engine's runner. */
export function createOurs(count) {
  const { move, collide } = swarm.schedule;
  const { world, runner } = new Simulation(
    { ...swarm, schedule: { move, collide } },
    { count, seed: 1 },
  );
  const inOrder = (column) => Float64Array.from(world.entities.all, (entity) => column[entity]);
  return {
    step: () => runner.tick(),
    bodies() {
      const [position, velocity] = [world.store(Position), world.store(Velocity)];
      return {
        x: inOrder(position.x),
        y: inOrder(position.y),
        vx: inOrder(velocity.x),
        vy: inOrder(velocity.y),
      };
    },
    /** Flat pairs of body numbers, from 0. */
    contacts() {
      const contacts = world.resource(Contacts).touches;
      return contacts.pairs
        .slice(0, 2 * contacts.count)
        .map((entity) => world.serialOf(entity) - 1);
    },
  };
}
