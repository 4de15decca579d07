import { defineSystem, Position, Previous, Velocity, type Entity, type World } from '#engine';

/** Moves everything by its velocity, and notes where the move began. */
export const movement = defineSystem({
  name: 'movement',
  query: [Position, Velocity],
  anyOrder: true,
  run(world, entities) {
    moveAlong(world, entities, 'x');
    moveAlong(world, entities, 'y');
    if (world.dimensions === 3) moveAlong(world, entities, 'z');
  },
});

function moveAlong(world: World, entities: readonly Entity[], axis: 'x' | 'y' | 'z'): void {
  const position = world.store(Position)[axis];
  const previous = world.store(Previous)[axis];
  const velocity = world.store(Velocity)[axis];
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    const start = position[entity];
    previous[entity] = start;
    position[entity] = start + velocity[entity];
  }
}
