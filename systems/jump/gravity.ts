import { Velocity } from '../../src/components/index.ts';
import { Weight } from '../../src/components/jump.ts';
import { defineSystem } from '../../src/engine/system.ts';
import { CRUMB } from './momentum.ts';

export const gravity = defineSystem({
  name: 'gravity',
  query: [Weight],
  run(world, entities) {
    const weight = world.store(Weight);
    const { y: vy } = world.store(Velocity);
    for (const entity of entities) {
      vy[entity] += weight.gravity[entity];
      if (Math.abs(vy[entity]) < CRUMB) vy[entity] = 0;
    }
  },
});
