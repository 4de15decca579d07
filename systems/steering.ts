import { Collider, Confined, Group, Steered } from '#components/index';
import { checkOption, defineSystem, length, Velocity } from '#engine';
import type { Entity, System, World } from '#engine';

/** `halfSize` is how far the ship's centre stays from the edges of the play area. */
type Ship = { readonly speed: number; readonly radius: number; readonly halfSize?: number };

/** Makes the entity a ship that the player steers. Its collider touches the groups in `hits`. */
export function attachShip(world: World, entity: Entity, ship: Ship, hits: number): void {
  const { speed, radius, halfSize = 0 } = ship;
  world.attach(entity, Steered, { speed });
  world.attach(entity, Confined, { marginX: halfSize, marginY: halfSize });
  world.attach(entity, Collider, { radius, group: Group.player, hits });
}

/** Turns each seat's input straight into velocity, with no momentum. `axis` is the direction of y. */
export function steering(axis: 'yDown' | 'yUp'): System {
  checkOption('axis for steering', { choices: ['yDown', 'yUp'] }, axis);
  const down = axis === 'yDown' ? 1 : -1;
  return defineSystem({
    name: 'steering',
    query: [Steered],
    run(world, entities) {
      const { speed } = world.store(Steered);
      const velocity = world.store(Velocity);
      for (const entity of entities) {
        const { x, y } = world.inputOf(entity);
        // A diagonal is no faster than a straight line.
        const inputLength = Math.max(1, length(x, y));
        const allowed = world.status === 'playing' ? speed[entity] : 0;
        velocity.x[entity] = (x / inputLength) * allowed;
        velocity.y[entity] = (y / inputLength) * allowed * down;
      }
    },
  });
}
